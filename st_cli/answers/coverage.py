"""Coverage in an answer: the sums, and one page each of packages, classes and methods with gaps."""

from st_cli.answers.envelope import Result
from st_cli.answers.text import lines, place, table
from st_ops.coverage.model import Coverage
from st_ops.coverage.summary import Gap, Share, Sums, gaps_in, sums_by, sums_of
from st_ops.text import count, some

PAGE = 20


class CoveragePage(Result):
    """`total_uncovered` counts the methods that have a gap."""

    lines: Share
    branches: Share
    methods: Share
    packages: list[Sums]
    classes: list[Sums]
    uncovered: list[Gap]
    total_uncovered: int
    next_offset: int | None = None
    unmeasured: list[str] = []

    @classmethod
    def of(cls, coverage: Coverage, offset: int = 0, limit: int = PAGE) -> "CoveragePage":
        methods, page = coverage.methods, slice(offset, offset + limit)
        whole, gaps = sums_of(methods), gaps_in(methods)
        packages, classes = sums_by(methods, lambda e: e.package), sums_by(methods, lambda e: e.class_name)
        has_more = limit and page.stop < max(len(packages), len(classes), len(gaps))
        return cls(
            whole.lines,
            whole.branches,
            whole.methods,
            packages[page],
            classes[page],
            gaps[page],
            len(gaps),
            page.stop if has_more else None,
            coverage.unmeasured[:PAGE],
        )

    def text(self) -> str:
        parts = [
            _sums_table("package", self.packages),
            _sums_table("class", self.classes),
            table((each.label, place(each.path, each.line), _gap_text(each)) for each in self.uncovered),
            lines(
                (self.next_offset and f"... more: stlive test coverage --offset {self.next_offset}") or None,
                f"Not measured, since the image has other source: {some(self.unmeasured, 3)}"
                if self.unmeasured
                else None,
                f"{Sums(self.lines, self.branches, self.methods)} "
                f"Gaps in {count(self.total_uncovered, 'method')}.",
            ),
        ]
        return "\n\n".join(each for each in parts if each)


def _sums_table(what: str, sums: list[Sums]) -> str:
    rows = [(each.name, str(each.lines), str(each.branches), str(each.methods)) for each in sums]
    return table([(what, "lines", "branches", "methods"), *rows]) if rows else ""


def _gap_text(gap: Gap) -> str:
    named = {"lines": gap.lines, "blocks at": gap.branches}
    parts = [f"{what} {', '.join(map(str, numbers))}" for what, numbers in named.items() if numbers]
    return "never ran" if gap.never_ran else "; ".join(parts)
