import pytest

from tests.affected.rig import Rig


@pytest.fixture(scope="module")
def shared_rig(shared_workspace):
    rig = Rig(shared_workspace).add_zoo()
    with rig.image:
        yield rig


@pytest.fixture
def rig(shared_rig):
    """Every test has passed with tracking."""
    report = shared_rig.affected()
    assert report.verdict == "passed", (report.groups, report.basis)
    return shared_rig
