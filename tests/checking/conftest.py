import pytest

from tests.cli.terminal import Terminal
from tests.support import Workspace


@pytest.fixture
def files(tmp_path):
    """A terminal in a project that has the package Shop, and no image."""
    with Workspace(tmp_path / "my project", "embedded") as workspace:
        workspace.write("src/Shop/package.st", "Package { #name : 'Shop' }\n")
        (workspace.root / ".git").mkdir()
        yield Terminal(workspace)
