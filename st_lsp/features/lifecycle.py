"""Start and shutdown, and the folders of a multi-root workspace."""

import os

import msgspec
from lsprotocol import types

from st_lsp.documents import path_named_by
from st_lsp.options import Options
from st_lsp.registry import feature
from st_lsp.server import Server


@feature(types.INITIALIZE)
def initialize(server: Server, params: types.InitializeParams) -> None:
    server.editor.encoding = types.PositionEncodingKind(server.workspace.position_encoding).value
    server.editor.name = params.client_info.name if params.client_info else ""
    try:
        server.editor.options = msgspec.convert(params.initialization_options or {}, Options)
    except msgspec.ValidationError as error:
        server.editor.warn(f"The initializationOptions are ignored, because one is wrong: {error}")


@feature(types.INITIALIZED)
def initialized(server: Server, params: types.InitializedParams) -> None:
    root = server.workspace.root_uri
    _follow(server, list(server.workspace.folders) or ([root] if root else []))


@feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def folders_changed(server: Server, params: types.DidChangeWorkspaceFoldersParams) -> None:
    _follow(server, list(server.workspace.folders))


def _follow(server: Server, uris: list[str]) -> None:
    """Have one workspace for each project among these folders, and give each buffer to its own."""
    buffers = [buffer for workspace in server.workspaces for buffer in workspace.release_buffers()]
    folders = [folder for uri in uris if (folder := path_named_by(uri)) and os.path.isdir(folder)]
    wanted = [server.add_folder(folder) for folder in folders]
    for workspace in [each for each in server.workspaces if each not in wanted]:
        server.workspaces.remove(workspace)
        workspace.stop()
    for buffer in buffers:
        server.workspace_of(buffer.path).put_buffer(buffer)


@feature(types.SHUTDOWN)
def shutdown(server: Server, params: None) -> None:
    server.is_shut_down = True
    for workspace in server.workspaces:
        workspace.stop()
