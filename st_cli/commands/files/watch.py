"""`watch`."""

from typing import Literal

from pharo_server.errors import Unreachable
from st_cli.answers.drift import SHOWN, DriftInfo, problem_line
from st_cli.answers.envelope import Result
from st_cli.answers.text import lines
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.data import SyncReport
from st_ops.text import count, initialized_again


class Watched(Result):
    """One line of `watch`. Problems and drift are all that there is at the moment."""

    event: Literal["watching", "synced"]
    compiled: list[str]
    removed: list[str]
    problems: list[str]
    drift: list[DriftInfo]
    cut: bool = False
    same_drift: bool = False
    """As in the line before."""
    initialized: list[str] = []

    def text(self) -> str:
        drift = [each for each in self.drift if each.state != "load_failed"]
        said = lines(
            *(f"compiled  {each}" for each in self.compiled),
            *(f"removed   {each}" for each in self.removed),
            initialized_again(self.initialized) if self.initialized else None,
            *self.problems,
            *(() if self.same_drift else (each.text() for each in drift)),
            f"Drift as before: {count(len(drift), 'definition')}." if self.same_drift and drift else "",
            "... and more" if self.cut else "",
        )
        return lines(said, "Watching. Ctrl-C ends it.") if self.event == "watching" else said or "In step."


@command("watch", "watch --text")
def watch(shell: Shell) -> None:
    """Compile each saved file into the image, until Ctrl-C.

    Prints a line for each change. The language server and the debug adapter do this by themselves.
    """
    last: Watched | None = None

    def tell(report: SyncReport) -> None:
        nonlocal last
        # What waits for a quiet moment is not worth a line; what waits for git is.
        drift = [each for each in report.drift if each.state != "file_ahead" or "git" in each.message]
        line = Watched(
            "synced" if last else "watching",
            report.compiled[:SHOWN],
            report.removed[:SHOWN],
            [problem_line(each) for each in report.problems[:SHOWN]],
            [DriftInfo.of(each) for each in drift[:SHOWN]],
            max(len(report.compiled), len(report.removed), len(report.problems), len(drift)) > SHOWN,
        )
        line.initialized = report.initialized
        line.same_drift = last is not None and line.drift == last.drift
        if last is None or report.changed or (line.problems, line.drift) != (last.problems, last.drift):
            shell.emit(line)
        last = line

    image = shell.prepared()
    try:
        image.watch(tell)
        image.wait_while_watching()
    except KeyboardInterrupt:
        return
    finally:
        image.close()
    raise Unreachable("The image has stopped, so there is nothing to keep in step. Run `stlive watch` again.")
