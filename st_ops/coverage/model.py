"""The coverage of one run, by places in the files."""

from msgspec import Struct
from msgspec.structs import replace


class CoverageWanted(Struct):
    """`of` are packages, classes or patterns. `fail_under` is a percentage of lines."""

    of: list[str] = []
    by_test: bool = False
    fail_under: float | None = None


class Part(Struct, array_like=True):
    """A statement, or a block. Lines count from 1, and columns from 1 in UTF-16 units.

    `number` is the statement's in the whole run. A block has its first statement's count and number.
    """

    line: int
    column: int
    end_line: int
    end_column: int
    count: int
    number: int


class MethodCoverage(Struct):
    """A method without statements has its pattern as the only one."""

    label: str
    class_name: str
    package: str
    path: str
    line: int
    statements: list[Part]
    blocks: list[Part]

    @property
    def count(self) -> int:
        return self.statements[0].count

    def statement_around(self, block: Part) -> Part:
        start = block.line, block.column
        around = [e for e in self.statements if (e.line, e.column) <= start < (e.end_line, e.end_column)]
        return around[-1] if around else self.statements[0]

    def lines(self) -> dict[int, int]:
        """Each line on which a statement begins, with the highest count among those."""
        counts: dict[int, int] = {}
        for each in self.statements:
            counts[each.line] = max(each.count, counts.get(each.line, 0))
        return counts


class Coverage(Struct):
    """`unmeasured` are methods whose source in the image was not the file's."""

    methods: list[MethodCoverage]
    by_test: dict[str, list[int]] | None
    unmeasured: list[str]

    def of_test(self, numbers: set[int]) -> "Coverage":
        """The statements with these numbers count 1, and all others 0."""

        def recounted(parts: list[Part]) -> list[Part]:
            return [replace(each, count=int(each.number in numbers)) for each in parts]

        methods = [
            replace(e, statements=recounted(e.statements), blocks=recounted(e.blocks)) for e in self.methods
        ]
        return Coverage(methods, None, self.unmeasured)
