"""Which methods to measure, and where their counts belong in the files."""

import re
from collections.abc import Callable

from pharo_server.errors import StliveError
from pharo_server.wire.messages.coverage import Counted, CountedMethod, Measure
from st_ops.coverage.model import Coverage, CoverageWanted, MethodCoverage, Part
from st_ops.image import Image
from st_ops.testing.targets import matcher
from st_source.syntax.nodes import Block, walk
from st_source.tonel.objections import package_and_tag
from st_sync.model import stamps
from st_sync.model.ci_spec import read_ci_spec
from st_sync.model.sources import Definition

_NO_PRODUCT = re.compile(r"BaselineOf.*|(.*-)?Tests?(-.*)?|.*[a-z]Tests")


class Measurement:
    """It holds the files as they were when the run began."""

    def __init__(self, image: Image, wanted: CoverageWanted) -> None:
        sources = image.syncer.sources
        with image.syncer.lock:
            files = [sources.get(each) for each in sorted(stamps.scan(sources.folder))]
        methods = [each for file in files for each in file.definitions.values() if each.method]
        is_wanted = _named(wanted.of, methods) if wanted.of else _by_default(image)
        self._places = {each.key: each for each in methods if is_wanted(each)}
        self.request = Measure(list(self._places), with_tests=bool(wanted.of), by_test=wanted.by_test)

    def coverage_from(self, counted: Counted) -> Coverage:
        coverage = Coverage([], counted.by_test if self.request.by_test else None, [])
        number = 0
        for each in counted.methods:
            place = self._places[each.key]
            if place.method and place.method.source == each.source:
                coverage.methods.append(_placed(place, each, number))
            else:
                coverage.unmeasured.append(each.key)
            number += len(each.statements)
        return coverage


def _class_of(place: Definition) -> str:
    return place.method.class_name if place.method else ""


def _named(names: list[str], methods: list[Definition]) -> Callable[[Definition], bool]:
    known = {name for each in methods for name in (each.source.package, _class_of(each))}
    meant: set[str] = set()
    for name in names:
        if not (found := set(filter(matcher(name), known))):
            raise StliveError(
                "not_found", f"{name} is no package or class with methods in the files. Check the name."
            )
        meant |= found
    return lambda each: each.source.package in meant or _class_of(each) in meant


def _by_default(image: Image) -> Callable[[Definition], bool]:
    """What the CI spec names, or else all but baselines, manifests and packages of tests."""
    spec = read_ci_spec(image.project.folder)
    if spec is not None and (named := spec.coverage) is not None:
        return lambda each: named.has(_class_of(each), each.source.package, _category_of(each))
    return lambda each: not (_NO_PRODUCT.fullmatch(each.source.package) or _is_manifest(each))


def _category_of(place: Definition) -> str:
    package, head = place.source.package, place.source.file and place.source.file.definition
    tag = package_and_tag(head, package)[1] if head else None
    return f"{package}-{tag}" if tag else package


def _is_manifest(place: Definition) -> bool:
    head = place.source.file and place.source.file.definition
    return bool(head and head.superclass == "PackageManifest")


def _placed(place: Definition, counted: CountedMethod, first_number: int) -> MethodCoverage:
    method, lines = place.method, place.source.lines
    assert method is not None

    def part(span: tuple[int, int], count: int, number: int) -> Part:
        (line, column), (end_line, end_column) = map(lines.position, span)
        return Part(line + 1, column + 1, end_line + 1, end_column + 1, count, number)

    pattern = method.pattern_start, method.pattern_end
    statements = [
        (method.file_span(first, last) if last else pattern, count, number)
        for number, (first, last, count) in enumerate(counted.statements, first_number)
    ]
    blocks = []
    for node in sorted(
        (e for e in walk(method.parse()) if isinstance(e, Block)), key=lambda each: each.start
    ):
        if inner := next((each for each in statements if node.start < each[0][0] < node.end), None):
            blocks.append(part((node.start, node.end), *inner[1:]))
    return MethodCoverage(
        label=place.key,
        class_name=method.class_name,
        package=place.source.package,
        path=place.source.full_path,
        line=lines.position(method.pattern_start)[0] + 1,
        statements=[part(*each) for each in statements],
        blocks=blocks,
    )
