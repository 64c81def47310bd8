"""After random edits, uses and renewals: if a fresh load makes other class-side values, a doubt outlasts it.

STLIVE_SEEDS=1-100 chooses the seeds.
"""

import os
import random

from pharo_server.wire.messages.class_state import Fingerprints, RenewState, Suspects
from tests.sync.bench import Bench

FIRST, _, LAST = os.environ.get("STLIVE_SEEDS", "2-4").partition("-")
STEPS = 4


class Program:
    """Each class has a value that initializers set, and one that is computed when it is first needed."""

    def __init__(self, bench, seed):
        self.bench, self.random = bench, random.Random(seed)
        self.names = [f"{letter}{seed}" for letter in "ABCD"]
        self.parts = {name: {} for name in self.names}
        for name in self.names[:3]:
            self.parts[name] = {part: self.draw(name, part) for part in ("initialize", "helper", "lazy")}

    @property
    def present(self):
        return [name for name in self.names if self.parts[name]]

    def draw(self, name, part):
        number, other = self.random.randrange(1, 1000), self.random.choice(self.names[:3])
        terms = ["0", "0", "0", f"{other} value", *[f"{other} lazy"] * (other < name)]
        if part != "helper":
            terms += ["self helper"] * 2
        value = f"{number} + {self.random.choice(terms)}"
        if part != "initialize":
            return value
        ways = [f"V := {value}"] * 3 + [f"V ifNil: [ V := {value} ]", f"{other} value: {value}"]
        return self.random.choice(ways)

    def write(self):
        for name in self.present:
            parts = self.parts[name]
            methods = [
                f"class initialize | {parts['initialize']}",
                f"class helper | ^ {parts['helper']}",
                f"class lazy | ^ L ifNil: [ L := {parts['lazy']} ]",
                "class value | ^ V ifNil: [ 0 ]",
                "class value: aNumber | V := aNumber",
            ]
            self.bench.put(name, *methods, classVars=["L", "V"])
        self.bench.load()

    def step(self):
        name, action = self.random.choice(self.names), self.random.choice(["edit", "edit", "use", "renew"])
        if action == "edit" or name not in self.present:
            parts = ["initialize", "helper", "lazy"]
            for part in [self.random.choice(parts)] if name in self.present else parts:
                self.parts[name][part] = self.draw(name, part)
            self.write()
        elif action == "use":
            self.bench.value(f"{name} lazy")
        else:
            self.bench.client.call(RenewState(name))
        if self.random.random() < 0.6:
            for stale in sorted({each.class_name for each in self.suspects() if each.name != "load order"}):
                self.bench.client.call(RenewState(stale))

    def suspects(self):
        return [each for each in self.bench.client.call(Suspects()) if each.class_name in self.names]

    def values(self):
        return self.bench.value("{" + ". ".join(f"{each} value. {each} lazy" for each in self.present) + "}")


def test_no_difference_from_a_fresh_load_goes_undoubted(workspace):
    bench, outcomes = Bench(workspace), {}
    for seed in range(int(FIRST), int(LAST or FIRST) + 1):
        program = Program(bench, seed)
        program.write()
        assert program.suspects() == []
        program.values()
        for _ in range(STEPS):
            program.step()
        doubted = [each.key for each in program.suspects()]
        live = program.values()
        fingerprints = bench.client.call(Fingerprints(doubted)).items()
        bench.clear()
        program.write()
        differs = live != program.values()
        alike = dict(fingerprints & bench.client.call(Fingerprints(doubted)).items())
        outcomes[seed] = (differs, any(each not in alike for each in doubted))
        print(seed, outcomes[seed], doubted)
        bench.clear()
    assert [seed for seed, outcome in outcomes.items() if outcome == (True, False)] == []
    assert (True, True) in outcomes.values()
