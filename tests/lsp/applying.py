"""Applies the server's edits as an editor would."""

from tests.lsp.editor import path_of


def edited(editor, uri, edits):
    text, spans = editor.text(uri), [(editor.span(edit["range"], uri), edit["newText"]) for edit in edits]
    limit = len(text)
    for (start, end), new in sorted(spans, reverse=True):
        assert end <= limit, "edits overlap"
        text, limit = text[:start] + new + text[end:], start
    return text


def apply(editor, edit, saves=True):
    """Text edits go to buffers, and file operations to the disk."""
    for step in edit["documentChanges"]:
        match step.get("kind"):
            case "create":
                path_of(step["uri"]).touch(exist_ok=False)
            case "rename":
                text = editor.text(step["oldUri"])
                editor.close_file(step["oldUri"])
                path_of(step["oldUri"]).rename(path_of(step["newUri"]))
                editor.open(step["newUri"], text)
                editor.uri = step["newUri"] if editor.uri == step["oldUri"] else editor.uri
            case _:
                uri = step["textDocument"]["uri"]
                assert step["textDocument"].get("version") == editor.versions.get(uri)
                editor.open(uri, edited(editor, uri, step["edits"]))
    if saves:
        for uri in [each for each in editor.versions if each.startswith("file:")]:
            editor.save(uri)
