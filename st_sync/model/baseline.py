"""What a project's baseline says, read from its file without running it.

That is enough to know which packages to load, and in which order, on any runtime. Where a baseline computes
something that this reading cannot follow, it answers "every package" rather than a guess.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from pharo_server.project import Project
from st_source.encoding import SourceError, decode_source
from st_source.files.reading import read_source_bytes
from st_source.syntax import nodes
from st_source.syntax.lexer import tokenize
from st_source.tonel.reader import TonelMethod, read_tonel
from st_sync.model.ci_spec import CiSpec, read_ci_spec

# The platform attributes that every supported Pharo has. What is under `pharo13.x` and the like depends on
# the image, so only Metacello loads it.
_EVERY_PHARO = {"common", "squeakCommon", "pharo"}
_SUPPORTED_PHARO = re.compile(r"pharo(1[2-9]|[2-9]\d)")
_PROJECTS = {"baseline:", "baseline:with:", "configuration:with:", "project:with:", "project:copyFrom:with:"}
_DECLARATIONS = {
    *_PROJECTS,
    "package:",
    "package:with:",
    "package:overrides:",
    "group:with:",
    "group:overrides:",
}
_ELSEWHERE = {"import:", "import:provides:", "repository:", "repositories:", "file:"}
_REFERENCES = {"requires:", "includes:"}


class Baseline(Struct):
    """`name` is without `BaselineOf`. `dependencies` maps each outside project to its declaration."""

    name: str
    path: Path
    requirements: dict[str, list[str]] = field(default_factory=dict)
    groups: dict[str, list[str]] = field(default_factory=dict)
    dependencies: dict[str, str] = field(default_factory=dict)
    is_understood: bool = True
    do_its: list[tuple[str, str | None, str]] = field(default_factory=list)
    """Each `preLoadDoIt:` or `postLoadDoIt:`, the package that it is for if any, and its selector."""
    ci_groups: list[str] = field(default_factory=list)
    """Those that the project's `.smalltalk.ston` loads."""
    declared: set[str] = field(default_factory=set)
    """Its packages, groups and projects, those for other platforms included."""
    looks_elsewhere: bool = False
    """It imports names from another project, or says where a package is."""
    is_atomic: bool = False
    """Metacello loads its packages together, not one by one."""
    code: str = ""
    """A hash of its methods, without their comments and layout."""
    do_it_code: str = ""
    """The same for its do-its and all of its methods that they may send. Empty if it has none."""

    def start_groups(self) -> list[str]:
        """What a start loads: what CI does, or else the default group and the tests. Empty for all."""
        if self.ci_groups:
            return self.ci_groups
        if "default" not in self.groups:
            return []
        return ["default", *(each for each in self.groups if each.lower() in ("tests", "test"))]

    def packages(self) -> list[str] | None:
        """The project's packages that a start loads, each after those that it requires. None for all."""
        if not (self.is_understood and self.requirements):
            return None
        wanted = self._wanted()
        return [each for each in self.loading_order() if each in wanted]

    def loading_order(self) -> list[str]:
        """All of its packages as Metacello loads them, whatever the groups: as declared, but required ones
        first.
        """
        return [each for each in self._with_requirements(self.requirements) if each in self.requirements]

    def needed_dependencies(self) -> list[str]:
        wanted = self._wanted() if self.is_understood else self.dependencies
        return [each for each in wanted if each in self.dependencies]

    def unknown_names(self) -> list[str]:
        """What a start is to load, and the baseline does not declare."""
        if not self.is_understood or self.looks_elsewhere:
            return []
        return [each for each in self._wanted() if each not in self.declared]

    def packages_of(self, groups: list[str]) -> list[str]:
        return [each for each in self._with_requirements(groups) if each in self.requirements]

    def local_repositories(self) -> list[str]:
        found = (
            re.search(r"'(tonel://[^']*)'", self.dependencies[each]) for each in self.needed_dependencies()
        )
        return [each[1] for each in found if each]

    def _wanted(self) -> list[str]:
        everything = [*self.dependencies, *self.requirements]
        names = []
        for name in self.start_groups() or everything:
            # Metacello has these two groups even where the baseline does not declare them.
            names += everything if name in ("ALL", "default") and name not in self.groups else [name]
        return self._with_requirements(names)

    def _with_requirements(self, names: Iterable[str]) -> list[str]:
        seen: set[str] = set()
        ordered: list[str] = []

        def visit(name: str) -> None:
            if name not in seen:
                seen.add(name)
                for each in (*self.groups.get(name, ()), *self.requirements.get(name, ())):
                    visit(each)
                ordered.append(name)

        for each in names:
            visit(each)
        return ordered


def baseline_of(project: Project) -> Baseline | None:
    return read_baseline(project.sources, read_ci_spec(project.folder))


def read_baseline(sources: Path, spec: CiSpec | None) -> Baseline | None:
    """The baseline among the packages in `sources`.

    Of several, it is the one that the CI spec loads, or else the one that is named like the project.
    """
    files = [each / f"{each.name}.class.st" for each in sorted(sources.glob("BaselineOf?*"))]
    files = [each for each in files if each.is_file()]
    ci_groups = spec.groups if spec else {}
    files = [each for each in files if each.parent.name.removeprefix("BaselineOf") in ci_groups] or files
    if len(files) > 1:
        folders = {_plain(each.name) for each in (sources, sources.parent)}
        files = [each for each in files if _plain(each.parent.name.removeprefix("BaselineOf")) in folders]
    try:
        baseline = _read(files[0], read_source_bytes(files[0])) if files else None
    except SourceError:
        baseline = Baseline(files[0].parent.name.removeprefix("BaselineOf"), files[0], is_understood=False)
    except OSError:
        return None
    return baseline and replace(baseline, ci_groups=ci_groups.get(baseline.name, []))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


