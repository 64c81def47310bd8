"""`stlive.runTest`, which an editor's test view shows as it is."""

import pytest

from tests.lsp.client import Client, ResponseError
from tests.lsp.editor import path_of
from tests.lsp.live import Live
from tests.support import Workspace

SHOP = """
    Class { #name : 'Till', #superclass : 'Object', #package : 'Shop' }
    Till >> total [
        ^ ‸1
    ]
    Class { #name : 'TillTest', #superclass : 'TestCase', #package : 'Shop' }
    TillTest >> testTotal [ self assert: Till new total equals: 1 ]
    Class { #name : 'MixedTest', #superclass : 'TestCase', #package : 'Shop' }
    MixedTest >> testGreen [ Transcript show: 'hello' ]
    MixedTest >> testRed [
        self assert: true.
        self assert: 1 equals: 2
    ]
    MixedTest >> testError [ 1 / 0 ]
    MixedTest >> testSkipped [ self skip ]
    MixedTest >> testKnown [ <expectedFailure> self assert: false ]
    MixedTest >> testMended [ <expectedFailure> self assert: true ]
    Class { #name : 'OddTest', #superclass : 'ParametrizedTestCase', #package : 'Shop', #instVars : [ 'n' ] }
    OddTest class >> testParameters [
        ^ ParametrizedTestMatrix new forSelector: #n addOptions: #( 1 2 ); yourself
    ]
    OddTest >> n: anInteger [ n := anInteger ]
    OddTest >> testOdd [ self assert: n odd ]
    Class { #name : 'GatedTest', #superclass : 'TestCase', #package : 'Shop' }
    GatedTest >> testOne [ self assert: true ]
    GatedTest >> testTwo [ self timeLimit: 10 minutes. (Smalltalk at: #Gate ifAbsent: [ ^ self ]) wait ]
"""
MIXED = {
    "testGreen": ("passed", "passed"),
    "testRed": ("failed", "failed"),
    "testError": ("errored", "error"),
    "testSkipped": ("skipped", "skipped"),
    "testKnown": ("passed", "expected_failure"),
    "testMended": ("failed", "unexpected_pass"),
}


@pytest.fixture(scope="module")
def session(runtime, tmp_path_factory):
    with (
        Workspace(tmp_path_factory.mktemp("live") / "shop", runtime) as image,
        Client(env=image.env) as client,
    ):
        yield Live(client, image).load(SHOP)


@pytest.fixture
def live(session):
    """Till's file is open, and is put back afterwards."""
    original = session.text()
    yield session
    session.open(session.uri, original)
    session.save()


@pytest.fixture
def gate(live):
    """GatedTest>>testTwo waits until `Gate` is signalled."""
    live.client.command("stlive.startImage")
    live.image.value("Smalltalk at: #Gate put: Semaphore new")
    yield
    live.image.value("Smalltalk globals removeKey: #Gate")


def begin(live, **argument):
    arguments = [{"uri": live.root.as_uri(), **argument}]
    return live.client.begin("workspace/executeCommand", command="stlive.runTest", arguments=arguments)


def run(live, **argument):
    return live.client.response(begin(live, **argument))


def streamed(live, token):
    batches = live.client.sent("stlive/testResults")
    return [test for each in batches if each["token"] == token for test in each["tests"]]


def statuses(tests):
    return {each["id"]: each["status"] for each in tests}


