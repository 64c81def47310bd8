"""The language server: its workspaces, and which of them a document belongs to."""

import importlib
import os
import pkgutil
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

import st_lsp.features
from pharo_server.errors import StliveError
from pharo_server.project import Project
from st_lsp import registry
from st_lsp.document import Document
from st_lsp.index.workers import Worker
from st_lsp.options import Options
from st_lsp.protocol import Protocol
from st_lsp.targets import Target, target_at
from st_lsp.workspace import Workspace


def path_of(uri: str) -> str:
    """One name for a file, however the client spells it. A text that has no file goes by its URI."""
    path = to_fs_path(uri)
    return os.path.realpath(path) if path and "\0" not in path else uri


class Server(LanguageServer):
    def __init__(self, version: str, under_way: dict[str, list[Worker]]) -> None:
        super().__init__("st-lsp", version, protocol_cls=Protocol)
        self.encoding: str = types.PositionEncodingKind.Utf16.value
        self.options: Options = Options()
        self.workspaces: list[Workspace] = []
        self.is_shut_down = False
        self.under_way = under_way
        """Workers from the head start, by source folder, until its workspace takes them over."""
        for module in pkgutil.iter_modules(st_lsp.features.__path__, "st_lsp.features."):
            importlib.import_module(module.name)
        for method, (handler, options) in registry.FEATURES.items():
            self.feature(method, options)(handler)
        for name, handler in registry.COMMANDS.items():
            self.command(name)(handler)

    def add_folder(self, folder: str) -> Workspace:
        """A folder that is missing, or whose `.project` is wrong, still serves its open files."""
        try:
            project = Project.around(folder)
            sources = project.source_folder()
        except StliveError as error:
            project = Project(folder)
            sources = os.path.join(project.folder, "src")
            if os.path.isdir(folder):
                self.warn(str(error))
        for workspace in self.workspaces:
            if workspace.root == project.folder:
                return workspace
        workspace = Workspace(self, project, sources, folder)
        self.workspaces.append(workspace)
        workspace.start()
        return workspace

    def workspace_of(self, path: str) -> Workspace:
        """A text outside every project, such as a new playground, goes with the first."""
        for workspace in self.workspaces:
            if path in workspace.buffers_for(path) or path in workspace.codebase.index.files:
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

    def open(self, uri: str) -> tuple[Workspace, Document]:
        """The document as it is now: the buffer if there is one, else the file."""
        path = path_of(uri)
        workspace = self.workspace_of(path)
        return workspace, workspace.document(path)

    def target(self, uri: str, position: types.Position) -> tuple[Workspace, Document, Target | None]:
        workspace, document = self.open(uri)
        return workspace, document, target_at(workspace.codebase, document, document.offset(position))

    async def indexed_target(
        self, uri: str, position: types.Position, token: types.ProgressToken | None = None
    ) -> tuple[Workspace, Document, Target | None]:
        """Like `target`, once the index is complete; in the text that the position was sent for."""
        workspace, document = self.open(uri)
        await workspace.indexer.ready(token)
        return workspace, document, target_at(workspace.codebase, document, document.offset(position))

    def capability(self, path: str) -> Any:
        """The value at a dotted path of the client's capabilities; None if a part of it is missing."""
        value: object = self.client_capabilities
        for name in path.split("."):
            value = getattr(value, name, None)
        return value

    def refresh_views(self) -> None:
        """Have the client ask again for what depends on other files."""
        if self.capability("workspace.code_lens.refresh_support"):
            self.workspace_code_lens_refresh(None)
        if self.capability("workspace.semantic_tokens.refresh_support"):
            self.workspace_semantic_tokens_refresh(None)

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self.window_show_message(types.ShowMessageParams(kind, message))

    def warn(self, message: str) -> None:
        self.tell(message, types.MessageType.Warning)
