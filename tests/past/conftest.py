import shutil

import pytest

from st_ops.debugging import moves, past, sessions
from st_ops.image import Image
from st_ops.objects import parts
from st_ops.running.evaluation import evaluate
from st_ops.running.execution import RunOptions
from tests.support import REPOSITORY

OPTIONS = RunOptions(timeout_ms=120_000)


class Recorded:
    """A run that has stopped, with its record."""

    def __init__(self, image, source, megabytes=64):
        self.image = image
        ran = evaluate(image, source, RunOptions(timeout_ms=120_000, record_mb=megabytes))
        assert ran.session.state == "suspended", ran
        self.id = ran.session.id

    @property
    def frame(self):
        return sessions.frame_at(self.image, self.id, None)

    @property
    def here(self):
        frame = self.frame
        return frame.code.source[frame.start - 1 : frame.stop]

    def subject(self, name):
        return past.Subject(past.path_of(name), frame=self.frame.ref)

    def why(self, name, **options):
        return past.why(self.image, self.id, self.subject(name), **options)

    def history(self, name, offset=0, limit=20):
        return past.history(self.image, self.id, self.subject(name), offset, limit)

    def trace(self, offset=0, limit=50, **filters):
        return past.trace(self.image, self.id, offset, limit, **filters)

    def step(self, kind, count=1):
        for _ in range(count):
            ran = moves.step(self.image, self.id, kind, OPTIONS, just_my_code=True)
        return ran

    def back_to(self, text):
        while not self.here.startswith(text):
            assert self.step("back").stop.reason == "step"

    def go_to(self, moment):
        return moves.go_to(self.image, self.id, moment, OPTIONS)

    def evaluate(self, source):
        """Its value, or why it has none."""
        ran = evaluate(self.image, source, OPTIONS, frame=self.frame.ref, keep_session=False)
        return ran.value.print if ran.value else ran.why_no_value().message

    def values(self, scope="locals"):
        ref = getattr(sessions.scopes(self.image, self.frame.ref), scope)
        return {each.name: each.value.print for each in parts(self.image, ref).named}


@pytest.fixture(scope="module")
def office(shared_workspace):
    shutil.copytree(REPOSITORY / "tests/data/Past", shared_workspace.root / "src/Past")
    image = Image(shared_workspace.instance, runtime=shared_workspace.runtime)
    image.prepare()
    yield image
    image.close()


@pytest.fixture
def record(office, shared_workspace):
    """Starts recorded runs. Afterwards they are ended, and the test's edits to the files are undone."""
    files = {path: path.read_bytes() for path in shared_workspace.root.glob("src/*/*.st")}
    yield lambda source, **options: Recorded(office, source, **options)
    moves.terminate_all(office)
    for path, content in files.items():
        if path.read_bytes() != content:
            path.write_bytes(content)
