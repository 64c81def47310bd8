"""The answer of `profile`."""

from pharo_server.errors import StliveError
from st_cli.answers.basis import shown_mismatches
from st_cli.answers.envelope import Result
from st_cli.answers.runs import answer_of, failure_of, value_text
from st_cli.answers.tests import Report
from st_cli.answers.text import lines, place, table
from st_ops.data import Value
from st_ops.image import Image
from st_ops.profiling.profiler import Profile
from st_ops.profiling.shares import HotLine, HotMethod, Wait
from st_ops.running.basis import Mismatch
from st_ops.text import cut


class Profiled(Result, dict=True):
    """See `Profile`. `file` is what --output wrote, and `output` what the code printed."""

    runtime: str
    ms: int
    running_ms: int
    gc_ms: int
    gc_share: float
    samples: int
    methods: list[HotMethod]
    lines: list[HotLine]
    more_methods: int = 0
    more_lines: int = 0
    waits: list[Wait] = []
    value: Value | None = None
    output: str = ""
    output_file: str | None = None
    warnings: list[str] = []
    tests: Report | None = None
    file: str | None = None
    mismatches: list[Mismatch] = []
    more_mismatches: int = 0
    hint: str | None = None

    @classmethod
    def of(cls, image: Image, profile: Profile, file: str | None) -> "Profiled":
        answer = cls(
            profile.basis.runtime,
            profile.ms,
            profile.running_ms,
            profile.gc_ms,
            profile.gc_share,
            profile.samples,
            profile.methods,
            profile.lines,
            more_methods=profile.more_methods,
            more_lines=profile.more_lines,
            waits=profile.waits,
            file=file,
            hint=profile.advice(),
        )
        return answer._with_ending(image, profile)

    def _with_ending(self, image: Image, profile: Profile) -> "Profiled":
        self._summary = profile.summary()
        self._failure: StliveError | None = None
        if profile.tests is not None:
            self.tests, self._failure = Report.of(profile.tests, details=False), profile.tests.error()
            return self
        self.mismatches, self.more_mismatches = shown_mismatches(profile.basis, is_verdict=False)
        if profile.ran is not None and profile.ran.value is None:
            self._failure = failure_of(image, profile.ran)
        elif profile.ran is not None:
            ended = answer_of(image, profile.ran, full=False)
            self.value, self.warnings = ended.value, ended.warnings
            self.output, self.output_file = ended.output, ended.output_file
        return self

    def failure(self) -> StliveError | None:
        return self._failure

    def text_has_problems(self) -> bool:
        return self.tests is not None

    def remark(self) -> str | None:
        return self.hint

    def text(self) -> str:
        parts = [
            lines(self.output.rstrip("\n"), *(f"warning: {each}" for each in self.warnings)),
            self.tests.text() if self.tests else self.value and value_text(self.value),
            _section(
                ("   own", " total", "method", ""), [*map(_method_row, self.methods)], self.more_methods
            ),
            _section(
                (" share", "library", " total", "line", ""), [*map(_line_row, self.lines)], self.more_lines
            ),
            _section(("waited", "at", ""), [(f"{e.ms} ms", _place(e), e.text) for e in self.waits], 0),
            lines(self._summary, self.file and f"Wrote {place(self.file)}."),
        ]
        return "\n\n".join(each for each in parts if each)


def _section(head: tuple[str, ...], rows: list[tuple[str, ...]], more: int) -> str:
    return lines(table([head, *rows]), f"... and {more} more: --limit" if more else None) if rows else ""


def _method_row(method: HotMethod) -> tuple[str, ...]:
    """Of the library's, the line to change is the one that calls it."""
    cause = method.caused_by
    where = _place(method) if method.origin == "application" else ""
    by = f"from {place(cause.path, cause.line)}" if cause else ""
    return _percent(method.own), _percent(method.total), method.label, where or by


def _line_row(line: HotLine) -> tuple[str, ...]:
    library = _percent(line.library) if line.library else ""
    return _percent(line.share), library, _percent(line.total), _place(line), cut(line.text, 60)


def _place(row: HotMethod | HotLine | Wait) -> str:
    return place(row.path, row.line)


def _percent(share: float) -> str:
    return f"{share:.1%}".rjust(6)
