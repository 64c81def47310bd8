"""Coverage as JSON for an editor, file by file."""

from typing import Literal

from msgspec import Struct

from st_ops.coverage.model import Coverage, MethodCoverage, Part
from st_ops.coverage.summary import grouped, line_counts, sums_of


class PartResult(Struct, rename="camel", omit_defaults=True):
    """See `Part`. A statement's `branches` are the blocks that lie directly in it."""

    line: int
    column: int
    end_line: int
    end_column: int
    count: int
    number: int
    branches: list["PartResult"] = []


class MethodResult(Struct):
    """`number` is its first statement's."""

    label: str
    line: int
    count: int
    number: int


class LineResult(Struct):
    """`partial`: something on it ran, and a statement or block that begins on it did not."""

    line: int
    state: Literal["covered", "partial", "missed"]


class FileResult(Struct):
    """`tests` has, for each test that ran any of the statements, their numbers."""

    path: str
    methods: list[MethodResult]
    statements: list[PartResult]
    lines: list[LineResult]
    tests: dict[str, list[int]]


class CoverageResult(Struct):
    summary: str
    files: list[FileResult]


def coverage_result(coverage: Coverage) -> CoverageResult:
    files = [_file(path, methods) for path, methods in grouped(coverage.methods, lambda e: e.path).items()]
    homes = {each.number: file for file in files for each in file.statements}
    for test, numbers in (coverage.by_test or {}).items():
        for number in filter(homes.__contains__, numbers):
            homes[number].tests.setdefault(test, []).append(number)
    return CoverageResult(str(sums_of(coverage.methods)), files)


def _file(path: str, methods: list[MethodCoverage]) -> FileResult:
    statements = {each.number: _part(each) for method in methods for each in method.statements}
    for method in methods:
        for block in method.blocks:
            statements[method.statement_around(block).number].branches.append(_part(block))
    gaps = {
        each.line for method in methods for each in (*method.statements, *method.blocks) if not each.count
    }
    return FileResult(
        path,
        [MethodResult(each.label, each.line, each.count, each.statements[0].number) for each in methods],
        list(statements.values()),
        [
            LineResult(line, "missed" if not count else "partial" if line in gaps else "covered")
            for (_, line), count in sorted(line_counts(methods).items())
        ],
        {},
    )


def _part(part: Part) -> PartResult:
    return PartResult(part.line, part.column, part.end_line, part.end_column, part.count, part.number)
