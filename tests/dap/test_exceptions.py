import pytest

from tests.dap.debugger import refusal

SIGNALS = {
    "unhandled": ("1 / 0. 5", "exited 1"),
    "halt": ("self halt. 5", "exited 0"),
    "assertion": ("self assert: false. 5", "exited 1"),
    "warning": ("Warning signal: 'careful'. 5", "exited 0"),
}


@pytest.mark.parametrize("name", SIGNALS)
def test_each_filter_stops_for_its_own_kind(debuggers, name):
    source, without = SIGNALS[name]
    for filters, rest in (([name], "exception"), (sorted(set(SIGNALS) - {name}), without)):
        debugger = debuggers().prepare(source)
        debugger.request("setExceptionBreakpoints", filters=filters)
        assert debugger.start() == rest


def test_an_error_that_does_not_stop_is_printed(debugger):
    assert debugger.launch("Cart new add: -1", noDebug=True) == "exited 1"
    assert debugger.dap.output("stderr") == "Error: A price cannot be negative\n  in Cart>>#add:\n"


def test_signalled_errors_by_class(debugger):
    debugger.prepare("[ Dictionary new at: 1 ] on: Error do: [ :e | 0 ]. Walker new handle")
    options = [
        {"filterId": "signalled", "condition": "ArithmeticError"},
        {"filterId": "signalled", "condition": "Cart"},
    ]
    states = debugger.request("setExceptionBreakpoints", filters=[], filterOptions=options)["breakpoints"]
    assert [state["verified"] for state in states] == [True, False]
    assert (debugger.start(), debugger.here) == ("exception", "/ 0")
    assert debugger.request("exceptionInfo", threadId=debugger.thread)["breakMode"] == "always"
    assert (debugger.go(), debugger.printed) == ("exited 0", "107\n")


def test_exception_info_suggests_close_selectors(debugger):
    debugger.launch("Cart new add: 10; total")
    info = debugger.request("exceptionInfo", threadId=debugger.thread)
    assert (info["exceptionId"], info["breakMode"]) == ("MessageNotUnderstood", "unhandled")
    assert info["description"].startswith(
        "Instance of Cart did not understand #priceOf:. Did you mean #netPriceOf:"
    )
    assert info["details"]["stackTrace"].startswith("Object>>#doesNotUnderstand:\n[] in Cart>>#total\n")


def test_exception_info_needs_an_exception(debugger):
    debugger.launch("3 + 4", stopOnEntry=True)
    assert refusal(lambda: debugger.request("exceptionInfo", threadId=debugger.thread)).code == "not_found"


def test_without_just_my_code_the_librarys_frames_are_on_top(debugger):
    debugger.launch("3 zork", justMyCode=False)
    assert [(each["name"], each["presentationHint"]) for each in debugger.frames()] == [
        ("Object>>#doesNotUnderstand:", "subtle"),
        ("DoIt", "normal"),
    ]


def test_an_error_in_a_forked_process_is_a_thread_of_its_own(debugger):
    assert debugger.launch("[ 1 / 0 ] forkNamed: 'worker'. 3") == "exception"
    names = {thread["id"]: thread["name"] for thread in debugger.request("threads")["threads"]}
    assert (len(names), names[debugger.thread].startswith("process worker (dbg-")) == (2, True)
    debugger.request("terminateThreads", threadIds=[debugger.thread])
    assert (debugger.rest(), debugger.printed) == ("exited 0", "3\n")


def test_endless_recursion(debugger):
    assert debugger.launch("Walker new descend: -1") == "exception"
    assert debugger.stop["text"] == "Endless recursion: Walker>>#descend:"
    assert len(debugger.frames(startFrame=100, levels=5)) == 5


def test_a_test_stops_at_its_failing_assertion(debugger):
    debugger.edit("CouponTest", "equals: 60", "equals: 61")
    assert debugger.launch(test="CouponTest>>testTakesItsPercentageOff") == "exception"
    assert (debugger.top["name"], debugger.stop["description"]) == (
        "CouponTest>>#testTakesItsPercentageOff",
        "Paused on a failed assertion",
    )
    debugger.edit("CouponTest", "equals: 61", "equals: 60")
    debugger.request("restart")
    assert debugger.rest() == "exited 0"


def test_a_test_can_stop_on_entry(debugger):
    assert debugger.launch(test="CouponTest", stopOnEntry=True) == "entry"
    assert debugger.top["name"] == "CouponTest>>#testTakesItsPercentageOff"
    assert debugger.go() == "exited 0"


def test_a_continued_signal_answers_nil(debugger):
    debugger.launch("{ Error new signal: 'x' }")
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(nil)\n")
