"""`stlive profile`, MCP's tool and `stlive.profile`. The bounds leave room for a busy machine."""

import json
from collections import Counter

import pytest

from pharo_server.errors import StliveError
from pharo_server.wire.messages.profiler import BeginProfile, FinishProfile
from tests.cli.terminal import Terminal
from tests.cli.test_mcp import converse
from tests.lsp.client import Client, ResponseError
from tests.lsp.live import Live
from tests.pharo.support import eventually
from tests.profiling.planted import COUNTING, REPORT_TEST, SEARCH, line_of, plant


@pytest.fixture(scope="module")
def hot(shared_workspace):
    terminal = Terminal(shared_workspace)
    terminal.file = str(plant(shared_workspace))
    terminal.result("start")
    return terminal


@pytest.fixture
def service(hot):
    yield hot
    for each in hot.result("processes")["processes"]:
        hot.run("processes", "end", each["id"])  # A worker may have ended by itself.


def by_label(profile):
    return {each["label"]: each for each in profile["methods"]}


def test_library_time_is_charged_to_the_line_that_caused_it(hot):
    output = hot.root / "out/it.speedscope.json"
    profile = hot.result("profile", "Report new buildFor: 600. 7", "--limit", 100, "--output", output)
    assert (profile["value"]["print"], profile["runtime"]) == ("7", hot.workspace.runtime)
    line, methods = profile["lines"][0], by_label(profile)
    assert (line["path"], line["line"], line["text"]) == (hot.file, SEARCH, "names includes: 0 -> 0 ]")
    assert line["calls"].endswith(">>#includes:") and 0.5 < line["library"] <= line["share"] < 0.9

    own = [each["own"] for each in profile["methods"]]
    assert own == sorted(own, reverse=True) and sum(own) + profile["gc_share"] == pytest.approx(1, abs=0.02)
    library, search, count = (
        methods[e] for e in (line["calls"], "Report>>#searchFor:", "Report>>#countFor:")
    )
    assert library["caused_by"] == {"label": "Report>>#searchFor:", "path": hot.file, "line": SEARCH}
    assert library["origin"] == "framework" and ".stlive" in library["path"]
    assert (search["line"], search["origin"]) == (line_of(">> searchFor:"), "application")
    assert search["own"] < 0.2 and search["total"] >= line["share"]
    assert (count["path"], count["line"]) == (str(hot.root / "src/Hot/TCounting.trait.st"), 3)
    assert 0.1 < count["own"] < 0.45
    assert not [each for each in methods if each.startswith("Stlive")]

    file = json.loads(output.read_text())
    frames, running = file["shared"]["frames"], file["profiles"][0]
    assert {"name": "Report>>#searchFor:", "file": hot.file, "line": search["line"]} in frames
    assert (
        sum(running["weights"])
        == running["endValue"]
        == pytest.approx(profile["running_ms"] * 1000, abs=1000)
    )
    stacks = [[frames[each]["name"] for each in stack] for stack in running["samples"]]
    path = ["DoIt", "Report>>#buildFor:", "Report>>#searchFor:"]
    searching = sum(time for stack, time in zip(stacks, running["weights"], strict=True) if stack[:3] == path)
    assert searching / running["endValue"] == pytest.approx(search["total"], abs=0.001)


