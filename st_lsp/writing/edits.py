"""Changes to several files, gathered by offset and handed to the editor as one edit."""

from lsprotocol import types

from st_lsp.document import Document
from st_lsp.workspace import Workspace
from st_source.syntax.nodes import Span

_EDITS = "workspace.workspace_edit"


class Edits:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.changes: dict[Document, dict[Span, str]] = {}
        self.moves: dict[str, str] = {}
        self._new_files: dict[str, str] = {}

    def can(self, operation: types.ResourceOperationKind) -> bool:
        """Whether the editor creates, or renames, files for us."""
        return operation in (self._workspace.server.capability(f"{_EDITS}.resource_operations") or ())

    def replace(self, document: Document, span: Span, text: str) -> "Edits":
        self.changes.setdefault(document, {})[span] = text
        return self

    def rewrite(self, document: Document, text: str) -> "Edits":
        """Make it the new text, by replacing the whole lines that differ."""
        old, new = document.text.splitlines(keepends=True), text.splitlines(keepends=True)
        start = 0
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        while old and new and old[0] == new[0]:
            start += len(old.pop(0))
            del new[0]
        inserted = "".join(new)
        # Editors hide a byte order mark, so that no edit can replace one.
        inserted = inserted.removeprefix(document.text[start : document.lines.starts[0]])
        return self.replace(document, (start, start + sum(map(len, old))), inserted)

    def create(self, path: str, text: str) -> "Edits":
        self._new_files[path] = text
        return self

    def result_for(self, document: Document) -> Document:
        pieces, done = [], 0
        for (start, end), text in sorted(self.changes[document].items()):
            pieces += [document.text[done:start], text]
            done = end
        return document.with_text("".join(pieces) + document.text[done:], None)

    def for_editor(self) -> types.WorkspaceEdit:
        """Files move last, so that every text edit names a file as the editor knows it now."""
        edits = {
            document: [types.TextEdit(document.range(*span), text) for span, text in sorted(changes.items())]
            for document, changes in self.changes.items()
        }
        has_versions = self._workspace.server.capability(f"{_EDITS}.document_changes")
        if not (has_versions or self.moves or self._new_files):
            return types.WorkspaceEdit(changes={document.uri: each for document, each in edits.items()})
        uri_of, top = self._workspace.uri_of, types.Position(0, 0)
        steps: list[types.TextDocumentEdit | types.CreateFile | types.RenameFile] = [
            _text_edit(document.uri, document.version, each) for document, each in edits.items()
        ]
        for path, text in self._new_files.items():
            steps.append(types.CreateFile(uri_of(path)))
            steps.append(_text_edit(uri_of(path), None, [types.TextEdit(types.Range(top, top), text)]))
        steps += [types.RenameFile(uri_of(old), uri_of(new)) for old, new in self.moves.items()]
        return types.WorkspaceEdit(document_changes=steps)


def _text_edit(uri: str, version: int | None, edits: list[types.TextEdit]) -> types.TextDocumentEdit:
    return types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri, version), edits)
