"""Coverage as an LCOV tracefile. Each block is a branch, and paths are from the project's root."""

from collections.abc import Iterator
from pathlib import Path

from st_ops.coverage.model import Coverage, MethodCoverage
from st_ops.coverage.summary import grouped, line_counts, sums_of
from st_ops.running.basis import relative_name


def write_lcov(coverage: Coverage, root: str, path: Path) -> None:
    files = grouped(coverage.methods, lambda each: each.path)
    lines = [line for name, methods in files.items() for line in _record(relative_name(name, root), methods)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{each}\n" for each in lines), encoding="utf-8", newline="\n")


def _record(name: str, methods: list[MethodCoverage]) -> Iterator[str]:
    sums, counts = sums_of(methods), line_counts(methods)
    yield from ("TN:", f"SF:{name}")
    yield from (f"FN:{each.line},{_name_of(each)}" for each in methods)
    yield from (f"FNDA:{each.count},{_name_of(each)}" for each in methods)
    yield from (f"FNF:{sums.methods.total}", f"FNH:{sums.methods.covered}")
    branches: dict[int, int] = {}
    for method in methods:
        for block in method.blocks:
            # LCOV wants a branch on a line that has a count: that of the statement around the block.
            line = block.line if (method.path, block.line) in counts else method.statement_around(block).line
            branches[line] = branches.get(line, -1) + 1
            yield f"BRDA:{line},0,{branches[line]},{block.count or (0 if counts[method.path, line] else '-')}"
    yield from (f"BRF:{sums.branches.total}", f"BRH:{sums.branches.covered}")
    yield from (f"DA:{line},{count}" for (_, line), count in sorted(counts.items()))
    yield from (f"LF:{sums.lines.total}", f"LH:{sums.lines.covered}", "end_of_record")


def _name_of(method: MethodCoverage) -> str:
    """Many readers end a name at a comma, which is a selector too."""
    return method.label.replace(",", "(comma)")
