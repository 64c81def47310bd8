"""Random code waits in processes and blocks during random reshapes, against a model that goes by name.

STLIVE_EXAMPLES runs more seeds.
"""

import itertools
import os
import random
from dataclasses import dataclass, field

import pytest

from pharo_server.wire.messages.breakpoints import BreakpointSpec, SetBreakpoints
from pharo_server.wire.messages.runs import Evaluation, Run
from pharo_server.wire.messages.sync import ClassShape, DefineClass, ExpectRename, Revert
from st_sync.saving import drift

SEEDS = range(int(os.environ.get("STLIVE_EXAMPLES", "4")))
RESHAPES = 5
CLASSES = ("Base", "Other", "Middle", "Leaf")
SIDES = ("", " class")

ACTOR = [
    "start: aBlock | go := Semaphore new. done := Semaphore new."
    " process := [ go wait. [ aBlock value: self ] on: Error do: [ :error | self note: error messageText ]."
    " self note: 'end'. done signal ] fork",
    "advance | log := OrderedCollection new. go signal. done wait. ^ '|' join: log",
    "stop | process terminate",
    "yes | ^ true",
    "note: anObject | log add: anObject asString",
    # After each pause it notes the source at which the debugger shows its caller.
    "pause: aNumber | | caller range | done signal. go wait. caller := thisContext sender."
    " range := StliveExecution current rangeOf: caller."
    " self note: (caller compiledCode method sourceCode copyFrom: range first to: range last)",
    "class show: anObject | ^ ' ' join: (anObject class allInstVarNames"
    " select: [ :each | each last isDigit ]"
    " thenCollect: [ :each | each , '=' , (anObject instVarNamed: each) printString ])",
]

# How statements are wrapped, and how often they then run.
WRAPPERS = [
    ("[ {} ] value", 1),
    ("actor yes ifTrue: [ {} ] ifFalse: [ actor note: 0 ]", 1),
    ("actor yes ifFalse: [ {} ]", 0),
    ("actor yes not or: [ {}. true ]", 1),
    ("1 to: 3 do: [ :index{depth} | {} ]", 3),
    ("#( 1 2 ) do: [ :each{depth} | {} ]", 2),
    ("[ {}. false ] whileTrue", 1),
    ("[ {} ] ensure: [ actor yes ]", 1),
]


@dataclass
class Actor:
    """Code that has begun. `names` gives the present name of each slot that its source names."""

    variable: str
    holder: str
    steps: list
    names: dict


@dataclass
class Shape:
    superclass: str | None
    slots: dict = field(default_factory=lambda: {side: [] for side in SIDES})
    trait: bool = False


