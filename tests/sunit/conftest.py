import pytest

from tests.sunit.lab import Lab


@pytest.fixture(scope="module")
def shared_lab(shared_workspace):
    return Lab(shared_workspace)


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    shared_lab.end_sessions()
