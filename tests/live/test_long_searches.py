"""A search of the whole image, as the shell, MCP and the language server make it."""

import pytest

from st_ops.code.browsing import MethodSearch, find_methods, find_selectors
from st_ops.image import Image
from st_ops.task import Task
from tests.faults.rig import refusal

SEARCHES = {
    "text": lambda image: find_methods(image, MethodSearch("text", "self"), offset=0, limit=1),
    "selectors": lambda image: find_selectors(image, "", offset=0, limit=1, own=False),
}


@pytest.fixture(params=SEARCHES)
def search(shared_workspace, request):
    shared_workspace.value("3 + 4")
    with Image(shared_workspace.instance) as image:
        task = Task(lambda: SEARCHES[request.param](image))
        task.wait_until_under_way()
        yield task


def test_cancelling_ends_it(search):
    search.cancel()
    assert refusal(search.future.result).code == "cancelled"


@pytest.mark.parametrize("search", ["text"], indirect=True)
def test_an_evaluation_passes_it(shared_workspace, search):
    assert shared_workspace.value("3 + 4") == "7"
    assert not search.future.done()
