"""`format`: the editor's formatter, for whole files."""

from typing import Annotated

from msgspec import Struct

from pharo_server.errors import StliveError
from st_cli.answers.differences import file_difference
from st_cli.answers.envelope import Result
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.text import lines, more, place
from st_cli.inputs.paths import Paths
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.checking.formatting import Unformatted, format_files
from st_ops.text import count


class Changed(Struct, omit_defaults=True):
    path: str
    diff: str | None = None


class FormatResult(Result, kw_only=True):
    passed: bool
    summary: str
    written: bool
    files: int
    changed: list[Changed]
    total: int
    next_offset: int | None = None
    not_formatted: list[Unformatted] = []

    def text(self) -> str:
        verb = "formatted" if self.written else "would change"
        if any(each.diff for each in self.changed):  # Then standard output is a patch.
            return "".join(each.diff or "" for each in self.changed).removesuffix("\n")
        return lines(*(f"{verb}: {place(each.path)}" for each in self.changed))

    def remark(self) -> str:
        left = (f"{place(each.path, each.line)}: not formatted: {each.reason}" for each in self.not_formatted)
        return lines(more(self.next_offset, self.total), *left, self.summary)

    def failure(self) -> StliveError | None:
        return None if self.passed else StliveError("not_formatted", self.summary)


@command("format", "format", "format --check", "format src/Demo/Cart.class.st --diff --text")
def format_(
    shell: Shell,
    paths: Paths = None,
    *,
    check: Annotated[bool, "write nothing, and fail if a file would change"] = False,
    diff: Annotated[bool, "write nothing, and show the differences"] = False,
    offset: Offset = 0,
    limit: Limit = 200,
) -> FormatResult:
    """Lay out the code in the files in Pharo's style. It needs no image.

    Code that does not parse stays as it is, and makes the command fail.
    """
    write = not (check or diff)
    done = format_files(shell.project, [shell.path(each) for each in paths or ()], write=write)
    shown, total = done.changes[offset : offset + limit], len(done.changes)
    summary = f"{total} of {count(done.files, 'file')} {'changed' if write else 'would change'}."
    return FormatResult(
        passed=not (done.left or (check and total)),
        summary=summary + f" {count(len(done.left), 'place')} could not be formatted." * bool(done.left),
        written=write,
        files=done.files,
        changed=[Changed(e.path, file_difference(shell.project.folder, e) if diff else None) for e in shown],
        total=total,
        next_offset=next_offset(offset, len(shown), total),
        not_formatted=done.left[:limit],
    )