def test_tests_give_their_verdict_and_a_cpuprofile(hot):
    answer = hot.answer(
        "profile",
        "--test",
        "ReportTest",
        "--output",
        "it.cpuprofile",
        "--sort",
        "total",
        "--limit",
        100,
        exit=1,
    )
    profile = answer["result"]
    assert answer["error"]["code"] == "tests_failed"
    assert (profile["tests"]["ran"], profile["tests"]["failed"]) == (2, 1)
    assert hot.result("debug", "list")["sessions"] == []
    totals = [each["total"] for each in profile["lines"]]
    assert totals == sorted(totals, reverse=True) and {"ReportTest>>#testBuild", "ReportTest>>#testRed"} <= {
        each["label"] for each in profile["lines"]
    }

    file = json.loads((hot.root / "it.cpuprofile").read_text())
    nodes = {each["id"]: each for each in file["nodes"]}
    assert sorted(child for each in nodes.values() for child in each["children"]) == sorted(nodes)[1:]
    assert len(file["samples"]) == len(file["timeDeltas"]) and sum(file["timeDeltas"]) == file["endTime"]
    times = Counter()
    for node, time in zip(file["samples"], file["timeDeltas"][1:], strict=False):
        times[nodes[node]["callFrame"]["functionName"]] += time / file["endTime"]
    assert times["Report>>#countFor:"] == pytest.approx(
        by_label(profile)["Report>>#countFor:"]["own"], abs=0.001
    )
    counting = next(
        each for each in nodes.values() if each["callFrame"]["functionName"] == "Report>>#countFor:"
    )
    assert counting["callFrame"]["url"] == (hot.root / "src/Hot/TCounting.trait.st").as_uri()
    assert counting["callFrame"]["lineNumber"] == 2
    assert max(counting["positionTicks"], key=lambda e: e["ticks"])["line"] == line_of("3000", COUNTING)


def test_only_the_runs_own_processes_are_sampled(service):
    service.result("eval", "[ [ Report new searchFor: 1000 ] repeat ] forkAt: 30")
    source = """| done | done := Semaphore new.
        [ Report new countFor: 200. done signal ] forkAt: 35.
        done wait.
        Report new rest"""
    profile = service.result("profile", source, "--limit", 100)
    assert "Report>>#searchFor:" not in by_label(profile)
    assert by_label(profile)["Report>>#countFor:"]["total"] > 0.7
    assert profile["running_ms"] < profile["ms"] - 100
    assert (profile["waits"][0]["line"], profile["waits"][0]["path"]) == (line_of("Delay"), service.file)


def test_a_process_is_sampled_with_what_it_forks_and_runs_on(service):
    worker = "| done | done := Semaphore new. [ Report new countFor: 20. done signal ] fork. done wait"
    service.result("eval", f"[ [ {worker}. (Delay forMilliseconds: 20) wait ] repeat ] forkAt: 35 named: 'a'")
    service.result("eval", "[ [ Report new searchFor: 1000 ] repeat ] forkAt: 30 named: 'b'")
    ids = {each["name"]: each["id"] for each in service.result("processes")["processes"]}
    one = by_label(service.result("profile", "--process", ids["a"], "--seconds", 0.4, "--limit", 100))
    assert "Report>>#countFor:" in one and "Report>>#searchFor:" not in one
    every = by_label(service.result("profile", "--seconds", 0.4, "--limit", 100))
    assert {"Report>>#countFor:", "Report>>#searchFor:"} <= every.keys()
    assert {ids["a"], ids["b"]} <= {each["id"] for each in service.result("processes")["processes"]}


def test_a_process_that_the_timer_only_wakes_takes_no_time(service):
    service.result("eval", "[ [ (Delay forMilliseconds: 2) wait ] repeat ] forkAt: 45")
    profile = service.result("profile", "--seconds", 0.3)
    assert profile["running_ms"] < profile["ms"] / 3


def test_sampling_does_not_interleave_processes(hot):
    """Only the server's watchdog does, twenty times a second."""
    source = """| turns last end done |
        turns := 0. done := Semaphore new. end := Time millisecondClockValue + 200.
        1 to: 2 do: [ :each |
            [ [ Time millisecondClockValue < end ] whileTrue: [
                last = each ifFalse: [ last := each. turns := turns + 1 ] ]. done signal ] fork ].
        done wait; wait. turns"""
    assert int(hot.result("profile", source)["value"]["print"]) < 20


def test_a_long_primitive_is_charged_to_its_line(hot):
    source = """| big end | big := 3 raisedTo: 30000. end := Time millisecondClockValue + 300.
        [ Time millisecondClockValue < end ] whileTrue: [ Report new square: big ]"""
    profile = hot.result("profile", source)
    assert (profile["methods"][0]["label"], profile["lines"][0]["line"]) == (
        "Report>>#square:",
        line_of("* aN"),
    )
    hot.workspace.write("big.st", "| big |\r\nbig := (1 << 400000) - 1.\r\nbig * big = 0\r\n")
    line = hot.result("profile", "--file", "big.st")["lines"][0]
    assert (line["path"], line["line"]) == (str(hot.root / "big.st"), 3)


