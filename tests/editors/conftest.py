import pytest

from tests.editors.support import EDITORS
from tests.support import Workspace


@pytest.fixture(scope="session", autouse=True)
def _installed():
    if not (EDITORS / "installed").exists():
        pytest.exit("The editors are not installed. Run `make test-editors`.", 1)


@pytest.fixture
def shop(runtime, tmp_path):
    with Workspace(tmp_path / "shop", runtime) as workspace:
        workspace.copy_example()
        yield workspace
