import pytest

from tests.faults.rig import Rig


@pytest.fixture
def rig(runtime, tmp_path):
    """A project of this test's own, whose image has not been started."""
    with Rig(tmp_path / "project", runtime) as made:
        yield made


@pytest.fixture(scope="module")
def shared_rig(runtime, tmp_path_factory):
    with Rig(tmp_path_factory.mktemp("project"), runtime) as made:
        made.settings["STLIVE_MEMORY_MB"] = "300"
        made.ok("start")
        yield made


@pytest.fixture
def image(shared_rig):
    """A running image, which has to be the same one, and to work, after the test."""
    before = shared_rig.process()
    yield shared_rig
    assert shared_rig.value("Note new one + 6") == "7"
    assert shared_rig.process() == before
