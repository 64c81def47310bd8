import pytest

from tests.lsp.client import Client
from tests.lsp.editor import Editor


@pytest.fixture(scope="session")
def shared_client():
    """One server for all tests that need no image; each adds a workspace folder of its own."""
    with Client() as client:
        yield client


@pytest.fixture
def editor(shared_client, tmp_path):
    editor = Editor(shared_client, tmp_path / "café shop")
    shared_client.received.clear()
    yield editor
    editor.close()
    assert [
        each for each in shared_client.sent("window/showMessage") if "Error in server" in each["message"]
    ] == []
