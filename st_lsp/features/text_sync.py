"""Open buffers, and changes on disk that the client reports."""

from lsprotocol import types

from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server, path_of


@feature(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(server: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    path = path_of(item.uri)
    server.workspace_of(path).put_buffer(
        EditorDocument(item.uri, path, item.text, server.editor.encoding, item.version)
    )


@feature(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(server: Server, params: types.DidChangeTextDocumentParams) -> None:
    workspace, document = server.open(params.text_document.uri)
    for change in params.content_changes:
        text = change.text
        if isinstance(change, types.TextDocumentContentChangePartial):
            start, end = document.span(change.range)
            text = document.text[:start] + text + document.text[end:]
        document = document.with_text(text, params.text_document.version)
    workspace.put_buffer(document)


@feature(types.TEXT_DOCUMENT_DID_SAVE)
async def did_save(server: Server, params: types.DidSaveTextDocumentParams) -> None:
    path = path_of(params.text_document.uri)
    await server.workspace_of(path).indexer.refresh([path])


@feature(types.TEXT_DOCUMENT_DID_CLOSE)
async def did_close(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    path = path_of(params.text_document.uri)
    workspace = server.workspace_of(path)
    workspace.drop_buffer(path)
    await workspace.indexer.refresh([path])


@feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
async def files_changed(server: Server, params: types.DidChangeWatchedFilesParams) -> None:
    """The server watches for itself, but a client may see further, as on a network drive."""
    paths = [path_of(change.uri) for change in params.changes]
    for workspace in list(server.workspaces):
        await workspace.indexer.refresh(paths)
