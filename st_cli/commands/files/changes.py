"""The record of what was changed in the image rather than in a file."""

import queue
from datetime import UTC, datetime
from typing import Annotated

from pharo_server import waiting
from pharo_server.errors import Unreachable
from st_cli.answers.envelope import Result
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.text import lines, more, table
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.code import changes
from st_ops.code.changes import Change, action_of, diff_of
from st_ops.text import cut

Number = Annotated[int, "the change's id"]
WithDiff = Annotated[bool, "show the differences"]

DIFF_LIMIT = 8000


class ChangeInfo(Result):
    id: int
    time: str
    author: str
    action: str
    label: str
    package: str | None = None
    diff: str | None = None

    @classmethod
    def of(cls, change: Change, diff_limit: int | None = None) -> "ChangeInfo":
        time = datetime.fromtimestamp(change.time, UTC).isoformat().replace("+00:00", "Z")
        diff = cut(diff_of(change), diff_limit) if diff_limit else None
        return cls(change.id, time, change.author, action_of(change), change.key, change.package, diff)

    def row(self) -> tuple[object, ...]:
        local = datetime.fromisoformat(self.time).astimezone()
        return self.id, f"{local:%Y-%m-%d %H:%M}", self.author, self.action, self.label

    def text(self) -> str:
        return lines(table([self.row()]), self.diff)


class ChangeList(Result):
    changes: list[ChangeInfo]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        if any(each.diff for each in self.changes):
            shown = lines(*(each.text() for each in self.changes))
        else:
            shown = table(each.row() for each in self.changes)
        return lines(shown or "No code was changed in the image.", more(self.next_offset, self.total))


class Reverted(Result):
    reverted: int
    label: str

    def text(self) -> str:
        return f"{self.label} is as it was before change {self.reverted}. The files are unchanged."


class Listening(Result):
    event: str

    def text(self) -> str:
        return "Watching the image. Ctrl-C ends it."


@command("changes list", "changes list --text", "changes list --limit 3 --diff")
def list_changes(
    shell: Shell,
    *,
    diff: WithDiff = False,
    offset: Offset = 0,
    limit: Limit = 20,
) -> ChangeList:
    """List the changes made to code in the image, newest first.

    They come from `eval`, the shell or Pharo's own tools. `stlive drift` shows which are not saved yet.
    """
    page = changes.list_changes(shell.image, offset, limit)
    shown = [ChangeInfo.of(each, DIFF_LIMIT if diff else None) for each in page.changes]
    return ChangeList(shown, page.total, next_offset(offset, len(shown), page.total))


@command("changes show", "changes show 3 --text")
def show(shell: Shell, number: Number) -> ChangeInfo:
    """Show one change as a difference."""
    return ChangeInfo.of(changes.get_change(shell.image, number), 100 * DIFF_LIMIT)


@command("changes revert", "changes revert 3")
def revert(
    shell: Shell,
    number: Number,
    *,
    force: Annotated[bool, "even if it has changed again since, or the class has instances"] = False,
) -> Reverted:
    """Take one change back, in the image. That is a change too, and can be reverted."""
    change = changes.revert(shell.image, number, confirmed=force)
    return Reverted(number, change.renamed_from or change.key)


@command("changes watch", "changes watch --diff --text")
def watch(shell: Shell, *, diff: WithDiff = False) -> None:
    """Print each change to code in the image as it is made, until Ctrl-C."""
    events: queue.SimpleQueue[Change | None] = queue.SimpleQueue()
    try:
        changes.on_edit(shell.image, events.put)
        shell.image.on_close(lambda: events.put(None))
        shell.emit(Listening("watching"))
        while change := waiting.take(events):
            shell.emit(ChangeInfo.of(change, DIFF_LIMIT if diff else None))
    except KeyboardInterrupt:
        return
    raise Unreachable("The image has stopped. Start it, and run `stlive changes watch` again.")
