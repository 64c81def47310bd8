"""A session under pytest-lsp, which poses as real editors and checks answers against their capabilities."""

import asyncio
import shutil

import pytest
from lsprotocol import types
from pytest_lsp import ClientServerConfig, client_capabilities

from tests.lsp.client import ST_LSP
from tests.support import REPOSITORY


@pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning")
@pytest.mark.parametrize("editor_name", ["visual-studio-code", "neovim", "emacs"])
def test_a_session(editor_name, tmp_path):
    shutil.copytree(REPOSITORY / "examples" / "shop", tmp_path / "shop")
    asyncio.run(session(editor_name, tmp_path / "shop"))


async def session(editor_name, root):
    client = await ClientServerConfig(server_command=[ST_LSP]).start()
    for refresh in (types.WORKSPACE_CODE_LENS_REFRESH, types.WORKSPACE_SEMANTIC_TOKENS_REFRESH):
        client.feature(refresh)(lambda _: None)
    await client.initialize_session(
        types.InitializeParams(client_capabilities(editor_name), root_uri=root.as_uri())
    )
    try:
        await browse_and_edit(client, next(root.rglob("Cart.class.st")))
    finally:
        await client.shutdown_session()
        await client.stop()


async def browse_and_edit(client, path):
    uri, text = path.as_uri(), path.read_text()
    document = types.TextDocumentIdentifier(uri)
    line = next(n for n, each in enumerate(text.splitlines()) if each.startswith("Cart >> total"))
    total = types.Position(line, len("Cart >> t"))

    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "smalltalk", 1, text))
    )
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert list(client.diagnostics[uri]) == []

    symbols = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
    assert symbols[0].name == "Cart"
    senders = await client.text_document_references_async(
        types.ReferenceParams(types.ReferenceContext(include_declaration=False), document, total)
    )
    assert any(each.uri.endswith("CartTest.class.st") for each in senders)
    definitions = await client.text_document_definition_async(
        types.DefinitionParams(types.TextDocumentIdentifier(senders[-1].uri), senders[-1].range.start)
    )
    assert (uri, line) in [(each.uri, each.range.start.line) for each in definitions]
    found = await client.workspace_symbol_async(types.WorkspaceSymbolParams("Cart>>total"))
    assert found[0].location.range.start.line == line
    folds = await client.text_document_folding_range_async(types.FoldingRangeParams(document))
    assert line in [each.start_line for each in folds]

    body = types.Position(line + 1, 0)
    change = types.TextDocumentContentChangePartial(types.Range(body, body), "(")
    client.text_document_did_change(
        types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version=2, uri=uri), [change])
    )
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert client.diagnostics[uri][0].range.start == body
