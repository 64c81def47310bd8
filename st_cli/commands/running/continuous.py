"""`test watch`."""

from typing import Annotated, Literal

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result
from st_cli.answers.runs import Accept
from st_cli.answers.tests import Report
from st_cli.inputs.targets import Targets, resolved
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.text import some

_MOST_NAMED = 20


class Progress(Result):
    """One line of `test watch`. A run is `started`, and then `finished`, `refused` or `superseded`."""

    event: Literal["started", "finished", "refused", "superseded"]
    loaded: list[str] | None = None
    more_loaded: int = 0
    report: Report | None = None
    code: str | None = None
    message: str | None = None

    def text(self) -> str:
        if self.event == "started":
            return f"\n--- {some(self.loaded, 3) if self.loaded else 'Running the affected tests'}"
        return self.report.text() if self.report else self.message or "Cancelled by a newer save."


@command("test watch", "test watch --text", "test watch Demo-Tests")
def watch_tests(
    shell: Shell,
    targets: Targets = None,
    *,
    timeout: Annotated[
        int | None, "each test's limit; 0 for none (default: its own, mostly 10000)", Option(metavar="MS")
    ] = None,
    details: Annotated[bool, "also list every test with its outcome"] = False,
    accept: Accept = None,
) -> None:
    """Run the affected tests now and after each save, until Ctrl-C.

    A save cancels the run that is under way. Without --text, each event is a line of JSON.
    """
    from st_ops.testing import continuous

    def refused(error: StliveError) -> None:
        shell.emit(Progress("refused", code=error.code, message=error.message))

    listener = continuous.Listener(
        on_start=lambda loaded: shell.emit(
            Progress("started", loaded[:_MOST_NAMED], max(len(loaded) - _MOST_NAMED, 0))
        ),
        on_results=None,
        on_report=lambda report: shell.emit(Progress("finished", report=Report.of(report, details=details))),
        on_refusal=refused,
        on_superseded=lambda: shell.emit(Progress("superseded")),
    )
    shell.interrupt_on_sigterm()
    try:
        continuous.watch_tests(
            shell.image,
            resolved(shell, targets),
            listener,
            accept=accept or (),
            timeout_ms=timeout,
            details=details,
        )
    except KeyboardInterrupt:
        return
    finally:
        shell.image.close()
