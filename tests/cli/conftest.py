import pytest

from tests.cli.endpoint import Endpoint
from tests.cli.terminal import Terminal


@pytest.fixture
def terminal(workspace):
    """In an empty project of this test's own."""
    return Terminal(workspace)


@pytest.fixture(scope="module")
def shop(shared_workspace):
    """In a copy of the example, with one image for the whole module."""
    shared_workspace.copy_example()
    return Terminal(shared_workspace)


@pytest.fixture
def endpoint():
    with Endpoint() as server:
        yield server
