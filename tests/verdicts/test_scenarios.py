"""One table of scenarios. The shell, its JUnit file, MCP, LSP and DAP must give each the same verdict."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from xml.etree import ElementTree

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from tests.support import executable
from tests.verdicts.fronts import in_dap, in_lsp, in_mcp, in_shell
from tests.verdicts.project import TEST, THING

ONE_PASSED = (1, 1, 0, 0, 0)
PACKAGES = "spec package: 'Demo'; package: 'Demo-Tests' with: [ spec requires: #( 'Demo' ) ]"
BASELINE = "src/BaselineOfDemo/BaselineOfDemo.class.st"


@dataclass
class Scenario:
    arrange: Callable
    verdict: str
    counts: tuple = ONE_PASSED
    blocking: dict = field(default_factory=dict)
    named: dict = field(default_factory=dict)
    """Like `blocking`, the kind of each mismatch by its name."""
    target: str | None = None
    accept: tuple = ()


def every_outcome(project):
    project.tests(
        "testFails\nself assert: 1 equals: 2",
        "testErrs\n1 / 0",
        "testSkips\nself skip",
        "testKnownBug\n<expectedFailure> self assert: false",
        "testMendedBug\n<expectedFailure> self assert: true",
    )


def skip_and_known_bug(project):
    project.tests("testSkips\nself skip", "testKnownBug\n<expectedFailure> self assert: false")


def broken_test(project):
    project.tests("testBroken\nself assert: (Thing new answer equals: 0")


def old_code_still_passes(project):
    project.result("start")
    project.edit(THING, "^ 42", "^ (0")


def missing_superclass(project):
    project.write_test("src/Demo-Tests", "HeirTest", "testRed\nself fail", superclass="GoneTest")


def conflict(project):
    project.result("method", "compile", "Thing", "answer ^ 6 * 7")
    project.edit(THING, "^ 42", "^ 0")


def clash_with_the_library(project):
    project.result("start")
    project.write_class("src/Demo", "Bag", "answer\n^ 1")


def waiting_removal(project):
    project.hold_a_value()
    project.thing(slots=())


def unsaved_edit(project):
    project.edit(THING, "^ 42", "^ 0")
    project.result("method", "compile", "Thing", "answer ^ 42")


def failed_initializer(project):
    project.result("start")
    project.thing("class initialize\nself error: 'not set up'")
    project.result("start")


def failed_baseline(project):
    absent = project.root / "absent"
    project.baseline(f"spec baseline: 'Lib' with: [ spec repository: 'tonel://{absent}' ]. {PACKAGES}")


def package_left_out(project):
    project.baseline(PACKAGES)
    project.write_test("src/Demo-Slow-Tests", "SlowTest", "testRed\nself fail")


def nested_test(project):
    nested = (project.root / TEST).read_text().replace("ThingTest", "NestedTest")
    project.write("src/Demo-Tests/more/NestedTest.class.st", nested)


def stale_state(project):
    project.thing(
        "answer\n^ self class cached",
        "class cached\n^ Cache ifNil: [ Cache := 42 ]",
        class_variables=["Cache"],
    )
    project.result("test", "run")
    project.edit(THING, "Cache := 42", "Cache := 0")


def ci_spec(project):
    groups = "group: 'default' with: #( 'Demo' ); group: 'CI' with: #( 'Demo-Tests' 'Demo-More' )"
    project.baseline(f"{PACKAGES}; package: 'Demo-More'; {groups}")
    project.write_test("src/Demo-More", "MoreTest", "testGreen\nself assert: true")
    project.write_test("src/Demo-More", "FlakyTest", "testRed\nself fail")
    project.write(
        ".smalltalk.ston",
        """SmalltalkCISpec {
            #loading : [ SCIMetacelloLoadSpec { #baseline : 'Demo', #directory : 'src', #load : [ 'CI' ] } ],
            #testing : { #exclude : { #classes : [ #FlakyTest ] } }
        }""",
    )


BROKEN = {"ThingTest>>#testBroken": "load_failed"}
SCENARIOS = {
    "every outcome": Scenario(every_outcome, "failed", (5, 1, 3, 1, 1), target="ThingTest"),
    "a skip and a known bug": Scenario(skip_and_known_bug, "passed", (2, 1, 0, 1, 1)),
    "a test that does not compile": Scenario(broken_test, "unreliable", blocking=BROKEN),
    "accepted by kind": Scenario(broken_test, "passed", named=BROKEN, accept=("load_failed",)),
    "accepted by name": Scenario(broken_test, "passed", named=BROKEN, accept=("ThingTest>>testBroken",)),
    "another one accepted": Scenario(
        broken_test, "unreliable", blocking=BROKEN, accept=("conflict", "Thing")
    ),
    "old code still passes": Scenario(
        old_code_still_passes, "unreliable", blocking={"Thing>>#answer": "load_failed"}, target="Demo-Tests"
    ),
    "a class that is missing": Scenario(
        missing_superclass, "unreliable", blocking={"HeirTest": "load_failed"}
    ),
    "a conflict": Scenario(conflict, "unreliable", blocking={"Thing>>#answer": "conflict"}),
    "a clash with the library": Scenario(clash_with_the_library, "unreliable", blocking={"Bag": "conflict"}),
    "a removal that waits": Scenario(waiting_removal, "unreliable", blocking={"Thing": "pending_removal"}),
    "an unsaved edit": Scenario(unsaved_edit, "passed", named={"Thing>>#answer": "unsaved"}),
    "a failed initializer": Scenario(
        failed_initializer, "unreliable", blocking={"Thing class>>#initialize": "initialize_failed"}
    ),
    "a failed baseline": Scenario(failed_baseline, "unreliable", blocking={BASELINE: "baseline"}),
    "a package left out": Scenario(package_left_out, "passed", named={"Demo-Slow-Tests": "not_loaded"}),
    "a package left out, and asked for": Scenario(
        package_left_out, "unreliable", (0, 0, 0, 0, 0), {"Demo-Slow-Tests": "not_loaded"}, target="SlowTest"
    ),
    "a nested file": Scenario(
        nested_test, "unreliable", blocking={"src/Demo-Tests/more/NestedTest.class.st": "misplaced"}
    ),
    "stale state": Scenario(stale_state, "failed", (1, 0, 1, 0, 0), named={"Thing": "stale_state"}),
    "smalltalkCI's choice": Scenario(ci_spec, "passed", (2, 2, 0, 0, 0)),
}


@pytest.fixture(scope="module")
def call_tool(shared_workspace):
    server = StdioServerParameters(
        command=executable("stlive"), args=["mcp"], cwd=shared_workspace.root, env=shared_workspace.env
    )
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield partial(portal.call, client.call_tool)


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_every_front_gives_the_same_true_verdict(project, call_tool, scenario):
    scenario.arrange(project)
    asked = scenario.target, scenario.accept
    shell = in_shell(project, *asked)
    assert (shell.verdict, shell.counts) == (scenario.verdict, scenario.counts)
    assert (shell.runtime, shell.is_green) == (project.workspace.runtime, scenario.verdict == "passed")
    assert shell.mismatches == {
        *((kind, name, True) for name, kind in scenario.blocking.items()),
        *((kind, name, False) for name, kind in scenario.named.items()),
    }

    junit = ElementTree.parse(project.root / "report.xml").getroot()
    assert int(junit.get("failures")) + int(junit.get("errors")) == shell.counts[2] + len(scenario.blocking)
    assert {each.get("value") for each in junit.findall(".//property[@name='runtime']")} == {shell.runtime}

    assert in_mcp(call_tool, *asked) == shell
    assert in_lsp(project, *asked) == shell
    assert in_dap(project, *asked, noDebug=True) == shell
    if scenario.arrange is not every_outcome:  # There a debugger stops.
        assert in_dap(project, *asked) == shell