def test_each_outcome_has_a_status_and_is_counted(live):
    answer = run(live, test="MixedTest")
    tests = {each["selector"]: each for each in answer["tests"]}
    assert {name: (each["status"], each["outcome"]) for name, each in tests.items()} == MIXED
    counts = [answer[name] for name in ("ran", "passed", "failed", "skipped", "expectedFailures")]
    assert (answer["verdict"], answer["runtime"], counts) == ("failed", live.image.runtime, [5, 1, 3, 1, 1])
    assert answer["summary"].startswith("5 ran, 1 passed, 3 failed, 1 skipped, 1 failed as expected. Ran on")
    assert live.client.sent("window/showMessage")[-1]["message"].startswith(answer["summary"])

    red = tests["testRed"]
    assert (red["actual"], red["expected"], red["failedLine"] - red["line"]) == ("1", "2", 2)
    assert tests["testError"]["headline"].startswith("ZeroDivide")
    assert tests["testGreen"]["output"] == "hello"
    sessions = {each["test"]: each["session"] for each in answer["failures"]}
    assert sessions.keys() == {f"MixedTest>>#{name}" for name in ("testRed", "testError", "testMended")}
    suspended = live.client.command("stlive.listSuspended", {"uri": live.uri})
    assert sessions["MixedTest>>#testError"] in [each["session"] for each in suspended]


def test_several_targets_all_tests_and_those_that_failed(live):
    some = run(live, tests=["TillTest", "MixedTest>>#testGreen"], quiet=True)
    assert (some["verdict"], some["ran"]) == ("passed", 2)
    everything = run(live, keepSessions=False, quiet=True)
    assert len(everything["tests"]) == 11
    assert [each["session"] for each in everything["failures"]] == [None] * 4
    again = run(live, failed=True, quiet=True)
    assert statuses(again["tests"]).keys() == {each["test"] for each in everything["failures"]}
    with pytest.raises(ResponseError, match="Nowhere") as refusal:
        run(live, test="Nowhere")
    assert refusal.value.data == {"code": "not_found"}


def test_each_parameter_case_is_a_test_that_runs_again_by_its_id(live):
    cases = {each["case"]: each for each in run(live, test="OddTest>>testOdd", quiet=True)["tests"]}
    assert {name: each["status"] for name, each in cases.items()} == {"n=1": "passed", "n=2": "failed"}
    again = run(live, tests=[cases["n=1"]["id"]], quiet=True)
    assert statuses(again["tests"]) == {"OddTest>>#testOdd[n=1]": "passed"}


def test_a_running_image_names_the_parameter_cases_before_they_run(live):
    live.client.command("stlive.startImage")
    classes = live.client.command("stlive.listTests", {"uri": live.uri})
    cases = {each["name"]: test["cases"] for each in classes for test in each["tests"] if "cases" in test}
    assert cases == {"OddTest": [{"id": f"OddTest>>#testOdd[n={n}]", "case": f"n={n}"} for n in (1, 2)]}


def test_a_run_on_old_code_is_not_green_until_the_problem_is_accepted(live):
    live.replace("^ 1", "^ (2")
    live.save()
    answer = run(live, test="TillTest", token="old")
    assert answer["verdict"] == "unreliable"
    assert statuses(answer["tests"]) == statuses(streamed(live, "old")) == {"TillTest>>#testTotal": "errored"}
    (problem,) = answer["mismatches"]
    assert (problem["kind"], problem["name"], problem["blocking"]) == ("load_failed", "Till>>#total", True)
    assert problem["path"] == str(path_of(live.uri))
    assert problem["line"] == live.position(live.offset)["line"] + 1
    message = live.client.sent("window/showMessage")[-1]
    assert (message["type"], f"Till.class.st:{problem['line']}" in message["message"]) == (2, True)

    for accepted in ("load_failed", "Till>>total"):
        answer = run(live, test="TillTest", accept=[accepted])
        assert (answer["verdict"], answer["tests"][0]["status"]) == ("passed", "passed")
        assert [(each["name"], each["blocking"]) for each in answer["mismatches"]] == [
            ("Till>>#total", False)
        ]


