"""The language server: its workspaces, and which of them a document belongs to."""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import Iterable

from lsprotocol import types
from msgspec import Raw
from pygls.io_ import StdoutWriter, run_async
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from pharo_server.errors import StliveError
from pharo_server.project import Project
from st_analysis.model.targets import Target, target_at
from st_analysis.pacing import paced
from st_lsp.document import EditorDocument
from st_lsp.editor import Editor
from st_lsp.protocol import Protocol
from st_lsp.standard_input import StandardInput
from st_lsp.workspace import Workspace


def path_of(uri: str) -> str:
    """One name for a file, however the client spells it. A text that has no file goes by its URI."""
    path = to_fs_path(uri)
    return os.path.realpath(path) if path and "\0" not in path else uri


class Server(LanguageServer):
    def __init__(self, version: str) -> None:
        super().__init__("st-lsp", version, protocol_cls=Protocol)
        self.editor = Editor(self)
        self.workspaces: list[Workspace] = []
        self.is_shut_down = False

    def serve(self) -> None:
        """On standard input and output, until the client says `exit` or is gone."""

        async def handle_messages() -> None:
            await run_async(threading.Event(), StandardInput(), self.protocol, None, self.report_server_error)

        self.protocol.set_writer(StdoutWriter(sys.stdout.buffer))
        with contextlib.suppress(BrokenPipeError, KeyboardInterrupt, SystemExit):
            asyncio.run(handle_messages())

    def encoded(self, items: Iterable[object]) -> list[Raw]:
        """For a long answer of lsprotocol's types, which are slow to convert. It passes checkpoints."""
        assert isinstance(self.protocol, Protocol)
        return [self.protocol.encoded(each) for each in paced(items)]

    def add_folder(self, folder: str) -> Workspace:
        """A folder that is missing, or whose `.project` is wrong, still serves its open files."""
        try:
            project = Project.around(folder)
            sources = project.source_folder()
        except StliveError as error:
            project = Project(folder)
            sources = os.path.join(project.folder, "src")
            if os.path.isdir(folder):
                self.editor.warn(str(error))
        for workspace in self.workspaces:
            if workspace.root == project.folder:
                return workspace
        workspace = Workspace(self.editor, project, sources, folder)
        self.workspaces.append(workspace)
        workspace.start()
        return workspace

    def workspace_of(self, path: str) -> Workspace:
        """A text outside every project, such as a new playground, goes with the first."""
        for workspace in self.workspaces:
            if path in workspace.documents.buffers or path in workspace.codebase.index.files:
                return workspace
        around = [
            each for each in self.workspaces if f"{path}{os.sep}".startswith(os.path.join(each.root, ""))
        ]
        if around:
            return max(around, key=lambda workspace: len(workspace.root))
        if self.workspaces:
            return self.workspaces[0]
        folder = path if os.path.isdir(path) else os.path.dirname(path)
        return self.add_folder(folder if os.path.isabs(folder) else os.getcwd())

    def open(self, uri: str) -> tuple[Workspace, EditorDocument]:
        """The document as it is now: the buffer if there is one, else the file."""
        path = path_of(uri)
        workspace = self.workspace_of(path)
        return workspace, workspace.documents.get(path)

    def target(self, uri: str, position: types.Position) -> tuple[Workspace, EditorDocument, Target | None]:
        workspace, document = self.open(uri)
        return (
            workspace,
            document,
            target_at(workspace.codebase_for(document), document, document.offset(position)),
        )

    async def indexed_target(
        self, uri: str, position: types.Position, token: types.ProgressToken | None = None
    ) -> tuple[Workspace, EditorDocument, Target | None]:
        """Like `target`, once the index is complete; in the text that the position was sent for."""
        workspace, document = self.open(uri)
        await workspace.indexer.ready(token)
        return (
            workspace,
            document,
            target_at(workspace.codebase_for(document), document, document.offset(position)),
        )
