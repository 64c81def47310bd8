"""The examples in method comments, as tests in every front."""

from xml.etree import ElementTree

import pytest

from tests.cli.terminal import Terminal
from tests.cli.test_mcp import converse
from tests.lsp.client import Client
from tests.lsp.live import Live
from tests.sunit.commented import FILES, line_of, write_commented

PRICE = "src/Money/Price.class.st"
HALVES = ["Price>>#halves[example 1]", "Price>>#halves[example 2]"]
SLOPPY = [f"Price>>#sloppy[example {each}]" for each in range(1, 6)]
GREEN = [
    "Integer>>#euros[example 1]",
    "Price>>#*[example 1]",
    *(f"Price>>#double:[example {each}]" for each in (1, 2, 3)),
    "Price class>>#zero[example 1]",
    "Price class>>#zero[example 2]",
    "TNamed>>#title[example 1]",
]


@pytest.fixture(scope="module")
def shared(shared_workspace):
    write_commented(shared_workspace)
    return Terminal(shared_workspace)


@pytest.fixture
def money(shared):
    yield shared
    write_commented(shared.workspace)


def edit(terminal, old, new):
    terminal.workspace.write(PRICE, FILES[PRICE].replace(old, new))


def run(terminal, *words, exit=1):
    result = terminal.result("test", "run", *words, "--details", exit=exit)
    return {each["id"]: each for each in result["tests"]}, result


def test_each_is_a_test_that_fails_in_its_comment(money):
    money.result("eval", "total := 3")
    tests, result = run(money, "--examples", "--junit", "out.xml", "--no-session")
    outcomes = {name: each["outcome"] for name, each in tests.items()}
    assert outcomes == dict.fromkeys(GREEN, "passed") | dict.fromkeys([HALVES[1], *SLOPPY], "error") | {
        HALVES[0]: "failed",
        "PriceTest>>#testZero[example 1]": "failed",
    }
    unequal, dividing = (tests[each] for each in HALVES)
    assert (unequal["path"], unequal["line"]) == (str(money.root / PRICE), line_of("new halves >>>"))
    assert (unequal["failed_line"], unequal["expected"], unequal["actual"]) == (
        unequal["line"],
        "#(1 3)",
        "#(1 2)",
    )
    assert (dividing["type"], dividing["line"]) == ("ZeroDivide", line_of('"| one |'))
    assert dividing["failed_line"] == line_of("one / 0")
    places = [
        result["groups"][each["group"]]["first_application_frame"]["at"] for each in (unequal, dividing)
    ]
    assert places == [">>> #( 1 3 )", "/ 0"]
    assert [tests[each]["failed_line"] for each in SLOPPY] == [line_of("1 max: 2") + n for n in range(5)]
    assert (
        "parentheses" in tests[SLOPPY[0]]["message"]
        and "Unknown variable total" in tests[SLOPPY[2]]["message"]
    )
    assert tests[GREEN[0]]["path"] == str(money.root / "src/Money/Integer.extension.st")

    cases = ElementTree.parse(money.root / "out.xml").findall(".//testcase")
    [case] = [each for each in cases if each.get("name") == "halves[example 1]"]
    assert (len(cases), case.get("classname"), case.get("line")) == (16, "Money.Price", str(unequal["line"]))
    assert "expected: #(1 3)" in case.find("failure").text

    assert list(run(money, exit=0)[0]) == ["PriceTest>>#testZero"]
    again, _ = run(money, "--failed", "--no-session")
    assert sorted(again) == sorted(name for name, each in outcomes.items() if each != "passed")


def test_targets(money):
    def ids(*words):
        return [each["id"] for each in money.result("test", "list", *words)["tests"]]

    assert ids("--examples", "Price>>*", "Price class >> #zero") == [GREEN[1], *GREEN[5:7]]
    assert ids("--examples", "Price") == [*GREEN[1:5], *HALVES, *SLOPPY, *GREEN[5:7]]
    assert ids("--examples", f"{PRICE}:{line_of('^ 0')}", "*>>eur*") == [*GREEN[5:7], GREEN[0]]
    assert ids("PriceTest", GREEN[1], "TNamed[examples]") == ["PriceTest>>#testZero", GREEN[1], GREEN[7]]
    assert ids("--examples", "src") == ids("Money[examples]")
    for target in ("Nothing", "Price>>missing", "Price>>#*[example 2]", "Zz*", "Semaphore"):
        assert money.error("test", "run", "--examples", target)["code"] == "not_found"
    assert money.error("test", "run", "--examples", "--affected")["code"] == "unsupported"


def test_a_failure_is_kept_and_its_fix_verified(money):
    session = money.result("test", "run", HALVES[0], exit=1)["groups"][0]["session"]
    assert f"{PRICE}:{line_of('new halves >>>')}" in money.text("debug", "inspect", session)
    edit(money, "^ #( 1 2 )", "^ #( 1 3 )")
    assert money.result("debug", "rerun", session)["fix_verified"]

    error = money.error("test", "debug", HALVES[1])
    assert money.result("debug", "eval", error["session"], "one")["value"]["print"] == "8"
    edit(money, "one / 0", "one := 1")
    assert money.result("debug", "rerun", error["session"])["verdict"] == "passed"


def test_an_endless_one_times_out(money):
    edit(money, "Price new * 2 >>> 6", "Semaphore new wait >>> 6")
    tests, _ = run(money, "--examples", "Price>>*", "TNamed", "--timeout", 200, "--no-session")
    assert [each["outcome"] for each in tests.values()] == ["timeout", "passed"]


def test_mcp(money):
    async def script(call, tools):
        result = await call("test", examples=True, targets=["Price>>double:"])
        assert (result["verdict"], result["ran"]) == ("passed", 3)

    converse(money, script)


def test_the_lenses_and_the_cursor(money):
    with Client(env=money.workspace.env) as client:
        Live(client, money.workspace).load(
            "Class { #name : 'Till', #superclass : 'Object', #package : 'Shop' }"
        )
        uri = (money.root / PRICE).as_uri()
        lenses = client.request("textDocument/codeLens", textDocument={"uri": uri})
        found = {
            each["range"]["start"]["line"] + 1: each["command"] for each in lenses if each.get("command")
        }
        assert [each["title"] for each in found.values()] == [
            f"Run {each}"
            for each in ("examples", "2 examples", "example", "3 examples", "2 examples", "5 examples")
        ]
        lens = found[line_of(">> * aNumber")]
        assert [each["id"] for each in client.command(lens["command"], *lens["arguments"])["tests"]] == [
            GREEN[1]
        ]

        cursor = {"line": line_of("Rate >>>") - 1, "character": 3}
        target = client.command("stlive.runnableAt", {"uri": uri, "position": cursor})["test"]
        [test] = client.command("stlive.runTest", {"uri": uri, "test": target})["tests"]
        assert (test["id"], test["line"]) == (GREEN[4], line_of("Rate >>>"))
