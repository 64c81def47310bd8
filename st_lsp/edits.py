"""Hands the edits of a fix or a refactoring to the editor, as one `WorkspaceEdit`."""

from typing import Any

from lsprotocol import types

from st_analysis.edits import Doubt, Edits
from st_lsp.documents import Documents
from st_lsp.editor import Editor

_EDITS = "workspace.workspace_edit"


def can_apply(editor: Editor, operation: types.ResourceOperationKind) -> bool:
    """Whether the editor creates, renames or deletes files for us."""
    return operation in (editor.capability(f"{_EDITS}.resource_operations") or ())


def can_confirm(editor: Editor) -> bool:
    """Whether the editor lets its user accept or decline single edits."""
    wanted = ("document_changes", "change_annotation_support")
    return all(editor.capability(f"{_EDITS}.{each}") is not None for each in wanted)


def workspace_edit(edits: Edits, editor: Editor, documents: Documents) -> types.WorkspaceEdit:
    """Files move last, so that every text edit names a file as the editor knows it now.

    Doubts become change annotations. For an editor that cannot confirm, the caller settles them first.
    """
    uri_of, top = documents.uri_of, types.Position(0, 0)
    ids = {doubt: str(number) for number, doubt in enumerate(edits.doubts, 1)} if can_confirm(editor) else {}
    changes = {path: _text_edits(edits, path, editor.encoding, ids) for path in edits.originals}
    if not (
        editor.capability(f"{_EDITS}.document_changes") or edits.moves or edits.new_files or edits.removals
    ):
        return types.WorkspaceEdit(changes={uri_of(path): each for path, each in changes.items()})
    steps: list[types.TextDocumentEdit | types.CreateFile | types.RenameFile | types.DeleteFile] = [
        _document_edit(uri_of(path), edits.originals[path].version, each) for path, each in changes.items()
    ]
    for path, text in edits.new_files.items():
        steps.append(types.CreateFile(uri_of(path)))
        steps.append(_document_edit(uri_of(path), None, [types.TextEdit(types.Range(top, top), text)]))
    steps += [types.DeleteFile(uri_of(path)) for path in edits.removals]
    steps += [types.RenameFile(uri_of(old), uri_of(new)) for old, new in edits.moves.items()]
    annotations = {
        key: types.ChangeAnnotation(doubt.reason, needs_confirmation=True) for doubt, key in ids.items()
    }
    return types.WorkspaceEdit(document_changes=steps, change_annotations=annotations or None)


def _text_edits(edits: Edits, path: str, encoding: str, ids: dict[Doubt, str]) -> list[Any]:
    lines, found = edits.originals[path].lines, []
    for each in edits.replacements(path):
        where = types.Range(*(types.Position(*lines.position(end, encoding)) for end in each.span))
        key = ids.get(doubt) if (doubt := edits.doubt_about(each)) else None
        found.append(
            types.AnnotatedTextEdit(key, where, each.text) if key else types.TextEdit(where, each.text)
        )
    return found


def _document_edit(uri: str, version: int | None, edits: list[types.TextEdit]) -> types.TextDocumentEdit:
    return types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri, version), edits)
