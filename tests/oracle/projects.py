"""Random projects that Pharo can load, and random edits of them."""

import copy
import re
from dataclasses import dataclass, field
from itertools import pairwise

from tests.sync.bench import method, tonel

PACKAGES = ("P", "Q", "R")
"""Each requires the one before it."""
NAMES = [f"Z{letter}" for letter in "abcdefghij"]
VARIABLES = {
    "instVars": ["a", "b", "c", "d", "e"],
    "classInstVars": ["x", "y", "z"],
    "classVars": ["K1", "K2", "K3"],
}
SELECTORS = ["m1", "m2", "m3", "m4"]
LIBRARY_CLASS, LIBRARY_SELECTOR = "Bag", "sortedCounts"


@dataclass
class Use:
    trait: str
    excluded: str | None = None
    aliased: str | None = None

    def __str__(self):
        text = self.trait + (f" @ {{#n{self.aliased}->#{self.aliased}}}" if self.aliased else "")
        return text + (f" - {{#{self.excluded}}}" if self.excluded else "")


@dataclass
class Definition:
    kind: str
    """class, trait or pool"""
    package: str
    superclass: str | None = None
    variables: dict = field(default_factory=lambda: {side: [] for side in VARIABLES})
    pools: list = field(default_factory=list)
    uses: list = field(default_factory=list)
    methods: dict = field(default_factory=dict)
    """Bodies by (class side, selector)."""
    comment: str | None = None

    @property
    def parents(self):
        """Those that it has slots from."""
        return [*filter(None, [self.superclass]), *(each.trait for each in self.uses)]


