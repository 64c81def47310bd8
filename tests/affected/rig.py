"""Runs of tests through st_ops, and edits that are taken back."""

import contextlib

from st_ops.image import Image
from st_ops.testing import runner
from tests.affected import zoo


class Rig:
    def __init__(self, workspace):
        self.workspace = workspace
        self.sources = workspace.project.sources
        self.image = Image(workspace.instance, runtime=workspace.runtime)

    def add_zoo(self):
        for path, text in zoo.FILES.items():
            self.write(path, text)
        return self

    def write(self, path, text):
        file = self.sources / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())

    def read(self, path):
        file = self.sources / path
        return file.read_bytes().decode() if file.exists() else ""

    def run(self, *targets, **options):
        return runner.run_tests(
            self.image, list(targets), **{"keep_sessions": False, "details": True} | options
        )

    def affected(self, *targets, **options):
        return self.run(*targets, only_affected=True, **options)

    @contextlib.contextmanager
    def edited(self, texts):
        before = {path: self.read(path) for path in texts}
        for path, text in texts.items():
            self.write(path, text)
        try:
            yield
        finally:
            for path, text in before.items():
                self.write(path, text) if text else (self.sources / path).unlink()

    def with_edit(self, edit):
        return self.edited({edit.path: edit.applied_to(self.read(edit.path))})


def outcomes(report):
    return {each.id: each.outcome for each in report.tests}


def red(report):
    return {each.id for each in report.tests if each.is_red}
