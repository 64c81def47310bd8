"""Running `stlive`, and skipping where an image lacks what a test is about."""

import json
import os
import subprocess
import time

import pytest

from tests.support import executable


def stlive(workspace, *words, code=0, env=None, source=None):
    """The command's result or, if it is expected to fail, its error."""
    return answer(workspace, *words, code=code, env=env, source=source)["error" if code else "result"]


def answer(workspace, *words, code=0, env=None, source=None):
    done = subprocess.run(
        [executable("stlive"), *map(str, words)],
        cwd=workspace.root,
        env=workspace.env if env is None else env,
        input=source,
        capture_output=True,
        text=True,
    )
    assert done.returncode == code, done.stdout + done.stderr
    return json.loads(done.stdout) | {"stderr": done.stderr}


def printed(workspace, source, *options, env=None):
    return stlive(workspace, "eval", *options, source, env=env)["value"]["print"]


def evaluate_without_stlive(image, source):
    command = [os.environ["STLIVE_VM"], "--headless", image.name, "--no-default-preferences", "eval", source]
    return subprocess.run(command, cwd=image.parent, capture_output=True, text=True)


def need(workspace, *class_names):
    if workspace.runtime != "pharo":
        pytest.skip("needs Pharo")
    for name in class_names:
        if workspace.value(f"Smalltalk globals includesKey: #{name}") != "true":
            pytest.skip(f"this Pharo image has no {name}")


def eventually(condition):
    """For what happens in an image with no connection to tell of it. The test's timeout ends the wait."""
    while not (found := condition()):
        time.sleep(0.02)
    return found


def write_class(workspace, folder, name, *methods, superclass="Object", slots=(), class_variables=()):
    package = folder.rpartition("/")[2]
    workspace.write(f"{folder}/package.st", f"Package {{ #name : '{package}' }}\n")
    variables = f"\t#instVars : {list(slots)},\n" if slots else ""
    variables += f"\t#classVars : {list(class_variables)},\n" if class_variables else ""
    text = (
        f"Class {{\n\t#name : '{name}',\n\t#superclass : '{superclass}',\n{variables}"
        f"\t#category : '{package}',\n\t#package : '{package}'\n}}\n"
    )
    for method in methods:
        pattern, _, body = method.partition("\n")
        side, pattern = (" class", pattern[6:]) if pattern.startswith("class ") else ("", pattern)
        text += f"\n{{ #category : 'all' }}\n{name}{side} >> {pattern} [\n\t{body}\n]\n"
    return workspace.write(f"{folder}/{name}.class.st", text)


def write_baseline(workspace, sources, name, body, *methods):
    method = f"baseline: spec\n<baseline> spec for: #common do: [ {body} ]"
    folder = f"{sources}/BaselineOf{name}"
    return write_class(workspace, folder, f"BaselineOf{name}", method, *methods, superclass="BaselineOf")
