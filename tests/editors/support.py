"""Where `make test-editors` has put things, and the environment of a user who has or lacks stlive."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from tests.support import REPOSITORY, executable

TOOLS = REPOSITORY / ".editors"
EDITORS = TOOLS / "env"
DIST = REPOSITORY / "dist"
PATIENCE = int(os.environ.get("EDITOR_TESTS_PATIENCE", "90"))
"""Seconds. Only a failing test waits this long."""

OFFLINE_PIP = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(TOOLS / "wheels"), "PIP_CONFIG_FILE": os.devnull}


def environment(workspace, home, *, has_stlive=True):
    """The editors' folder comes first on PATH, because code-server needs the Node.js that is there."""
    home.mkdir(exist_ok=True)
    folders = [EDITORS / "bin", *[Path(sys.executable).parent] * has_stlive, *os.defpath.split(os.pathsep)]
    inherited = {
        name: value for name, value in workspace.env.items() if not name.startswith(("XDG_", "PIP_"))
    }
    path = os.pathsep.join(map(str, folders))
    (home / ".profile").write_text(f"export PATH={shlex.quote(path)}\n")  # VS Code asks a login shell
    return inherited | OFFLINE_PIP | {"HOME": str(home), "PATH": path, "SHELL": "/bin/sh"}


def add_kinds_of_test(shop):
    """A package with a test that passes, one that skips, and one with four cases of which two fail."""
    shop.write("src/Kinds/package.st", "Package { #name : 'Kinds' }\n")
    shop.write(
        "src/Kinds/PlainTest.class.st",
        """Class { #name : 'PlainTest', #superclass : 'TestCase', #package : 'Kinds' }

PlainTest >> testSize [
	self assert: Cart new size equals: 0
]

PlainTest >> testSkips [
	self skip
]
""",
    )
    shop.write(
        "src/Kinds/OddTest.class.st",
        """Class { #name : 'OddTest', #superclass : 'ParametrizedTestCase', #package : 'Kinds',
	#instVars : [ 'n' ] }

OddTest class >> testParameters [
	^ ParametrizedTestMatrix new forSelector: #n addOptions: #( 1 2 3 4 ); yourself
]

OddTest >> n: anInteger [
	n := anInteger
]

OddTest >> testOdd [
	self assert: n odd
]
""",
    )


def stlive(workspace, *arguments):
    """The answer of a shell or an agent that works beside the editor."""
    command = [executable("stlive"), *arguments]
    return json.loads(
        subprocess.run(command, cwd=workspace.root, env=workspace.env, capture_output=True).stdout
    )