def test_the_option_accepts_problems_for_runs_and_for_the_debug_lens(workspace):
    options = {"accept": ["load_failed"], "clientCommands": ["stlive.debugTest"]}
    with Client(env=workspace.env, options=options) as client:
        live = Live(client, workspace).load(SHOP + "    GatedTest >> broken [ ^ (1 ]\n")
        assert run(live, test="TillTest")["verdict"] == "passed"
        assert run(live, test="TillTest", accept=[])["verdict"] == "unreliable"
        live.uri = live.uri_of("TillTest.class.st")
        assert live.in_file("codeLens")[-1]["command"]["arguments"][0]["accept"] == ["load_failed"]


def test_results_come_as_tests_end_and_a_cancelled_run_answers_them(live, gate):
    number = begin(live, test="GatedTest", token="cancel")
    live.client.wait_until(lambda: streamed(live, "cancel"))
    assert not live.client.has_response(number)
    live.client.notify("$/cancelRequest", id=number)
    answer = live.client.response(number)
    assert answer["verdict"] == "interrupted"
    assert [each["id"] for each in answer["tests"] if each["status"] == "passed"] == ["GatedTest>>#testOne"]


@pytest.mark.parametrize(("code", "kind"), [("^ 2", "changed_meanwhile"), ("^ (2", "load_failed")])
def test_a_file_saved_during_a_run_takes_back_what_passed(live, gate, code, kind):
    number = begin(live, test="GatedTest", token=kind)
    assert live.client.wait_until(lambda: streamed(live, kind))[0]["status"] == "passed"
    live.replace("^ 1", code)
    live.save()
    live.image.value("Gate signal")
    answer = live.client.response(number)
    kinds = [each["kind"] for each in answer["mismatches"]]
    assert (answer["verdict"], kinds) == ("unreliable", [kind, "altered_state"])  # The second is the gate.
    assert set(statuses(answer["tests"]).values()) == {"errored"}


def test_a_fresh_run_leaves_the_projects_image_off(workspace):
    with Client(env=workspace.env) as client:
        live = Live(client, workspace).load(SHOP)
        answer = run(live, test="TillTest", fresh=True, token="fresh")
        assert (answer["verdict"], answer["fresh"], answer["runtime"]) == ("passed", True, workspace.runtime)
        assert statuses(streamed(live, "fresh")) == {"TillTest>>#testTotal": "passed"}
        assert {each["image"] for each in client.sent("stlive/status")} == {"off"}
        assert not workspace.instance.last_process()


def test_a_fresh_run_has_none_of_the_running_images_objects(live, gate):
    assert run(live, test="GatedTest", fresh=True, quiet=True)["passed"] == 2


def test_a_continuous_run_gives_back_a_pass_that_a_broken_file_put_in_doubt(live):
    def finished(count):
        def runs():
            return [e["results"] for e in live.client.sent("stlive/testRun") if e["event"] == "finished"]

        return live.client.wait_until(lambda: runs()[count - 1 : count])[0]

    def statuses():
        batches = [each for each in live.client.sent("stlive/testResults") if each["token"] == "watch"]
        return [test["status"] for each in batches for test in each["tests"]]

    live.write("src/Shop/Broken.class.st", "Class { #name : 'Broken', #superclass : 'Nowhere' }")
    head = "Class { #name : 'NeverRunTest', #superclass : 'TestCase', #package : 'Shop' }"
    live.write("src/Shop/NeverRunTest.class.st", f"{head}\nNeverRunTest >> testIt [ self assert: true ]\n")
    arguments = [{"uri": live.root.as_uri(), "tests": ["NeverRunTest"], "token": "watch"}]
    request = live.client.begin("workspace/executeCommand", command="stlive.watchTests", arguments=arguments)
    assert (finished(1)["verdict"], statuses()) == ("unreliable", ["errored"])
    (live.root / "src/Shop/Broken.class.st").unlink()
    assert (finished(2)["verdict"], finished(2)["leftOut"], statuses()) == (
        "passed",
        1,
        ["errored", "passed"],
    )
    live.client.notify("$/cancelRequest", id=request)
    assert live.client.response(request) is None
