import pytest

from tests.verdicts.project import Project


@pytest.fixture
def project(shared_workspace):
    return Project(shared_workspace).renew()
