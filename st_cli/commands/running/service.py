"""`log` and `processes`: an application that runs by itself."""

import queue
from typing import Annotated

from pharo_server import waiting
from pharo_server.errors import Unreachable
from st_cli.answers.drift import SHOWN, problem_line
from st_cli.answers.envelope import Result
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.runs import TIMEOUT_MS, Rested, answer_of, options_for
from st_cli.answers.text import lines, more, table
from st_cli.answers.variables import one_line
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.data import SyncReport
from st_ops.running import processes, transcript
from st_ops.running.processes import Process
from st_ops.running.transcript import Written
from st_ops.text import some

ProcessId = Annotated[str, "a process's id, such as proc-1a2b-7"]


class Logged(Result, rename={"content": "text"}):
    content: str
    position: str
    left_out: int = 0

    def text(self) -> str:
        return self.content.removesuffix("\n")

    def remark(self) -> str | None:
        if self.left_out:
            return f"{self.left_out} earlier characters are left out."
        return None if self.content else "Nothing was written to the Transcript."


class Followed(Logged):
    def text(self) -> str:
        return self.content

    def remark(self) -> str | None:
        return super().remark() if self.left_out else None

    def is_fragment(self) -> bool:
        return True


class RunningProcesses(Result):
    processes: list[Process]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [
            (each.id, each.state, each.priority, one_line(each.name), each.method, each.session)
            for each in self.processes
        ]
        return lines(table(rows), more(self.next_offset, self.total)) or "The application has no process."


class Ended(Result):
    ended: str

    def text(self) -> str:
        return f"Ended {self.ended}."


@command("log", "log --text", "log -f --text", "log --after log-1a2b-520")
def log(
    shell: Shell,
    *,
    follow: Annotated[
        bool, "go on printing, and load each saved file, until Ctrl-C", Option(short="-f")
    ] = False,
    lines: Annotated[int, "the last so many lines; 0 for all that the image keeps"] = 50,
    after: Annotated[
        str | None, "only what came after the `position` of an earlier answer", Option(metavar="POSITION")
    ] = None,
) -> Logged | None:
    """Show what all processes have written to the Transcript."""
    if follow:
        _follow(shell, after, lines)
        return None
    written = transcript.read(shell.image, after=after, lines=lines)
    return Logged(written.text, written.position, written.left_out)


def _follow(shell: Shell, after: str | None, last_lines: int) -> None:
    news: queue.SimpleQueue[Written | SyncReport | None] = queue.SimpleQueue()
    image = shell.image
    problems: list[str] = []
    try:
        image.join()
        image.on_close(lambda: news.put(None))
        if image.follows_files:
            image.watch(news.put)
        transcript.follow(image, news.put, after=after, lines=last_lines)
        while (each := waiting.take(news)) is not None:
            if isinstance(each, Written):
                shell.emit(Followed(each.text, each.position, each.left_out))
            else:
                problems = _tell_load(shell, each, problems)
    except KeyboardInterrupt:
        return
    finally:
        image.close()
    raise Unreachable("The image has stopped. Start it, and run `stlive log -f` again.")


def _tell_load(shell: Shell, report: SyncReport, known: list[str]) -> list[str]:
    """Answers what now keeps the files' code out of the image."""
    problems = [problem_line(each) for each in report.problems[:SHOWN]]
    problems += [
        f"{each.label}: {each.message}"
        for each in report.drift[:SHOWN]
        if each.state in ("conflict", "pending_removal")
    ]
    said = lines(
        f"Compiled {some(report.compiled)}" if report.compiled else None,
        f"Removed {some(report.removed)}" if report.removed else None,
        *(each for each in problems if each not in known),
    )
    if said:
        shell.progress(said + "\n")
    return problems


@command("processes list", "processes --text", "processes list --limit 200")
def list_processes(shell: Shell, *, offset: Offset = 0, limit: Limit = 50) -> RunningProcesses:
    """List the application's processes. `stlive processes` does this too."""
    page = processes.list_processes(shell.image, offset, limit)
    return RunningProcesses(page.items, page.total, next_offset(offset, len(page.items), page.total))


@command("processes pause", "processes pause proc-1a2b-7")
def pause(shell: Shell, process: ProcessId) -> Rested:
    """Suspend a process where it is, as a session to debug.

    `stlive debug resume` lets it go on.
    """
    ran = processes.pause(shell.image, process, options_for(TIMEOUT_MS, full=False))
    return answer_of(shell.image, ran, full=False)


@command("processes end", "processes end proc-1a2b-7")
def end(shell: Shell, process: ProcessId) -> Ended:
    """Terminate a process. Its unwind blocks run."""
    processes.end(shell.image, process)
    return Ended(process)
