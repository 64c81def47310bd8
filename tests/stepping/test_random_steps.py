"""Steps change no result: random programs are stepped through at random, and must log what a plain run does.

STLIVE_SEEDS=1-500 runs more of them.
"""

import contextlib
import os
import queue
import random

import pytest

from pharo_server.errors import StliveError
from pharo_server.wire.messages.breakpoints import BreakpointSpec, SetBreakpoints
from pharo_server.wire.messages.debugger import Frames, Resume, RunTo, Scopes, Step, StepTargets
from pharo_server.wire.messages.objects import Parts
from pharo_server.wire.messages.runs import Evaluation, Pause, Run, RunEnded, SessionChanged, Terminate
from tests.stepping.programs import CLASSES, METHODS, SUPPORT, Generator

FIRST, LAST = map(int, os.environ.get("STLIVE_SEEDS", "1-6").split("-"))
MOVES = 80
KINDS = ["over", "past", "send", "in", "out", "target", "to", "resume"]
HANG_SECONDS = 60
_COMPILE = (
    "args allButFirst do: [ :each | (Smalltalk at: args first asSymbol) compile: each classified: 'all' ]"
)


class Lab:
    def __init__(self, workspace):
        self.client = workspace.client
        self.is_pharo = workspace.runtime == "pharo"
        self.events = queue.SimpleQueue()
        for name, (superclass, slots) in CLASSES.items():
            workspace.value(
                f"Smalltalk classInstaller make: [ :builder | builder name: #{name};"
                f" superclass: {superclass}; slots: #( {' '.join(slots)} ); package: 'Programs' ]"
            )
        for name, sources in SUPPORT.items():
            self.compile(name, sources)
        self.client.listen(SessionChanged, lambda event: self.events.put(event.session))
        self.client.listen(RunEnded, self.events.put)

    def compile(self, name, sources):
        session = self.client.call(Run(Evaluation(_COMPILE, args=[name, *sources]))).session
        assert session.value is not None, session.stop

    def outcome(self, move=None):
        """`move` sets a stopped thread going. Without it the program does not stop. All its processes end."""
        source = f"Program new runHalting: {'true' if move else 'false'}"
        self.client.call(
            SetBreakpoints("pause", [BreakpointSpec("Program", selector="pause")] if move else [])
        )
        request = Run(Evaluation(source), stop_on_entry=bool(move), wait=False, print_limit=1_000_000)
        run = self.client.call(request).session.id
        value = None
        try:
            while True:
                event = self.events.get(timeout=HANG_SECONDS)
                if event.run != run:
                    continue
                if isinstance(event, RunEnded):
                    return value and value.print
                if event.id == run:
                    value = event.value
                if event.state == "suspended" and event.stop.reason == "exception":
                    return f"unhandled {event.stop.type}: {event.stop.message}"
                if event.state == "suspended":
                    with unless_terminated():
                        move(event.id)
        except queue.Empty:
            return "it hangs"
        finally:
            self.client.call(SetBreakpoints("random", []))
            with unless_terminated():
                self.client.call(Terminate(run, whole_run=True))


@contextlib.contextmanager
def unless_terminated():
    """One process of a program may end another while that is stopped."""
    try:
        yield
    except StliveError as error:
        if error.code not in ("not_suspended", "not_running", "stale_ref"):
            raise


class Wanderer:
    """Each has its own taste, so that some runs go deep and others far."""

    def __init__(self, client, random, sources):
        self.client = client
        self.random = random
        self.sources = sources
        self.weights = [random.choice([1, 1, 4, 12]) for _ in KINDS]
        self.weights[-2:] = 0.5, 0.5
        self.library = random.choice([0, 0, 0.3])
        self.breakpoints = random.choice([0, 0, 0.1])
        self.pauses = random.choice([0, 0, 0.3])
        self.moves = []

    def __call__(self, session):
        self.move(session)
        if len(self.moves) < MOVES and self.random.random() < self.pauses:
            self.client.call(Pause(session, wait=False))

    def move(self, session):
        if len(self.moves) >= MOVES:
            self.client.call(SetBreakpoints("random", []))
            return self.client.call(Resume(session, wait=False))
        if self.random.random() < self.breakpoints:
            self.client.call(SetBreakpoints("random", [self.breakpoint() for _ in range(2)]))
        [kind] = self.random.choices(KINDS, self.weights)
        just_my_code = self.random.random() >= self.library
        top = next(iter(self.client.call(Frames(session, 0, 1, just_my_code)).frames), None)
        self.moves.append(
            (session, kind, just_my_code, top and (top.label, top.code.source[top.start - 1 : top.stop][:60]))
        )
        if top and self.random.random() < 0.15:
            self.client.call(Parts(self.client.call(Scopes(top.ref)).locals))
        if kind == "resume":
            return self.client.call(Resume(session, wait=False))
        if kind == "to":
            return self.client.call(RunTo(session, self.breakpoint(), wait=False))
        target = None
        if kind == "target":
            sends = self.client.call(StepTargets(top.ref)).sends if top else []
            kind, target = "in", self.random.choice(sends).id if sends else None
        return self.client.call(Step(session, kind, just_my_code, target, wait=False))

    def breakpoint(self):
        number = self.random.randrange(METHODS)
        source = self.sources[number]
        position = self.random.randrange(len(source)) + 1
        return BreakpointSpec("Program", selector=f"m{number}:", source=source, position=position)


@pytest.fixture(scope="module")
def lab(shared_workspace):
    return Lab(shared_workspace)


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_random_steps_change_no_result(lab, seed):
    chance = random.Random(seed)
    sources = Generator(chance, is_pharo=lab.is_pharo).methods()
    lab.compile("Program", sources)
    expected = lab.outcome()
    assert expected != "it hangs"
    wanderer = Wanderer(lab.client, chance, sources)
    actual = lab.outcome(wanderer)
    if actual != expected:
        print(*(each.replace("\r", "\n") for each in sources), *wanderer.moves, sep="\n")
    assert actual == expected
