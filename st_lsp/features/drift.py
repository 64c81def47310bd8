"""What to do about a definition that differs between file and image."""

import re
from collections.abc import Iterator
from functools import partial

from lsprotocol import types
from msgspec import Struct

from pharo_server.errors import StliveError
from st_lsp.arguments import InProject
from st_lsp.confirming import ask_if_needed
from st_lsp.image.drift_actions import actions_for, message_of
from st_lsp.registry import code_actions, command
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_ops.code import drift as drifting
from st_ops.code.slot_renames import settle_as_rename
from st_ops.data import Drift
from st_ops.text import count


class Choice(Struct):
    uri: str
    label: str
    """The definition, as in `Cart>>#total`, `Cart` or `Cart comment`."""
    quiet: bool = False
    confirmed: bool = False
    """The user has agreed to lose the live data that keeping the file drops."""


class SlotRename(Choice, kw_only=True):
    old: str
    new: str


class Saving(InProject):
    quiet: bool = False


class Saved(Struct):
    files: list[str]


class Difference(Struct, rename="camel"):
    label: str
    state: str
    file_text: str | None
    image_text: str | None
    diff: str


@code_actions
def drift_actions(server: Server, params: types.CodeActionParams) -> Iterator[types.CodeAction]:
    workspace, document = server.open(params.text_document.uri)
    for drift, span in workspace.sync_findings.drift_in(document):
        where = document.range(*span)
        if where.start.line <= params.range.end.line and params.range.start.line <= where.end.line:
            related = [each for each in params.context.diagnostics if each.message == message_of(drift)]
            choice = {"uri": document.uri, "label": drift.label}
            for title, name, arguments in actions_for(drift):
                action = types.Command(title, name, arguments=[choice | arguments])
                yield types.CodeAction(title, types.CodeActionKind.QuickFix, related or None, command=action)


@command("stlive.showDifference")
async def show_difference(server: Server, choice: Choice) -> Difference:
    workspace, _ = server.open(choice.uri)
    drift = _drift_of(workspace, choice)
    if not choice.quiet:
        await workspace.show(re.sub(r"\W+", "-", drift.label).strip("-") + ".diff", drift.diff())
    return Difference(drift.label, drift.state, drift.file_text, drift.image_text, drift.diff())


@command("stlive.keepFile")
async def keep_file(server: Server, choice: Choice) -> None:
    workspace, _ = server.open(choice.uri)
    link, drift = workspace.image, _drift_of(workspace, choice)

    async def keep(*, confirmed: bool) -> None:
        await link.call(lambda image: drifting.keep_file(image, [drift], confirmed=confirmed))

    async def keep_as_asked() -> None:
        await link.sync()
        if _drift_of(workspace, choice).file_text != drift.file_text:
            raise StliveError(
                "busy", f"The file's {drift.label} changed while you were asked, so nothing was dropped."
            )
        await keep(confirmed=True)

    first_try = keep(confirmed=choice.confirmed)
    await ask_if_needed(
        server.editor, first_try, action="Drop the Data", if_confirmed=keep_as_asked, quiet=choice.quiet
    )
    await link.sync()


@command("stlive.keepValues")
async def keep_values(server: Server, choice: SlotRename) -> None:
    link = server.open(choice.uri)[0].image
    settle = partial(settle_as_rename, class_name=choice.label, old=choice.old, new=choice.new)
    await ask_if_needed(
        server.editor,
        link.call(partial(settle, confirmed=choice.confirmed)),
        action="Replace Them",
        if_confirmed=lambda: link.call(partial(settle, confirmed=True)),
        quiet=choice.quiet,
    )
    await link.refresh()


@command("stlive.keepImage")
async def keep_image(server: Server, choice: Choice) -> None:
    workspace, _ = server.open(choice.uri)
    drift, edited = _drift_of(workspace, choice), workspace.documents.paths_with_unsaved_edits()
    copies = await workspace.image.call(
        lambda image: drifting.keep_image(image, [drift], being_edited=edited)
    )
    if copies and not choice.quiet:
        server.editor.tell(f"The file as it was is kept as {', '.join(copies)}.")
    await workspace.image.sync()


@command("stlive.saveChanges")
async def save_changes(server: Server, saving: Saving) -> Saved:
    workspace = saving.workspace(server)
    edited = workspace.documents.paths_with_unsaved_edits()
    report = await workspace.image.call(lambda image: drifting.save(image, [], being_edited=edited))
    await workspace.image.sync()
    wrote = f"Wrote {count(len(report.files), 'file')}."
    if report.skipped:
        first = report.skipped[0]
        raise StliveError("not_saved", f"{wrote} {first.label} is not saved. {first.reason}")
    if not saving.quiet:
        server.editor.tell(wrote if report.files else "The files have all that the image has.")
    return Saved([workspace.documents.uri_of(each.path) for each in report.files])


def _drift_of(workspace: Workspace, choice: Choice) -> Drift:
    """As the user was shown it."""
    workspace.image.connected()
    for drift in workspace.image.report.drift:
        if drift.label == choice.label:
            return drift
    raise StliveError("not_found", f"{choice.label} no longer differs between file and image.")
