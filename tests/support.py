"""A scratch project for live tests."""

import contextlib
import os
import shutil
import sys
import sysconfig
from pathlib import Path

import psutil

from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.process.liveness import process_for
from pharo_server.project import Project
from pharo_server.wire.messages.runs import Evaluation, Run

REPOSITORY = Path(__file__).parent.parent


def executable(name):
    """One of the installed commands: stlive, st-dap or st-lsp."""
    return str(Path(sys.executable).with_name(name + (sysconfig.get_config_var("EXE") or "")))


class Workspace:
    def __init__(self, root, runtime):
        (root / ".stlive").mkdir(parents=True, exist_ok=True)
        self.project = Project(root)
        self.root = self.project.root
        self.runtime = runtime
        self.instance = Instance(self.project)
        self._client = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for folder in self.project.state.glob("instances/*"):
            process = process_for(Instance(self.project, folder.name).last_process())
            if process is not None:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()

    @property
    def env(self):
        """The environment for the product's commands."""
        return os.environ | {"STLIVE_RUNTIME": self.runtime}

    @property
    def client(self):
        """A connection of the shell's, to an image that is started if need be. No files are loaded."""
        if self._client is None or not self._client.is_open:
            self._client = launcher.start(self.instance, self.runtime)
        return self._client

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def copy_example(self):
        shutil.copytree(REPOSITORY / "examples" / "shop", self.root, dirs_exist_ok=True)

    def run(self, source, **options):
        return self.client.call(Run(Evaluation(source), **options))

    def value(self, source):
        """The printString of an expression that must succeed."""
        session = self.run(source, print_limit=10_000).session
        assert session.value is not None, session
        return session.value.print
