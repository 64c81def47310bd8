"""`anError debug` goes past Pharo's error handler, and still has to end in a session."""

import pytest

from tests.pharo.support import need, printed, stlive


@pytest.fixture
def pharo(shared_workspace):
    need(shared_workspace, "OupsDebugRequest")
    return shared_workspace


def test_in_a_handler_it_stops_where_the_error_was_signalled_and_goes_on(pharo):
    error = stlive(pharo, "eval", "[ 1 / 0 ] on: ZeroDivide do: [ :error | error debug. 42 ]", code=1)
    assert error["type"] == "ZeroDivide"
    frames = stlive(pharo, "debug", "frames", error["session"])["frames"]
    assert frames[0]["label"] == "SmallInteger>>#/"
    assert stlive(pharo, "debug", "resume", error["session"])["value"]["print"] == "42"


@pytest.mark.parametrize(
    "error", ["[ Error signal: 'late' ] on: Error do: #yourself", "Error new messageText: 'late'"]
)
def test_without_the_stack_of_the_signal_it_stops_where_it_was_sent(pharo, error):
    stop = stlive(pharo, "eval", f"| kept | kept := 5. ({error}) debug. kept", code=1)
    assert stop["message"] == "late"
    assert stlive(pharo, "debug", "eval", stop["session"], "--frame", 0, "kept")["value"]["print"] == "5"
    assert stlive(pharo, "debug", "resume", stop["session"])["value"]["print"] == "5"
    assert printed(pharo, "3 + 4") == "7"
