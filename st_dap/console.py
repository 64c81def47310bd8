"""What the adapter writes to the client's debug console."""

from typing import Literal

from st_dap.conversation import Conversation
from st_dap.places import Places
from st_dap.protocol import OutputEvent, Place
from st_ops.code.changes import Load
from st_ops.data import Problem, SyncReport
from st_ops.image import Image
from st_ops.running.basis import Basis, Mismatch
from st_ops.running.events import Output
from st_ops.running.execution import Ran
from st_ops.testing.report import Case, TestReport
from st_ops.text import count, initialized_again, with_line_feeds

Category = Literal["console", "stdout", "stderr"]

_CATEGORIES: dict[str, Category] = {"transcript": "stdout", "log": "console", "warning": "stderr"}
_MOST_LOADED_NAMED = 8
_MOST_MISMATCHES_NAMED = 50
_NOWHERE = Place()


class Console:
    """A problem or a mismatch is named when it appears, and not again for as long as it stays."""

    def __init__(self, conversation: Conversation, places: Places) -> None:
        self._conversation = conversation
        self._places = places
        self._problems: list[Problem] = []
        self._mismatches: set[str] = set()

    def say(self, text: str, category: Category = "console", place: Place = _NOWHERE) -> None:
        self._write(text + "\n", category, place)

    def show_start(self, image: Image) -> None:
        if image.runtime == "embedded":
            self.say("Running on stlive's embedded runtime, not on Pharo. `stlive init` sets up Pharo.")
        else:
            self.say(f"Running on {image.info.version}")
        for note in image.report.notes:
            self.say(note, "stderr")
        self.show_problems(image.report)

    def show_output(self, output: Output) -> None:
        self._write(with_line_feeds(output.text), _CATEGORIES[output.category])

    def show_load(self, load: Load) -> None:
        for verb, labels in (("Compiled", load.compiled), ("Removed", load.removed)):
            if len(labels) > _MOST_LOADED_NAMED:
                self.say(f"{verb} {len(labels)} definitions")
            elif labels:
                self.say(f"{verb} {', '.join(labels)}")
        if load.initialized:
            self.say(initialized_again(load.initialized))

    def show_problems(self, report: SyncReport) -> None:
        for each in report.errors:
            if each not in self._problems:
                self.say(f"{each.path}:{each.line}:{each.column}: {each.message}", "stderr")
        self._problems = report.errors

    def show_basis(self, basis: Basis, *, repeat: bool = False) -> None:
        """`repeat` is for a user who asks for the new code, and must hear what keeps the old in place."""
        new = [each for each in basis.blocking if repeat or str(each) not in self._mismatches]
        self._mismatches = set(map(str, basis.blocking))
        self._list("The image does not hold the files' code:", new, "stderr")

    def show_end(self, ran: Ran) -> None:
        """The value of a process, or the failure that ended it."""
        stop = ran.session.stop
        if ran.value is not None:
            self.say(with_line_feeds(ran.value.print), "stdout")
        elif ran.failure is not None and stop is not None:
            frame = stop.first_application_frame
            if frame is None:
                self.say(ran.failure.headline, "stderr")
            else:
                place = self._places.of(frame.code, frame.start, frame.stop)
                self.say(f"{ran.failure.headline}\n  in {frame.label}", "stderr", place)

    def show_cases(self, cases: list[Case]) -> None:
        for each in cases:
            if each.output:
                self._write(each.output, "stdout")
            if each.is_red:
                place = self._line(each.path, each.failed_line or each.line)
                details = [*(difference.text for difference in each.differences), f"in {each.id}"]
                self.say("\n  ".join([f"{each.headline or each.outcome}", *details]), "stderr", place)

    def show_verdict(self, report: TestReport) -> None:
        self.show_basis(report.basis)
        harmless = [each for each in report.basis.mismatches if not each.blocking]
        self._list("These differences from the files do not fail the run:", harmless, "console")
        self.say(report.summary_with_runtime(), "stdout")

    def _list(self, heading: str, mismatches: list[Mismatch], category: Category) -> None:
        if mismatches:
            self.say(heading, category)
        for each in mismatches[:_MOST_MISMATCHES_NAMED]:
            self.say(f"  {each}", category, self._line(each.path, each.line))
        if (more := len(mismatches) - _MOST_MISMATCHES_NAMED) > 0:
            self.say(f"  and {count(more, 'other')}. `stlive drift` lists all.", category)

    def _line(self, path: str | None, line: int | None) -> Place:
        return self._places.line(path, line) if path and line else _NOWHERE

    def _write(self, text: str, category: Category, place: Place = _NOWHERE) -> None:
        event = OutputEvent(category, text, source=place.source, line=place.line, column=place.column)
        self._conversation.emit("output", event)
