"""Looking into an image that has followed the files, and into one that has just loaded them."""

import contextlib
import shutil
from pathlib import Path

from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from st_ops import objects
from st_ops.code import drift
from st_ops.image import Image
from st_ops.running.evaluation import evaluate
from st_ops.running.execution import RunOptions

_MOST_CONFIRMATIONS = 10


def value_of(image, source):
    ran = evaluate(image, source, RunOptions(), keep_session=False)
    assert ran.value is not None, (ran.failure, source)
    return ran.value


def lines_of(image, source):
    """Of the string that the code answers."""
    text = objects.text(image, value_of(image, f"([ {source} ] value) , String lf").ref, 0, 100_000_000).text
    return set(text.splitlines()) - {""}


def probe(image, script, **literals):
    given = " ".join(f"{name} := {value}." for name, value in literals.items())
    body = Path(__file__).with_name(f"{script}.st").read_text()
    return lines_of(image, f"| {' '.join(literals)} | {given} [ {body} ] value")


def literal(words):
    return "#( " + " ".join(words) + " )"


@contextlib.contextmanager
def cold_image(workspace):
    """On Pharo, Metacello loads it if the project has a baseline."""
    instance = Instance(workspace.project, "cold")
    try:
        with Image(instance, runtime=workspace.runtime) as image:
            image.prepare()
            yield image
    finally:
        launcher.stop(instance, save=False, force=True)
        shutil.rmtree(instance.folder)


def confirm_removals(image):
    """As a user who agrees to each. Answers the drift that is left."""
    for _ in range(_MOST_CONFIRMATIONS):
        image.prepare()
        found = drift.find_drift(image, drift.Scope()).drift
        if not (pending := [each for each in found if each.state == "pending_removal"]):
            break
        drift.keep_file(image, pending, confirmed=True)
    return {each.label: (each.state, each.message) for each in found}


def unsaved_files(image):
    return [each.diff for each in drift.save(image, [], folder=None, dry_run=True).files]


def write_files(folder, files):
    """Only those that differ, as a checkout does."""
    for path in [each for each in folder.rglob("*") if each.is_file()]:
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()
    for name, text in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != text.encode():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
