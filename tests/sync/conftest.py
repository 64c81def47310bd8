import pytest

from tests.support import Workspace
from tests.sync.bench import Bench


@pytest.fixture(scope="package")
def _workspaces(tmp_path_factory):
    """One image for each runtime serves all of these tests."""
    made = {}

    def workspace_for(runtime):
        if runtime not in made:
            made[runtime] = Workspace(tmp_path_factory.mktemp("sync") / "my prójèct", runtime)
        return made[runtime]

    yield workspace_for
    for each in made.values():
        each.__exit__()


@pytest.fixture
def bench(_workspaces, runtime):
    """An empty project, and an image that holds none of a project's code."""
    made = Bench(_workspaces(runtime))
    yield made
    made.clear()