class World:
    """Each class has one instance, and is itself the holder of its class-side slots."""

    def __init__(self, bench, seed):
        self.bench, self.random, self.numbers = bench, random.Random(seed), itertools.count(1)
        self.through_files = seed % 2 == 0
        self.layout = self.random.choice(["normal", "normal", "variable"])
        above = {"TMixin": None, "Base": "Object", "Other": "Object", "Middle": "Base", "Leaf": "Middle"}
        self.shapes = {name: Shape(superclass) for name, superclass in above.items()}
        self.shapes["Middle"].trait = True
        for shape, side in itertools.product(self.shapes.values(), SIDES):
            shape.slots[side] = self.new_names(self.random.choice([1, 2, 3, 7]))
        self.methods, self.actors, self.removed = [], [], []
        self.values = {name + side: {} for name in CLASSES for side in SIDES}
        self.fit_values()
        bench.put("Actor", *ACTOR, instVars=["go", "done", "log", "process"])
        self.load()
        new = "({} new: 2) at: 1 put: 77; at: 2 put: 78; yourself" if self.layout == "variable" else "{} new"
        bench.value(". ".join(f"the{name} := {new.format(name)}" for name in CLASSES))

    def new_names(self, count):
        return [f"slot{next(self.numbers)}" for _ in range(count)]

    def sources_of(self, name):
        """The class, and the classes and traits that give it slots."""
        shape = self.shapes.get(name)
        return [name, *["TMixin"] * shape.trait, *self.sources_of(shape.superclass)] if shape else []

    def slots_of(self, name, side):
        return [slot for each in self.sources_of(name) for slot in self.shapes[each].slots[side]]

    def fit_values(self):
        for name, side in itertools.product(CLASSES, SIDES):
            old = self.values[name + side]
            self.values[name + side] = {slot: old.get(slot) for slot in self.slots_of(name, side)}

    # Code

    def statements(self, slots, depth=0):
        """The source, and the steps that running it takes."""
        sources, steps = [], []
        for _ in range(self.random.randint(2, 4 if depth else 8)):
            slot, number, kind = self.random.choice(slots), next(self.numbers), self.random.random()
            if kind < 0.25 and depth < 3:
                wrapper, times = self.random.choice(WRAPPERS)
                inner, inner_steps = self.statements(slots, depth + 1)
                source, more = wrapper.format(inner, depth=depth), inner_steps * times
            elif kind < 0.42:
                source, more = f"actor pause: {number}", [("pause", None, number)]
            elif kind < 0.65:
                source, more = f"{slot} := {number}", [("assigns", slot, number)]
            elif kind < 0.75:
                source = f"actor note: ({slot} := {number})"
                more = [("assigns", slot, number), ("note", None, number)]
            else:
                source, more = f"actor note: {slot}", [("reads", slot, None)]
            sources.append(source)
            steps += more
        return ". ".join(sources), steps

    def add_actors(self, count):
        starts, breakpoints = [], []
        for _ in range(count):
            name, side = self.random.choice(CLASSES), self.random.choice(["", "", " class"])
            kind = self.random.choice(["method", "method", "block", "block", "script", "accessor"])
            owner = name if kind == "script" else self.random.choice(self.sources_of(name))
            if not (slots := self.slots_of(owner, side)):
                continue
            selector, receiver = f"code{next(self.numbers)}", name if side else f"the{name}"
            source, steps = self.statements(slots)
            if kind == "accessor" and owner != "TMixin":
                source, steps = f"{selector} | ^ {slots[-1]}", [("reads", slots[-1], None)]
                block = (
                    f"[ :method | [ :actor | actor note: (method valueWithReceiver: {receiver}"
                    f" arguments: #()) ] ] value: {owner}{side} >> #{selector}"
                )
                is_kept = owner == name  # Nothing ties a stored method to one receiver.
            elif kind == "method":
                source, block = f"{selector}: actor | {source}", f"[ :actor | {receiver} {selector}: actor ]"
                selector, steps = f"{selector}:", [("pause", None, 0), *steps]
                source, is_kept = source.replace(" | ", " | actor pause: 0. ", 1), True
            elif kind == "script":
                ref = self.bench.workspace.run(receiver).session.value.ref
                script = Evaluation(f"{selector} := [ :actor | {source} ]", receiver=ref)
                assert self.bench.client.call(Run(script)).session.value
                source, block, is_kept = None, selector, True
            else:
                source, block, is_kept = (
                    f"{selector} | ^ [ :actor | {source} ]",
                    f"{receiver} {selector}",
                    True,
                )
            if not is_kept:
                continue
            if source:
                self.add_method(owner, side, source, slots)
                if self.random.random() < 0.3:
                    breakpoints.append(BreakpointSpec(owner, bool(side), selector, condition="false"))
            actor = Actor(f"actor{next(self.numbers)}", name + side, steps, {each: each for each in slots})
            starts.append((actor, block, kind))
        if self.through_files:
            self.load()
        assert all(each.verified for each in self.bench.client.call(SetBreakpoints("model", breakpoints)))
        for actor, block, kind in starts:
            self.bench.value(f"{actor.variable} := Actor new start: ({block})")
            self.actors.append(actor)
            if kind == "method" or self.random.random() < 0.5:
                self.advance(actor)

    def add_method(self, owner, side, source, slots):
        self.methods.append((owner, side, source, slots))
        if not self.through_files:
            self.bench.compile(owner + side, source)

    def advance(self, actor):
        """Up to its next pause, its end or its first access to a slot that is gone."""
        values, expected = self.values[actor.holder], []
        while actor.steps:
            action, slot, number = actor.steps.pop(0)
            slot = actor.names.get(slot)
            if action == "pause":
                actor.steps.insert(0, ("note", None, f"pause: {number}"))
                break
            if action == "note":
                expected.append(str(number))
            elif slot not in values:
                expected.append(f"{actor.holder} no longer has the slot {slot}")
                actor.steps.clear()
            elif action == "assigns":
                values[slot] = number
            else:
                expected.append(printed(values[slot]))
        else:
            expected.append("end")
            self.actors.remove(actor)
        notes = self.bench.value(f"{actor.variable} advance").strip("'").split("|")
        assert [each.partition(", which")[0] for each in notes if each] == expected

    def check(self):
        for name, side in itertools.product(CLASSES, SIDES):
            shown = self.bench.value(f"Actor show: {name if side else 'the' + name}").strip("'")
            expected = {slot: printed(value) for slot, value in self.values[name + side].items()}
            assert dict(each.split("=") for each in shown.split()) == expected
        if self.layout == "variable":
            assert self.bench.value("{ theLeaf at: 1. theLeaf at: 2. theLeaf size }") == "#(77 78 2)"

    # Reshaping

    def load(self):
        self.methods = [each for each in self.methods if set(each[3]) <= set(self.slots_of(*each[:2]))]
        for name, shape in self.shapes.items():
            methods = [
                f"{side} {source}".lstrip() for owner, side, source, _ in self.methods if owner == name
            ]
            keys = {"instVars": shape.slots[""], "classInstVars": shape.slots[" class"]}
            keys |= {"traits": "TMixin" * shape.trait}
            if shape.superclass:
                keys |= {"superclass": shape.superclass, "type": self.layout.replace("normal", "")}
            self.bench.put(name, *methods, kind="Class" if shape.superclass else "Trait", **keys)
        if self.bench.sync().drift:
            drift.keep_file(self.bench.syncer, *drift.find_drift(self.bench.syncer))
        assert self.bench.drift() == {}

    def define(self, name):
        shape = self.shapes[name]
        slots, class_slots = shape.slots.values()
        if shape.superclass and not shape.trait and self.layout == "normal" and self.random.random() < 0.5:
            listed = [" ".join(f"#{each}" for each in names) for names in (slots, class_slots)]
            self.bench.value(
                f"Smalltalk classInstaller make: [ :builder | builder name: #{name};"
                f" superclass: {shape.superclass}; slots: #( {listed[0]} ); classSlots: #( {listed[1]} );"
                " traitComposition: #(); package: 'P' ]"
            )
            return
        options = {"layout": self.layout} if shape.superclass else {"is_trait": True}
        traits = "TMixin" if shape.trait else None
        self.bench.client.call(
            DefineClass(
                ClassShape(name, shape.superclass, slots, class_slots, traits=traits, package="P", **options)
            )
        )

    def reshape(self):
        name, side = self.random.choice(list(self.shapes)), self.random.choice(["", "", " class"])
        changes = [self.add, self.add, self.remove, self.switch_superclass, self.switch_trait]
        changes += (
            [self.rename, self.rename, self.move, self.move] if self.through_files else [self.add_and_revert]
        )
        name = self.random.choice(changes)(name, side) or name
        self.random.shuffle(self.shapes[name].slots[side])
        self.fit_values()
        if self.through_files:
            self.methods = [each for each in self.methods if self.random.random() < 0.6]
            self.load()
        else:
            self.define(name)

    def add(self, name, side):
        """A removed slot may come back, in any class. Large counts pass the limits of short instructions."""
        names = self.new_names(
            self.random.choice([1, 1, 6, 14, 14, 260 if self.random.random() < 0.2 else 2])
        )
        if self.removed and self.removed[-1][1] == side:
            names.append(self.removed.pop()[0])
        self.shapes[name].slots[side][:0] = names

    def remove(self, name, side):
        slots = self.shapes[name].slots[side]
        self.removed += [(slots.pop(), side) for _ in range(min(len(slots), self.random.choice([1, 1, 12])))]

    def switch_superclass(self, *_):
        self.shapes["Middle"].superclass = "Other" if self.shapes["Middle"].superclass == "Base" else "Base"
        return "Middle"

    def switch_trait(self, *_):
        self.shapes["Middle"].trait ^= True
        return "Middle"

    def add_and_revert(self, name, side):
        slots = self.shapes[name].slots[side]
        slots[:0] = self.new_names(10)
        self.define(name)
        del slots[:10]
        self.bench.client.call(Revert(self.bench.changes()[0].id, force=True))

    def rename(self, name, side):
        slots = self.shapes[name].slots[side]
        if not slots:
            return
        old, [new] = slots.pop(), self.new_names(1)
        slots.append(new)
        self.bench.client.call(ExpectRename(name, new, old, bool(side)))
        for holder in (each + side for each in CLASSES if name in self.sources_of(each)):
            self.values[holder][new] = self.values[holder][old]
            for actor in (each for each in self.actors if each.holder == holder):
                actor.names = {written: new if now == old else now for written, now in actor.names.items()}

    def move(self, name, side):
        relatives = [
            each for each in self.shapes if each in self.sources_of(name) or name in self.sources_of(each)
        ]
        if self.shapes[name].slots[side] and relatives != [name]:
            relatives.remove(name)
            self.shapes[self.random.choice(relatives)].slots[side].append(self.shapes[name].slots[side].pop())


def printed(value):
    return "nil" if value is None else str(value)


@pytest.mark.parametrize("seed", SEEDS)
def test_old_code_uses_slots_by_name(bench, seed):
    world = World(bench, seed)
    try:
        for _ in range(RESHAPES):
            world.add_actors(4)
            world.reshape()
            world.check()
            for actor in [each for each in world.actors if world.random.random() < 0.7]:
                world.advance(actor)
            world.check()
        while world.actors:
            world.advance(world.actors[0])
        world.check()
    finally:
        bench.client.call(SetBreakpoints("model", []))
        for actor in world.actors:
            bench.value(f"{actor.variable} stop")
