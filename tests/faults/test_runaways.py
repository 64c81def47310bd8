"""User code that does not end, or takes all it can get, leaves the image working."""

import pytest

from pharo_server.wire.messages.objects import Parts
from pharo_server.wire.messages.runs import DescribeSession, Output, Sessions, Terminate
from tests.faults.rig import refusal, until
from tests.systems import IS_WINDOWS


def stop_of(image, source, **options):
    session = image.run(source, **options).session
    assert session.state == "suspended", session
    image.client.call(Terminate(session.id, whole_run=True))
    return session.stop


@pytest.mark.parametrize("priority", [10, 50, 70])
def test_an_endless_loop_is_suspended_when_its_time_is_up(image, priority):
    source = f"Processor activeProcess priority: {priority}. [ true ] whileTrue"
    assert stop_of(image, source, timeout_ms=50).reason == "timeout"


def test_endless_recursion(image):
    assert stop_of(image, "| down | down := [ down value + 1 ]. down value").reason == "recursion"


@pytest.mark.parametrize(
    "source",
    [
        "| all | all := OrderedCollection new. [ all add: (ByteArray new: 1000000) ] repeat",
        "| chain | [ chain := (Array new: 200) at: 1 put: chain; yourself ] repeat",
        "ByteArray new: 1000000000000",
    ],
    ids=["large", "small", "once"],
)
def test_runaway_allocation(image, source):
    if IS_WINDOWS and image.runtime == "embedded" and "repeat" in source:
        pytest.skip("on Windows it limits only the number of objects, not their bytes")
    stop = stop_of(image, source)
    assert stop.type == "OutOfMemory" or stop.reason == "memory", stop
    assert image.process().memory_info().rss < 800e6
    assert image.value("(ByteArray new: 20000000) size") == "20000000"


def test_a_storm_of_errors_in_forked_processes_keeps_the_newest(image):
    first = image.run("1 / 0").session.id
    storm = image.run("130 timesRepeat: [ [ nil frobnicate ] fork. Processor yield ]").session.run
    until(lambda: len(image.client.call(Sessions())) == 100)
    assert "evicted" in refusal(lambda: image.client.call(Parts(f"obj{first[3:]}"))).message
    assert image.client.call(DescribeSession(first)).state == "ended"
    image.client.call(Terminate(storm, whole_run=True))


def test_a_flood_of_output_is_cut_and_counted(image):
    heard = []
    with image.instance.connect() as listener:
        listener.listen(Output, lambda event: heard.append(len(event.text)))
        outcome = image.run(
            "| s | s := String new: 10000 withAll: $x. 2000 timesRepeat: [ Transcript show: s ]"
        )
        until(lambda: heard)
    assert f"[{20_000_000 - 65536} more characters left out]" in outcome.output
    assert max(len(outcome.output), *heard) < 66_000


def test_a_flood_on_standard_output_does_not_fill_the_disk(image):
    image.value("| s | s := ByteArray new: 1000000. 17 timesRepeat: [ Stdio stdout nextPutAll: s; flush ]. 1")
    until(lambda: image.instance.log_path.stat().st_size < 2_000_000)
    until(lambda: b"was emptied" in image.instance.log_path.read_bytes())
    assert image.instance.log_path.stat().st_size < 2_000_000


@pytest.mark.parametrize(
    "source", ["printOn: s [ true ] whileTrue", "printOn: s self error: 'no'", "printOn: s ^ self printOn: s"]
)
def test_an_object_that_cannot_be_printed_is_still_answered(image, source):
    image.compile(source)
    value = image.run("Note new").session.value
    image.value("Note removeSelector: #printOn:")
    assert (value.class_name, value.ref is not None) == ("Note", True)


def test_a_server_whose_listener_was_terminated_is_replaced(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'")
    sweep = "(Process allSubInstances select: [ :each | each name = 'stlive listener' ]) do: #terminate"
    rig.ok("eval", f"{sweep}. 1")
    value, notes = rig.shows("Note new two")
    assert (value, "had stopped answering" in notes) == ("2", True)
