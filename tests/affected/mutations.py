"""Random edits of any Tonel project, of each kind that selection has to get right."""

import re
from typing import NamedTuple

from st_source.tonel.reader import read_tonel
from tests.affected import zoo
from tests.sync.bench import extension, method, tonel

FAILS = "^ Error signal: 'seeded'"
OF_THE_LIBRARY = [
    "printOn: out",
    "= other",
    "hash",
    "initialize",
    "copy",
    "yourself",
    "isString",
    "class new",
]
BELOW = {
    "Object": ["Array", "ByteString", "SmallInteger"],
    "Number": ["SmallInteger", "Float", "Fraction"],
    "Collection": ["Array", "OrderedCollection"],
    "SequenceableCollection": ["Array", "ByteString"],
    "String": ["ByteString", "ByteSymbol"],
    "Integer": ["SmallInteger"],
}


class Mutation(NamedTuple):
    kind: str
    what: str
    texts: dict


def pattern_of(each):
    return "class " * each.is_class_side + " ".join(each.text[each.pattern_start : each.pattern_end].split())


class Mutator:
    """With `beside_the_zoo`, it edits the zoo only as `zoo.EDITS` does."""

    def __init__(self, rig, *, beside_the_zoo):
        self.rig = rig
        paths = sorted(each.relative_to(rig.sources).as_posix() for each in rig.sources.glob("*/*.*.st"))
        paths = [
            e for e in paths if not e.startswith(("BaselineOf", "Zoo") if beside_the_zoo else "BaselineOf")
        ]
        self.files = {path: read_tonel(rig.read(path)) for path in paths}
        self.classes = {f.definition.name: p for p, f in self.files.items() if f.definition.kind == "Class"}
        self.defined = {f.definition.name for f in self.files.values() if f.definition.kind != "Extension"}
        self.methods = [
            (path, each)
            for path, file in self.files.items()
            for each in file.methods
            if pattern_of(each) != "class initialize"
        ]

    def draw(self, random):
        kinds = [
            *[self.body] * 3,
            self.removal,
            self.override,
            self.library_override,
            self.shape,
            self.trait,
            self.pool,
            self.extension,
            *[self.planted] * 2,
        ]
        while (found := random.choice(kinds)(random)) is None:
            pass
        return found

    def planted(self, random):
        name, edit = random.choice(list(zoo.EDITS.items()))
        return Mutation(f"planted {edit.kind}", name, {edit.path: edit.applied_to(self.rig.read(edit.path))})

    def body(self, random, among=None, kind="method"):
        path, each = random.choice(among or self.methods)
        text = f"{each.text[: each.body_start]} {FAILS}{each.text[each.body_end :]}"
        return Mutation(kind, repr(each), {path: text})

    def removal(self, random):
        path, each = random.choice(self.methods)
        return Mutation("removed method", repr(each), {path: each.text[: each.start] + each.text[each.end :]})

    def override(self, random):
        name, pattern = self._inherited(random)
        return pattern and self._adding("new override", name, pattern)

    def library_override(self, random):
        name, pattern = random.choice(sorted(self.classes)), random.choice(OF_THE_LIBRARY)
        return (
            None if self._defines(name, pattern) else self._adding("override of the library's", name, pattern)
        )

    def shape(self, random):
        name = random.choice(sorted(self.classes))
        path = self.classes[name]
        text, head = self.files[path].text, self.files[path].definition
        definition = text[head.span[0] : head.span[1]]
        if head.slots and random.random() < 0.6:
            slot = random.choice(head.slots).definition
            edited = definition.replace(f"'{slot}'", f"'{slot}Seeded', 'seeded{name}'")
        elif head.superclass in self.classes:
            above = self.files[self.classes[head.superclass]].definition.superclass
            edited = re.sub(r"#superclass : [#']?\w+'?", f"#superclass : '{above}'", definition)
        else:
            return None
        return Mutation("class shape", name, {path: text.replace(definition, edited)})

    def trait(self, random):
        name, pattern = self._inherited(random)
        if not pattern or pattern.startswith("class ") or self.files[self.classes[name]].definition.traits:
            return None
        return self._using("trait", name, "#traits : 'Seeded'", f"{pattern} | {FAILS}", kind="Trait")

    def pool(self, random):
        """Its variable hides a class that the user of the pool names."""
        name = random.choice(sorted(self.classes))
        file = self.files[self.classes[name]]
        bodies = " ".join(each.source for each in file.methods)
        named = sorted(set(re.findall(r"\b[A-Z]\w+\b", bodies)) & self.classes.keys() - {name})
        if file.definition.pools or not named:
            return None
        keys = {"superclass": "SharedPool", "classVars": [random.choice(named)]}
        return self._using("pool", name, "#pools : [ 'Seeded' ]", **keys)

    def extension(self, random):
        found = [(path, each) for path, each in self.methods if each.class_name not in self.defined]
        if not found or random.random() < 0.5:
            return (found and self.body(random, found, "extension")) or None
        path, each = random.choice(found)
        below = random.choice(BELOW.get(each.class_name, [None]))
        if (
            below is None
            or each.is_class_side
            or any(p.endswith(f"/{below}.extension.st") for p in self.files)
        ):
            return None
        package = path.partition("/")[0]
        text = extension(below, f"{pattern_of(each)} | {FAILS}", package=package)
        return Mutation("extension", f"{below}>>{each.selector}", {f"{package}/{below}.extension.st": text})

    def _defines(self, name, pattern):
        wanted = read_tonel(self._method(name, pattern)).methods[0]
        return any(
            (each.class_name, each.is_class_side, each.selector)
            == (name, wanted.is_class_side, wanted.selector)
            for _, each in self.methods
        )

    def _inherited(self, random):
        name = above = random.choice(sorted(self.classes))
        patterns = []
        while (above := self.files[self.classes[above]].definition.superclass) in self.classes:
            patterns += [pattern_of(each) for _, each in self.methods if each.class_name == above]
        pattern = random.choice(patterns or [None])
        return name, None if pattern is None or self._defines(name, pattern) else pattern

    def _method(self, name, pattern):
        side = " class" * pattern.startswith("class ")
        return f"Extension {{ #name : '{name}' }}\n" + method(
            name + side, f"{pattern.removeprefix('class ')} | {FAILS}"
        )

    def _adding(self, kind, name, pattern):
        path = self.classes[name]
        text = self.files[path].text + self._method(name, pattern).partition("\n")[2]
        return Mutation(kind, f"{name}>>{pattern}", {path: text})

    def _using(self, what, name, key, *methods, **keys):
        path = self.classes[name]
        package = path.partition("/")[0]
        text = re.sub(r"(#superclass : [#']?\w+'?,)", rf"\1 {key},", self.files[path].text, count=1)
        new = f"{package}/Seeded.{keys.get('kind', 'Class').lower()}.st"
        return Mutation(what, name, {path: text, new: tonel("Seeded", *methods, package=package, **keys)})
