"""Adding and removing single breakpoints, as several shells do at once."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from pharo_server.process import launcher
from pharo_server.wire.messages.breakpoints import (
    AddBreakpoint,
    BreakpointSpec,
    ListBreakpoints,
    RemoveBreakpoints,
)
from pharo_server.wire.messages.runs import Own, Terminate

CLIENTS = 8


@pytest.fixture(scope="module")
def _target(shared_workspace):
    shared_workspace.value(
        "| class | class := Smalltalk classInstaller make: [ :builder |"
        " builder name: #Target; superclass: Object; package: 'Targets' ]."
        f" 0 to: {2 * CLIENTS} do: [ :n | class compile: 'm', n printString, ' ^ 1 + 2' classified: 'm' ]"
    )


@pytest.fixture
def image(shared_workspace, _target):
    shared_workspace.client.call(RemoveBreakpoints(None))
    return shared_workspace


def add(number, **options):
    return AddBreakpoint("shell", BreakpointSpec("Target", selector=f"m{number}", **options))


def selectors(client):
    return sorted(each.spec.selector for group in client.call(ListBreakpoints()).values() for each in group)


def at_once(image, requests):
    barrier = Barrier(len(requests))

    def call(request):
        with image.instance.connect() as client:
            barrier.wait(60)
            return client.call(request)

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(call, requests))


def test_clients_that_add_and_remove_at_once_lose_nothing(image):
    first = at_once(image, [add(number) for number in range(CLIENTS)])
    assert selectors(image.client) == [f"m{number}" for number in range(CLIENTS)]
    later = range(CLIENTS, 2 * CLIENTS)
    answers = at_once(image, [*(RemoveBreakpoints([each.id]) for each in first), *map(add, later)])
    assert answers[:CLIENTS] == [[each.id] for each in first]
    assert selectors(image.client) == sorted(f"m{number}" for number in later)


def test_equal_specs_are_one_breakpoint(image):
    assert len({each.id for each in at_once(image, [add(1)] * CLIENTS)}) == 1
    image.client.call(add(1, condition="true"))
    assert selectors(image.client) == ["m1", "m1"]


def test_a_breakpoint_stops_until_it_is_removed(image):
    made = image.client.call(add(1))
    session = image.run("Target new m1").session
    assert session.stop.breakpoints == [made.id]
    image.client.call(Terminate(session.id))
    assert image.client.call(RemoveBreakpoints([made.id, made.id + 1])) == [made.id]
    assert image.value("Target new m1") == "3"


def test_one_that_finds_no_place_is_not_kept(image):
    image.client.call(add(1))
    refused = image.client.call(add(999))
    assert (refused.verified, refused.message) == (False, "The image has no method Target>>#m999.")
    assert selectors(image.client) == ["m1"]


def test_removing_all_leaves_other_owners_alone(image):
    mine = image.client.call(add(1))
    with image.instance.connect() as other:
        other.call(Own())
        theirs = other.call(add(2))
        assert image.client.call(RemoveBreakpoints([theirs.id])) == []
        assert image.client.call(RemoveBreakpoints([])) == []
        assert image.client.call(RemoveBreakpoints(None)) == [mine.id]
        assert selectors(other) == ["m2"]


def test_what_is_left_is_saved_with_the_image(image):
    image.client.call(add(1))
    image.client.call(RemoveBreakpoints([image.client.call(add(2)).id]))
    image.client.close()
    launcher.stop(image.instance)
    assert selectors(image.client) == ["m1"]
