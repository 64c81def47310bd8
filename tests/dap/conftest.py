import shutil

import pytest

from tests.dap.debugger import Debugger
from tests.support import REPOSITORY


@pytest.fixture(scope="module")
def lab(shared_workspace):
    """The example shop and the Lab package, in one image for the module."""
    shared_workspace.copy_example()
    shutil.copytree(REPOSITORY / "tests/data/Lab", shared_workspace.root / "src/Lab")
    return shared_workspace


@pytest.fixture
def debuggers(lab):
    """Makes debuggers, and afterwards undoes the test's edits to the files."""
    made = []
    files = {path: path.read_bytes() for path in lab.root.glob("src/*/*.st")}

    def make(**options):
        made.append(Debugger(lab, **options))
        return made[-1]

    yield make
    for each in made:
        each.dap.close()
    for path, content in files.items():
        if path.read_bytes() != content:
            path.write_bytes(content)


@pytest.fixture
def debugger(debuggers):
    return debuggers()
