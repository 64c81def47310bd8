"""Hands the edits of a fix or a refactoring to the editor, as one `WorkspaceEdit`."""

from lsprotocol import types
from msgspec import Raw, Struct

from st_analysis.edits import Doubt, Edits
from st_analysis.pacing import paced
from st_lsp.documents import Documents
from st_lsp.editor import Editor
from st_lsp.wire import EncodedEdit, Position, Range, encode

_EDITS = "workspace.workspace_edit"


class _TextEdit(Struct, gc=False, rename="camel", omit_defaults=True):
    range: Range
    new_text: str
    annotation_id: str | None = None


def can_apply(editor: Editor, operation: types.ResourceOperationKind) -> bool:
    """Whether the editor creates, renames or deletes files for us."""
    return operation in (editor.capability(f"{_EDITS}.resource_operations") or ())


def can_confirm(editor: Editor) -> bool:
    """Whether the editor lets its user accept or decline single edits.

    Neovim asks once for each file, and on a no it drops that file's other edits too.
    """
    wanted = ("document_changes", "change_annotation_support")
    return editor.name != "Neovim" and all(
        editor.capability(f"{_EDITS}.{each}") is not None for each in wanted
    )


def workspace_edit(edits: Edits, editor: Editor, documents: Documents) -> types.WorkspaceEdit:
    """Files move last, so that every text edit names a file as the editor knows it now.

    Doubts become change annotations. For an editor that cannot confirm, the caller settles them first.
    """
    uri_of, top = documents.uri_of, Position(0, 0)
    ids = {doubt: str(number) for number, doubt in enumerate(edits.doubts, 1)} if can_confirm(editor) else {}
    changes = {path: _text_edits(edits, path, editor.encoding, ids) for path in paced(edits.originals)}
    if not (
        editor.capability(f"{_EDITS}.document_changes") or edits.moves or edits.new_files or edits.removals
    ):
        return EncodedEdit({"changes": {uri_of(path): each for path, each in paced(changes.items())}})
    steps: list[object] = [
        _document_edit(uri_of(path), edits.originals[path].version, each)
        for path, each in paced(changes.items())
    ]
    for path, text in edits.new_files.items():
        steps.append({"kind": "create", "uri": uri_of(path)})
        steps.append(_document_edit(uri_of(path), None, [_TextEdit(Range(top, top), text)]))
    steps += [{"kind": "delete", "uri": uri_of(path)} for path in edits.removals]
    steps += [
        {"kind": "rename", "oldUri": uri_of(old), "newUri": uri_of(new)} for old, new in edits.moves.items()
    ]
    annotations = {key: {"label": doubt.reason, "needsConfirmation": True} for doubt, key in ids.items()}
    return EncodedEdit({"documentChanges": steps, **({"changeAnnotations": annotations} if ids else {})})


def _text_edits(edits: Edits, path: str, encoding: str, ids: dict[Doubt, str]) -> Raw:
    lines, found = edits.originals[path].lines, []
    for each in edits.replacements(path):
        where = Range(*(Position(*lines.position(end, encoding)) for end in each.span))
        found.append(
            _TextEdit(where, each.text, ids.get(doubt) if (doubt := edits.doubt_about(each)) else None)
        )
    return Raw(encode(found))


def _document_edit(uri: str, version: int | None, edits: Raw | list[_TextEdit]) -> Raw:
    return Raw(encode({"textDocument": {"uri": uri, "version": version}, "edits": edits}))
