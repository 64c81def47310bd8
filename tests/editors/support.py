"""Where `make test-editors` has put things, and the environment of a user who has or lacks stlive."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from tests.support import REPOSITORY, executable

TOOLS = REPOSITORY / ".editors"
EDITORS = TOOLS / "env"
HELIX_EMACS = TOOLS / "helix-emacs"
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


def documented_setup(language):
    """The manual's own text for Helix (toml) or Emacs (elisp)."""
    page = (REPOSITORY / "docs/helix-and-emacs.md").read_text()
    return "".join(re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL))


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


DAILY_WORK = {
    "frame.st": "sum.\nsum := sum + 1.\nself class\n",
    "halts.st": "self halt.\n3 + 4\n",
    "src/Daily/package.st": "Package { #name : 'Daily' }\n",
    "src/Daily/Till.class.st": """"
self name
"
Class { #name : 'Till', #superclass : 'Object', #classVars : [ 'Runs' ], #package : 'Daily' }

Till class >> forget [
	Runs := nil
]

Till >> sum [
	| sum runs |
	runs := Runs := (Runs ifNil: [ 0 ]) + 1.
	sum := 42.
	self halt.
	^ sum
]

{ #category : 'measuring' }
Till >> capacityIn: aUnit [
	^ self subclassResponsibility
]
""",
    "src/Daily/Drawer.class.st": (
        "Class { #name : 'Drawer', #superclass : 'Till', #instVars : [ 'coins' ], #package : 'Daily' }\n"
    ),
    "src/Daily/Ledger.class.st": """"
I am written as Pharo writes a class.
"
Class {
	#name : 'Ledger',
	#superclass : 'Object',
	#category : 'Daily',
	#package : 'Daily'
}

{ #category : 'accessing' }
Ledger >> long [

"""
    + "\tself yourself.\n" * 150
    + "]\n",
    "src/Daily-Tests/package.st": "Package { #name : 'Daily-Tests' }\n",
    "src/Daily-Tests/TillTest.class.st": """\
Class { #name : 'TillTest', #superclass : 'TestCase', #package : 'Daily-Tests' }

TillTest >> testSum [
	self assert: Till new sum equals: 42
]

TillTest >> testUnequal [
	self assert: #( 1 2 3 ) equals: #( 1 5 3 )
]

TillTest >> testReceipt [
	Receipt new
]

TillTest >> testCapacity [
	Drawer new capacityIn: #coins
]
""",
}


def add_daily_work(project):
    for name, text in DAILY_WORK.items():
        project.write(name, text)


def add_namesakes(project):
    """Two methods `weigh:`, and two senders of which only a run tells what they reach."""
    project.write("src/Porters/package.st", "Package { #name : 'Porters' }\n")
    for name, superclass, methods in (
        ("Sack", "Object", ["weigh: count [ ^ count * 2.5 ]"]),
        ("Crate", "Object", ["weigh: count [ ^ count * 9 ]"]),
        (
            "SackTest",
            "TestCase",
            [
                "lift: load [ ^ load weigh: 2 ]",
                "drag: load [ ^ load weigh: 3 ]",
                "testBoth [ self assert: (self lift: Sack new) < (self drag: Crate new) ]",
            ],
        ),
    ):
        head = f"Class {{ #name : '{name}', #superclass : '{superclass}', #package : 'Porters' }}\n"
        project.write(f"src/Porters/{name}.class.st", head + "".join(f"\n{name} >> {e}\n" for e in methods))


def stlive(workspace, *arguments):
    """The answer of a shell or an agent that works beside the editor."""
    command = [executable("stlive"), *arguments]
    return json.loads(
        subprocess.run(command, cwd=workspace.root, env=workspace.env, capture_output=True).stdout
    )
