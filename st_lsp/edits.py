"""Hands the edits of a fix or a rename to the editor, as one `WorkspaceEdit`."""

from lsprotocol import types

from st_analysis.edits import Edits
from st_lsp.documents import Documents
from st_lsp.editor import Editor

_EDITS = "workspace.workspace_edit"


def can_apply(editor: Editor, operation: types.ResourceOperationKind) -> bool:
    """Whether the editor creates, or renames, files for us."""
    return operation in (editor.capability(f"{_EDITS}.resource_operations") or ())


def workspace_edit(edits: Edits, editor: Editor, documents: Documents) -> types.WorkspaceEdit:
    """Files move last, so that every text edit names a file as the editor knows it now."""
    uri_of, top = documents.uri_of, types.Position(0, 0)
    changes = {path: _text_edits(edits, path, editor.encoding) for path in edits.originals}
    if not (editor.capability(f"{_EDITS}.document_changes") or edits.moves or edits.new_files):
        return types.WorkspaceEdit(changes={uri_of(path): each for path, each in changes.items()})
    steps: list[types.TextDocumentEdit | types.CreateFile | types.RenameFile] = [
        _document_edit(uri_of(path), edits.originals[path].version, each) for path, each in changes.items()
    ]
    for path, text in edits.new_files.items():
        steps.append(types.CreateFile(uri_of(path)))
        steps.append(_document_edit(uri_of(path), None, [types.TextEdit(types.Range(top, top), text)]))
    steps += [types.RenameFile(uri_of(old), uri_of(new)) for old, new in edits.moves.items()]
    return types.WorkspaceEdit(document_changes=steps)


def _text_edits(edits: Edits, path: str, encoding: str) -> list[types.TextEdit]:
    lines = edits.originals[path].lines
    return [
        types.TextEdit(types.Range(*(types.Position(*lines.position(end, encoding)) for end in span)), text)
        for _, span, text in edits.replacements(path)
    ]


def _document_edit(uri: str, version: int | None, edits: list[types.TextEdit]) -> types.TextDocumentEdit:
    return types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri, version), edits)
