"""The command behind the "Run test" lens."""

from msgspec import Struct

from pharo_server.wire.messages.testing import RunTests, Trial
from st_lsp.registry import command
from st_lsp.server import Server

_RED = ("failed", "error", "timeout", "unexpected_pass")
_NAMED = 3  # failures in the message


class Tests(Struct):
    uri: str
    test: str
    """A package, a class, or `Class>>selector`."""
    quiet: bool = False


class Failure(Struct):
    test: str
    message: str
    session: str | None


class Results(Struct):
    ran: int
    passed: int
    failures: list[Failure]


@command("stlive.runTest")
async def run_test(server: Server, tests: Tests) -> Results:
    workspace, _ = server.open(tests.uri)
    await workspace.image.start()
    trials = await workspace.image.run(RunTests([tests.test]), f"Running {tests.test}")
    failures = [
        Failure(each.test.id, _cause(each), None if each.group is None else trials.sessions[each.group])
        for each in trials.results
        if each.outcome in _RED
    ]
    results = Results(len(trials.results), sum(each.outcome == "passed" for each in trials.results), failures)
    if not tests.quiet:
        lines = [f"{tests.test}: {results.passed} of {results.ran} passed{' so far' * trials.interrupted}."]
        lines += [f"{each.test}: {each.message}" for each in failures[:_NAMED]]
        (server.editor.warn if failures else server.editor.tell)("\n".join(lines))
    return results


def _cause(trial: Trial) -> str:
    return trial.message or (trial.stop and trial.stop.message) or trial.outcome.replace("_", " ")