class Project:
    def __init__(self, chance):
        self.chance = chance
        self.classes = {}
        self.extensions = {}
        """Bodies by (package, class, class side, selector)."""

    def change(self, count, edits):
        """Makes that many of the edits, and answers their names."""
        made = []
        while len(made) < count:
            before = copy.deepcopy((self.classes, self.extensions))
            edit = self.chance.choice(edits)
            try:
                edit(self)
                is_good = self._is_loadable() and (self.classes, self.extensions) != before
            except IndexError:  # nothing to choose from
                is_good = False
            if is_good:
                made.append(edit.__name__)
            else:
                self.classes, self.extensions = before
        return made

    def files(self):
        chain = "package: 'P'" + "".join(
            f"; package: '{b}' with: [ spec requires: '{a}' ]" for a, b in pairwise(PACKAGES)
        )
        baseline = f"baseline: spec | <baseline> spec for: #common do: [ spec {chain} ]"
        files = {
            f"{each}/package.st": f"Package {{ #name : '{each}' }}\n" for each in (*PACKAGES, "BaselineOfZ")
        }
        files["BaselineOfZ/BaselineOfZ.class.st"] = tonel(
            "BaselineOfZ", baseline, package="BaselineOfZ", superclass="BaselineOf"
        )
        files[".properties"] = "{\n\t#format : #tonel\n}\n"
        for name, each in self.classes.items():
            files[f"{each.package}/{name}.{'trait' if each.kind == 'trait' else 'class'}.st"] = _tonel(
                name, each
            )
        for (package, name, is_class_side, selector), body in sorted(self.extensions.items()):
            path = f"{package}/{name}.extension.st"
            text = method(name + " class" * is_class_side, f"{selector} | {body}", f"*{package}")
            files[path] = files.get(path, f"Extension {{ #name : '{name}' }}\n") + text
        return files

    # Choosing

    def pick(self, *kinds):
        return self.chance.choice(
            [name for name, each in self.classes.items() if not kinds or each.kind in kinds]
        )

    def some(self, *kinds):
        return self.classes[self.pick(*kinds)]

    def free_name(self):
        return self.chance.choice([each for each in NAMES if each not in self.classes])

    def variable(self):
        """A class, a side, and a variable that the class has there."""
        return self.chance.choice(
            [
                (name, side, v)
                for name, each in self.classes.items()
                for side in VARIABLES
                for v in each.variables[side]
            ]
        )

    def body(self, name, is_class_side, selector):
        """Mostly of names that are in scope. The others may come into it later."""
        side = "classInstVars" if is_class_side else "instVars"
        visible = [
            v for each in self.ancestry(name) for v in (*each.variables[side], *each.variables["classVars"])
        ]
        visible += [
            v
            for each in self.ancestry(name)
            for pool in each.pools
            for v in self.classes[pool].variables["classVars"]
        ]
        later = [each for each in SELECTORS if each > selector]
        choose = self.chance.choice
        return choose(
            [
                f"^ {self.chance.randrange(1000)}",
                f"^ {choose(VARIABLES[side] + VARIABLES['classVars'])}",
                f"^ {choose([*self.classes, *self.classes, *NAMES])} name",
                choose(["^ super {}", "^ [ super {} ] value"]).format(selector),
                *(f"^ self {each}" for each in later[:1]),
                *(form.format(choose(visible)) for form in ("^ {}", "^ {}", "^ [ {} ] value") if visible),
            ]
        )

    def ancestry(self, name, depth=0):
        """With repeats, if a trait is reached twice."""
        if depth > len(NAMES):
            raise IndexError("a circle")
        found = self.classes.get(name)
        return (
            [found, *(e for each in found.parents for e in self.ancestry(each, depth + 1))] if found else []
        )

    def rewrite(self, old, new):
        """In every method, or as a careless author would, in none."""
        if self.chance.random() < 0.7:
            for bodies in (self.extensions, *(each.methods for each in self.classes.values())):
                bodies.update({key: re.sub(rf"\b{old}\b", new, body) for key, body in bodies.items()})

    def _is_loadable(self):
        for name, each in self.classes.items():
            needed = [*each.parents, *each.pools]
            if any(self.classes[other].package > each.package for other in needed):
                return False
            family = self.ancestry(name)
            pools = [self.classes[pool] for member in family for pool in member.pools]
            names = [v for member in family + pools for side in VARIABLES for v in member.variables[side]]
            if len(names) != len(set(names)) or len(family) != len(set(map(id, family))):
                return False
            if (
                each.variables["classVars"]
                if each.kind == "trait"
                else each.kind == "pool" and each.variables["instVars"]
            ):
                return False
            for use in each.uses:
                # What Metacello makes of this depends on the order in which it compiles the two methods.
                if each.kind == "trait" and (False, use.aliased) in each.methods:
                    return False
                if any(
                    s and (False, s) not in self.classes[use.trait].methods
                    for s in (use.aliased, use.excluded)
                ):
                    return False
                # Metacello's own load breaks both the alias and a class of a later package that it names.
                trait = self.classes[use.trait]
                named = re.findall(r"Z\w", str(trait.methods.get((False, use.aliased), "")))
                if any(e in self.classes and self.classes[e].package > trait.package for e in named):
                    return False
                # Metacello may refuse this, and we flag it: see `alias_order.py`.
                rivals = [self.classes[e.trait] for e in each.uses if e.trait < use.trait]
                if any(
                    (False, use.aliased) in e.methods and e.package == trait.package == each.package
                    for e in rivals
                ):
                    return False
        return all(
            name == LIBRARY_CLASS or self.classes[name].package < package
            for package, name, *_ in self.extensions
        )


def _tonel(name, each):
    methods = [
        f"{'class ' * side}{selector} | {body}" for (side, selector), body in sorted(each.methods.items())
    ]
    keys = dict(each.variables, pools=each.pools)
    if each.uses:
        keys["traits"] = " + ".join(f"({use})" if " " in str(use) else str(use) for use in each.uses)
        keys["classTraits"] = " + ".join(f"{use.trait} classTrait" for use in each.uses)
    if each.kind != "trait":
        keys["superclass"] = each.superclass or ("SharedPool" if each.kind == "pool" else "Object")
    kind = "Trait" if each.kind == "trait" else "Class"
    return tonel(name, *methods, kind=kind, package=each.package, comment=each.comment, **keys)


# The edits. One that leaves a project that cannot load is taken back.


def add_class(project):
    kind = project.chance.choice(["class"] * 4 + ["trait"] * 2 + ["pool"])
    new = Definition(kind, project.chance.choice(("P", *PACKAGES)))
    if (
        kind == "class"
        and project.chance.random() < 0.7
        and any(e.kind == kind for e in project.classes.values())
    ):
        new.superclass = project.pick("class")
    project.classes[project.free_name()] = new


def remove_class(project):
    name = project.pick()
    gone = project.classes.pop(name)
    for each in project.classes.values():
        each.superclass = gone.superclass if each.superclass == name else each.superclass
        each.pools = [pool for pool in each.pools if pool != name]
        each.uses = [use for use in each.uses if use.trait != name]
    project.extensions = {key: body for key, body in project.extensions.items() if key[1] != name}


