"""Random programs are recorded while they are stepped through, and their past must be what the steps showed.

STLIVE_SEEDS=1-200 runs more of them.
"""

import os
import random

import pytest

from pharo_server.wire.messages.debugger import Resume
from pharo_server.wire.messages.past import GoTo
from pharo_server.wire.messages.runs import Evaluation, Run, Terminate
from tests.past.oracle import Witness
from tests.stepping.programs import Generator
from tests.stepping.test_random_steps import Lab, unless_terminated

FIRST, LAST = map(int, os.environ.get("STLIVE_SEEDS", "1-3").split("-"))
OPAQUE = ("Closure", "Semaphore", "Process", "Context", "Compiled")

# Each changes something in place, inside the library.
_IN_PLACE = [
    # Pharo's JIT folds constants, which a report in between must not upset.
    "N > N ifTrue: [ N + (u := N) + (N - N) ]",
    "(slot := true) ifTrue: [ (N + N; + N; < N) and: [ (slot := 2) + 1 = 3 ] ]",
    "things add: E",
    "things addFirst: E",
    "things addAll: { E. N. N. N. N. N. N }",
    "things removeFirst; add: N",
    "things sort: [ :V :ignoredV | V printString <= ignoredV printString ]. N",
    "table at: N put: E",
    "table at: N ifAbsentPut: B",
    "table removeKey: N ifAbsent: B",
    "1 to: 9 do: [ :V | table at: V + N put: V ]",
    "members add: N; remove: N ifAbsent: [ N ]; size",
    "members add: Cell new; size",
    "text at: N + 1 put: (Character value: 65 + N)",
    "text replaceFrom: 2 to: 3 with: 'xyz' startingAt: 1; size",
    "out print: N; nextPutAll: 'more text'; position",
    "row at: N + 1 put: E",
    "row atAllPut: N; swap: 1 with: 2; size",
    "row perform: #at:put: with: 2 with: N",
    "self instVarNamed: #slot put: N",
    "{ things } do: #removeLast. things add: N",
    "(things add: Cell new) content: E",
]
_STATE = (
    "setUpState  things := OrderedCollection with: 1. table := Dictionary new. members := Set new."
    " text := 'abcdef' copy. out := WriteStream on: String new. row := Array new: 4. ^ self"
)
_SLOTS = "things table members text out row"


@pytest.fixture(scope="module")
def lab(shared_workspace):
    made = Lab(shared_workspace)
    shared_workspace.value(
        "Smalltalk classInstaller make: [ :builder | builder name: #Program; superclass: Object;"
        f" slots: #( log fuel halts slot kept {_SLOTS} ); package: 'Programs' ]"
    )
    made.compile("Program", [_STATE, "pause  ^ out position"])
    made.compile("Cell", ["printOn: aStream  aStream nextPutAll: 'cell of '; print: content class"])
    return made


def programs(lab, seed):
    chance = random.Random(seed)
    generator = Generator(chance, is_pharo=lab.is_pharo)
    generator.kinds += [_IN_PLACE] * 4
    sources = generator.methods()
    lab.compile("Program", sources)
    print(*(each.replace("\r", "\n") for each in sources), sep="\n")
    return chance


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_the_past_is_what_the_forward_steps_showed(lab, seed):
    chance = programs(lab, seed)
    program = "Program new setUpState runHalting: false"
    plain = lab.client.call(Run(Evaluation(program), quiet=True, print_limit=1_000_000)).session
    source = f"| result |\rresult := [ {program} ] on: Error do: [ :e | #failed ].\rself halt.\rresult"
    session = lab.client.call(
        Run(Evaluation(source), stop_on_entry=True, record_mb=64, print_limit=1_000_000)
    ).session.id
    witness = Witness(lab.client, session, lambda name: any(each in name for each in OPAQUE))
    try:
        kinds = chance.choices(["in", "over", "out"], [12, 3, 0.5], k=chance.randint(20, 70))
        taken, seen = witness.walk(["in"] * 20 + kinds + ["over"] * 12)
        if len(taken) == 32 + len(kinds):
            assert witness.check_back(taken, seen) >= 12
            lab.client.call(GoTo(session))
        # With the rest of the run, so that all that comes later has to be undone.
        while (stop := lab.client.call(GoTo(session)).session.stop).reason == "step":
            lab.client.call(Resume(session, timeout_ms=60_000))
        witness.check_replay(taken, seen)
        assert witness.compared > 5 * witness.unknown
        if stop.reason == "halt" and plain.value is not None:
            lab.client.call(GoTo(session))
            result = lab.client.call(Resume(session)).session.value
            assert result.print.split() == plain.value.print.split()
    finally:
        with unless_terminated():
            lab.client.call(Terminate(session, whole_run=True))