@lru_cache(maxsize=8)
def _read(path: Path, data: bytes) -> Baseline:
    baseline = Baseline(path.parent.name.removeprefix("BaselineOf"), path)
    try:
        file = read_tonel(decode_source(data))
    except SourceError:
        baseline.is_understood = False
        return baseline
    methods = {each.selector: each.parse() for each in file.methods if not each.is_class_side}
    if file.errors or any(each.errors for each in methods.values()):
        baseline.is_understood = False
    reader = _Reader(baseline, methods, file.text)
    for method in methods.values():
        if any(each.selector == "baseline" for each in method.pragmas):
            reader.read(method, None)
    baseline.is_atomic = any(_sets_atomic(node) for each in methods.values() for node in nodes.walk(each))
    baseline.declared = {name for each in methods.values() for name in _declared_in(each)}
    baseline.code = _hash_of_tokens([each.source for each in file.methods])
    if baseline.do_its:
        reached = _reached_from({selector for _, _, selector in baseline.do_its}, file.methods)
        baseline.do_it_code = _hash_of_tokens(
            [*map(str, baseline.do_its), *(each.source for each in reached)]
        )
    return baseline


def _sets_atomic(node: nodes.Node) -> bool:
    match node:
        case nodes.Message(selector="loadType:", arguments=[nodes.Literal(value="atomic")]):
            return True
    return False


def _declared_in(method: nodes.Method) -> Iterator[str]:
    for node in nodes.walk(method):
        if isinstance(node, nodes.Message) and node.selector in _DECLARATIONS:
            literals = (each for each in nodes.walk(node.arguments[0]) if isinstance(each, nodes.Literal))
            yield from (str(each.value) for each in literals)


def _reached_from(selectors: set[str], methods: list[TonelMethod]) -> list[TonelMethod]:
    while True:
        reached = [each for each in methods if each.selector in selectors]
        sends = (node for each in reached for node in nodes.walk(each.parse()))
        sent = {each.selector for each in sends if isinstance(each, nodes.Message)}
        if sent <= selectors:
            return reached
        selectors = selectors | sent


def _hash_of_tokens(sources: list[str]) -> str:
    words = [[each[token.start : token.end] for token in tokenize(each)[0]] for each in sources]
    return hashlib.sha256(str(words).encode()).hexdigest()


class _Reader:
    def __init__(self, baseline: Baseline, methods: dict[str, nodes.Method], text: str) -> None:
        self._baseline = baseline
        self._methods = methods
        self._text = text
        self._entered: set[str] = set()

    def read(self, node: nodes.Node, package: str | None) -> None:
        """`package` is the one whose `with:` block holds `node`."""
        if not isinstance(node, nodes.Message):
            for child in node.children():
                self.read(child, package)
            return
        self.read(node.receiver, package)
        selector, arguments = node.selector, node.arguments
        if _is_self(node.receiver) and selector in self._methods:
            self._enter(selector, package)
        elif selector == "for:do:":
            self._read_section(self._names(arguments[0]), arguments[1], package)
        elif selector in ("package:", "package:with:"):
            for name in self._names(arguments[0]):
                self._baseline.requirements.setdefault(name, [])
                self.read(arguments[-1], name)
        elif selector in ("group:with:", "group:overrides:"):
            for name in self._names(arguments[0]):
                self._baseline.groups.setdefault(name, []).extend(self._names(arguments[1]))
        elif selector in _PROJECTS:
            for name in self._names(arguments[0]):
                self._baseline.dependencies[name] = " ".join(self._text[node.parts[0][0] : node.end].split())
        elif selector in ("preLoadDoIt:", "postLoadDoIt:"):
            self._baseline.do_its += [(selector, package, each) for each in self._names(arguments[0])]
        elif selector in _ELSEWHERE:
            self._baseline.looks_elsewhere = True
        elif selector in _REFERENCES and package is not None:
            self._baseline.requirements[package] += self._names(arguments[0])
        else:
            for each in arguments:
                self.read(each, package)

    def _enter(self, selector: str, package: str | None) -> None:
        if selector not in self._entered:
            self._entered.add(selector)
            self.read(self._methods[selector], package)
            self._entered.remove(selector)

    def _read_section(self, attributes: list[str], block: nodes.Node, package: str | None) -> None:
        if _EVERY_PHARO.intersection(attributes):
            self.read(block, package)
        elif any(map(_SUPPORTED_PHARO.match, attributes)) and len(attributes) > 1:
            self.read(block, package)  # A list of versions means "the recent ones".

    def _names(self, node: nodes.Node) -> list[str]:
        if isinstance(node, nodes.Literal) and node.kind in ("string", "symbol"):
            return [str(node.value)]
        if isinstance(node, nodes.LiteralArray | nodes.BraceArray):
            return [name for each in node.children() for name in self._names(each)]
        self._baseline.is_understood = False
        return []


def _is_self(node: nodes.Node) -> bool:
    target = node.target if isinstance(node, nodes.CascadeReceiver) else node
    return isinstance(target, nodes.Variable) and target.name == "self"
