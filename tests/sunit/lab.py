"""Test classes in a running image, and short ways to run them over the wire."""

import contextlib

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import Frames
from pharo_server.wire.messages.runs import Run, Sessions, Terminate
from pharo_server.wire.messages.testing import ListTests, RunningTests, RunTests
from tests.sync.bench import Bench

PATIENCE_MS = 60_000


class Lab(Bench):
    def define(self, name, *methods, superclass="TestCase", **options):
        """A method is its pattern, a `|`, and one line of body. Every class has the slot `n`."""
        slots = ["n"] if superclass in ("TestCase", "ParametrizedTestCase") else []
        self.put(
            name,
            *methods,
            *["n: x | n := x" for _ in slots],
            superclass=superclass,
            instVars=slots,
            **options,
        )

    def add(self, name, *methods, **options):
        self.define(name, *methods, **options)
        self.load()

    def call(self, request):
        return self.client.call(request)

    def ids(self, *targets):
        return [each.id for each in self.call(ListTests(list(targets)))]

    def run(self, *targets, **options):
        return self.call(RunTests(list(targets), **options))

    def outcomes(self, *targets, **options):
        return {each.test.id: each.outcome for each in self.run(*targets, **options).results}

    def debug(self, *targets, **options):
        return self.call(Run(RunningTests(list(targets)), timeout_ms=PATIENCE_MS, **options)).session

    def top_frame(self, session):
        return self.call(Frames(session, limit=1, just_my_code=True)).frames[0]

    def suspended(self):
        return [each for each in self.call(Sessions()) if each.state == "suspended"]

    def end_sessions(self):
        for run in {each.run for each in self.call(Sessions())}:
            with contextlib.suppress(StliveError):  # It was running, and has ended by itself.
                self.call(Terminate(run, whole_run=True))


def matrix(*options):
    values = ". ".join(map(str, options))
    return f"class testParameters | ^ ParametrizedTestMatrix new forSelector: #n addOptions: {{ {values} }}"