def rename_class(project):
    old, new = project.pick(), project.free_name()
    project.classes[new] = project.classes.pop(old)
    for each in project.classes.values():
        each.superclass = new if each.superclass == old else each.superclass
        each.pools = [new if pool == old else pool for pool in each.pools]
        for use in each.uses:
            use.trait = new if use.trait == old else use.trait
    project.extensions = {
        (k[0], new if k[1] == old else k[1], *k[2:]): v for k, v in project.extensions.items()
    }
    project.rewrite(old, new)


def change_superclass(project):
    project.some("class").superclass = project.pick("class") if project.chance.random() < 0.8 else None


def move_class(project):
    project.some().package = project.chance.choice(PACKAGES)


def change_comment(project):
    project.some().comment = project.chance.choice([None, "I am one.", "I am another."])


def add_variable(project):
    side = project.chance.choice(["instVars", *VARIABLES])
    names = project.some().variables[side]
    names.insert(project.chance.randint(0, len(names)), project.chance.choice(VARIABLES[side]))


def remove_variable(project):
    name, side, variable = project.variable()
    project.classes[name].variables[side].remove(variable)


def reorder_slots(project):
    project.chance.shuffle(project.some().variables[project.chance.choice(["instVars", "classInstVars"])])


def rename_variable(project):
    name, side, old = project.variable()
    names, new = project.classes[name].variables[side], project.chance.choice(VARIABLES[side])
    names[names.index(old)] = new
    project.rewrite(old, new)


def pull_up(project):
    """From every class below that has it."""
    name, side, variable = project.variable()
    home = project.classes[project.chance.choice(project.classes[name].parents + project.classes[name].pools)]
    for other, each in project.classes.items():
        if other == name or any(member is home for member in project.ancestry(other)):
            each.variables[side] = [v for v in each.variables[side] if v != variable]
    home.variables[side].append(variable)


def push_down(project):
    name, side, variable = project.variable()
    heirs = [each for each in project.classes.values() if name in each.parents + each.pools]
    project.classes[name].variables[side].remove(variable)
    first = project.chance.choice(heirs)
    for each in heirs:
        if each is first or project.chance.random() < 0.5:
            each.variables[side].append(variable)


def toggle_pool(project):
    pools, pool = project.some("class").pools, project.pick("pool")
    pools.remove(pool) if pool in pools else pools.append(pool)


def toggle_trait(project):
    user, trait = project.some("class", "trait"), project.pick("trait")
    others = [each for each in user.uses if each.trait != trait]
    user.uses = others if others != user.uses else [*others, Use(trait)]


def alias_or_exclude(project):
    use = project.chance.choice([use for each in project.classes.values() for use in each.uses])
    offered = [None, *(selector for side, selector in project.classes[use.trait].methods if not side)]
    use.aliased, use.excluded = project.chance.choice(offered), project.chance.choice(offered)


def put_method(project):
    name, key = project.pick(), (project.chance.random() < 0.3, project.chance.choice(SELECTORS))
    project.classes[name].methods[key] = project.body(name, *key)


def remove_method(project):
    methods = project.some().methods
    del methods[project.chance.choice(list(methods))]


def put_extension(project):
    """Perhaps over a method of an earlier package, or of the library."""
    chance = project.chance
    if chance.random() < 0.3:
        name, side, selector = LIBRARY_CLASS, False, chance.choice([LIBRARY_SELECTOR, "m1"])
        body = f"^ {project.pick()} name"
    else:
        name, side, selector = project.pick("class"), chance.random() < 0.3, chance.choice(SELECTORS)
        body = project.body(name, side, selector)
    project.extensions[chance.choice(PACKAGES), name, side, selector] = body


def remove_extension(project):
    del project.extensions[project.chance.choice(list(project.extensions))]


EDITS = [
    *[put_method] * 6,
    *[add_variable, add_class] * 3,
    *[put_extension, toggle_trait, pull_up, push_down, toggle_pool, alias_or_exclude] * 2,
    *[remove_class, rename_class, change_superclass, move_class, change_comment],
    *[remove_variable, reorder_slots, rename_variable, remove_method, remove_extension],
]
SHAPE_EDITS = [
    *[add_variable] * 4,
    *[add_class, pull_up, push_down, change_superclass, toggle_trait] * 2,
    *[toggle_pool, remove_class, rename_class, remove_variable, reorder_slots, rename_variable],
]
