"""Runs the installed `stlive`, as a user would."""

import json
import subprocess

from tests.support import executable
from tests.systems import INTERRUPTIBLE


class Terminal:
    def __init__(self, workspace):
        self.workspace = workspace
        self.root = workspace.root

    def start(self, *words, env=None):
        return subprocess.Popen(
            [executable("stlive"), *map(str, words)],
            cwd=self.root,
            env=self.workspace.env | {"no_proxy": "*"} | (env or {}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **INTERRUPTIBLE,
        )

    def run(self, *words, stdin="", env=None):
        process = self.start(*words, env=env)
        output, errors = process.communicate(stdin)
        return subprocess.CompletedProcess(words, process.returncode, output, errors)

    def answer(self, *words, exit=0, **options):
        done = self.run(*words, **options)
        assert done.returncode == exit, done
        answer = json.loads(done.stdout)
        assert answer["ok"] == (exit == 0)
        return answer

    def result(self, *words, **options):
        return self.answer(*words, **options)["result"]

    def error(self, *words, exit=1, **options):
        return self.answer(*words, exit=exit, **options)["error"]

    def text(self, *words, exit=0):
        done = self.run(*words, "--text")
        assert done.returncode == exit, done
        return done.stdout + done.stderr

    def value(self, source, *options):
        return self.result("eval", source, *options)["value"]["print"]

    def ref(self, source):
        """Quicker than `eval`, for what only sets the scene."""
        return self.workspace.run(source).session.value.ref

    def crash(self, source="Cart new add: 10; total"):
        return self.error("eval", source)["session"]


def pairs(values):
    return [(each["name"], each["print"]) for each in values]