def test_garbage_collection_is_reported_and_charged(hot):
    profile = hot.result("profile", "Report new litterFor: 400")
    assert 0 < profile["gc_ms"] < profile["running_ms"]
    line = profile["lines"][0]
    assert line["line"] == line_of("Array new: 8") and 0 < line["gc"] <= profile["gc_share"]


def test_a_deep_stack_keeps_both_ends_and_counts_recursion_once(hot):
    methods = by_label(hot.result("profile", "Report new at: 1000 do: [ Report new countFor: 1500 ]"))
    assert 0.8 < methods["Report>>#countFor:"]["total"] <= methods["Report>>#at:do:"]["total"] <= 1
    assert methods["DoIt"]["total"] > 0.8 and "(frames left out)" in methods


def test_code_that_fails_or_never_ends_still_gives_its_profile(hot):
    hot.result("break", "set", "Report>>searchFor:")
    endless = hot.answer("profile", "[ Report new searchFor: 1000 ] repeat", "--timeout", 300, exit=5)
    hot.result("break", "clear", "--all")
    assert endless["error"]["code"] == "timeout" and endless["result"]["lines"][0]["line"] == SEARCH
    text = hot.text("profile", "Report new searchFor: 200. 1 / 0", exit=1)
    assert "ZeroDivide" in text and f"src/Hot/Report.class.st:{SEARCH}" in text
    assert hot.result("debug", "list")["sessions"] == []
    assert "too few samples" in hot.result("profile", "3 + 4")["hint"]


def test_refusals(hot):
    for words in (
        [],
        ["3", "--test", "X"],
        ["--seconds", "nan"],
        ["3", "--output", "src/Hot/Report.class.st"],
    ):
        assert hot.error("profile", *words, exit=2)["code"] == "usage"
    assert hot.error("profile", "3 +")["code"] == "compile_error"
    assert hot.error("profile", "--process", "proc-0-1")["code"] == "stale_ref"
    assert hot.error("profile", "--seconds", 1)["code"] == "not_found"


def test_a_profile_ends_with_its_client(hot):
    def begin():
        try:
            return hot.workspace.client.call(BeginProfile())
        except StliveError:
            return None

    with hot.workspace.instance.connect() as client:
        client.call(BeginProfile())
        assert hot.error("profile", "3")["code"] == "busy"
    assert hot.workspace.client.call(FinishProfile(eventually(begin))).samples == []


def test_mcp(hot):
    async def script(call, tools):
        profile = await call("profile", source="Report new searchFor: 200", limit=1)
        assert [each["line"] for each in profile["lines"]] == [SEARCH] and profile["more_methods"]

    converse(hot, script)


def test_an_editor_gets_the_lines_to_mark(hot):
    with Client(env=hot.workspace.env) as client:
        live = Live(client, hot.workspace).load(
            "Class { #name : 'Till', #superclass : 'Object', #package : 'Shop' }"
        )
        with pytest.raises(ResponseError):
            live.run("stlive.profile", "3 +")
        where = {"start": {"line": 1, "character": 0}, "end": {"line": 3, "character": 0}}
        answer = live.run("stlive.profile", "nil foo.\n3 + 4.\nReport new searchFor: 300\n", range=where)
        marks = {(each["uri"].rpartition("/")[2], each["line"]): each["mark"] for each in answer["lines"]}
        assert next(iter(marks)) == ("Report.class.st", SEARCH)
        assert "in the library" in marks["Report.class.st", SEARCH]
        assert marks["untitled:play", 3].endswith("% in what it calls")

        cursor = {"line": line_of("1 equals: 2", REPORT_TEST) - 1, "character": 0}
        uri = (hot.root / "src/Hot/ReportTest.class.st").as_uri()
        answer = client.command("stlive.profile", {"uri": uri, "range": {"start": cursor, "end": cursor}})
        assert answer["problem"] == "1 of 1 test failed."
        assert "Report>>#countFor:" in [each["label"] for each in answer["lines"]]
