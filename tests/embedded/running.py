"""Starts the embedded runtime as a process."""

import os
import subprocess
import sys

from tests.support import REPOSITORY

COMMAND = [sys.executable, "-m", "st_embedded"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(REPOSITORY)}


def attempt(folder, *arguments, **variables):
    return subprocess.run(
        [*COMMAND, *arguments], cwd=folder, env=ENVIRONMENT | variables, capture_output=True, encoding="utf-8"
    )


def run(folder, *arguments):
    """What it prints, when it has to succeed."""
    done = attempt(folder, *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def write_package(folder, **classes):
    folder.mkdir(exist_ok=True)
    for name, text in classes.items():
        (folder / f"{name}.class.st").write_text(text)
