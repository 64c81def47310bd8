import json
import shutil
import subprocess

import pytest

from tests.dap.client import DapClient
from tests.dap.debugger import Debugger
from tests.support import REPOSITORY, executable


@pytest.fixture(scope="module")
def lab(shared_workspace):
    """The example shop and the Lab package, in one image for the module."""
    shared_workspace.copy_example()
    shutil.copytree(REPOSITORY / "tests/data/Lab", shared_workspace.root / "src/Lab")
    return shared_workspace


@pytest.fixture(scope="module")
def port(lab):
    """One adapter process for the module: starting one costs more than most tests do."""
    command = [executable("st-dap"), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=lab.env) as server:
        yield json.loads(server.stdout.readline())
        server.terminate()


@pytest.fixture
def debuggers(lab, port):
    """Makes debuggers, and afterwards undoes the test's edits to the files."""
    made = []
    files = {path: path.read_bytes() for path in lab.root.glob("src/*/*.st")}

    def make(stdio=False, **traits):
        client = None if stdio else DapClient.connect(port["port"])
        made.append(Debugger(lab, client, port["token"], **traits))
        return made[-1]

    yield make
    for each in made:
        each.dap.close()
    for path in set(lab.root.glob("src/*/*.st")) - files.keys():
        path.unlink()
    for path, content in files.items():
        if path.read_bytes() != content:
            path.write_bytes(content)


@pytest.fixture
def debugger(debuggers):
    return debuggers()
