"""What an editor's side views show: the image's code, drift, suspended runs, processes and Transcript."""

import asyncio
import os
from typing import Literal

from lsprotocol import types
from msgspec import Struct

from pharo_server.errors import StliveError
from st_lsp.arguments import InProject
from st_lsp.registry import command
from st_lsp.server import Server
from st_lsp.tasks import from_thread
from st_ops.code import browsing, changes
from st_ops.data import Session
from st_ops.debugging import moves, sessions
from st_ops.image import Image
from st_ops.running import events, processes, stops, transcript
from st_ops.running.execution import RunOptions
from st_source.positions import with_line_ends

IMAGE_CHANGED = "stlive/imageChanged"
TRANSCRIPT = "stlive/transcript"

_MOST_NODES = 5000
_MOST_PROCESSES = 500
_EARLIER_LINES = 1000
_PAUSE_SECONDS = 0.1  # a burst of changes is announced once
_SETTLE_SECONDS = 0.5  # every failing test is suspended for a moment, while its failure is read


class Parent(InProject):
    package: str | None = None
    class_name: str | None = None


class Definition(InProject):
    class_name: str
    class_side: bool = False
    selector: str | None = None


class OfSession(InProject):
    session: str


class OfProcess(InProject):
    process: str


class Node(Struct, rename="camel"):
    kind: Literal["package", "class", "method"]
    name: str
    detail: str
    """A class's superclass, or a method's protocol."""
    is_library: bool
    class_side: bool = False


class Difference(Struct, rename="camel"):
    """A text is None where that side lacks the definition. `file` is a URI, and `line` counts from 0."""

    label: str
    state: str
    change: str
    summary: str
    message: str
    file: str | None
    line: int
    file_text: str | None
    image_text: str | None
    likely_renames: dict[str, str]


class SuspendedRun(Struct, rename="camel"):
    session: str
    name: str
    cause: str
    frame: str | None
    is_failure: bool


class ImageChanged(Struct):
    root: str
    what: str
    """`code` or `runs`."""


class TranscriptText(Struct):
    root: str
    text: str


@command("stlive.browse")
async def browse(server: Server, parent: Parent) -> list[Node]:
    """The image's packages, a package's classes, or a class's methods."""
    return await parent.workspace(server).image.call(lambda image: _children(image, parent))


def _children(image: Image, parent: Parent) -> list[Node]:
    if parent.class_name:
        methods = browsing.describe_class(image, parent.class_name).methods
        methods.sort(key=lambda each: (not each.class_side, each.selector))
        return [
            Node("method", m.selector, m.protocol, m.origin == "framework", m.class_side) for m in methods
        ]
    if parent.package:
        classes = browsing.find_classes(image, package=parent.package, limit=_MOST_NODES)
        nodes = [Node("class", c.name, c.superclass or "", c.origin == "framework") for c in classes.items]
    else:
        packages = browsing.find_packages(image, limit=_MOST_NODES)
        nodes = [Node("package", p.name, "", p.origin == "framework") for p in packages.items if p.classes]
    return sorted(nodes, key=lambda each: (each.is_library, each.name))


@command("stlive.locate")
async def locate(server: Server, wanted: Definition) -> types.Location:
    workspace = wanted.workspace(server)
    name, selector, encoding = wanted.class_name, wanted.selector, server.editor.encoding
    found = await workspace.image.call(
        lambda image: (
            browsing.locate_method(image, name, wanted.class_side, selector, encoding)
            if selector
            else browsing.locate_class(image, name, encoding)
        )
    )
    if found is None:
        raise StliveError("not_found", f"The image no longer has {selector or name}.")
    start = types.Position(found.line - 1, found.column - 1)
    return types.Location(workspace.documents.uri_of(found.path), types.Range(start, start))


@command("stlive.listDrift")
def list_drift(server: Server, place: InProject) -> list[Difference]:
    workspace = place.workspace(server)
    return [
        Difference(
            each.label,
            each.state,
            each.change,
            each.summary,
            each.cause,
            workspace.documents.uri_of(each.path) if each.path and os.path.isfile(each.path) else None,
            (each.line or 1) - 1,
            each.file_text and with_line_ends(each.file_text, "\n"),
            each.image_text and with_line_ends(each.image_text, "\n"),
            dict(each.likely_renames),
        )
        for each in workspace.image.report.drift
    ]


@command("stlive.listSuspended")
async def list_suspended(server: Server, place: InProject) -> list[SuspendedRun]:
    """Those that no debugger launched: from a shell, an agent, a playground or a stray process."""
    link = place.workspace(server).image

    async def suspended() -> dict[str, Session]:
        found = await link.call(sessions.unclaimed) if link.connection else []
        return {each.id: each for each in found}

    before = await suspended()
    if not before:
        return []
    await asyncio.sleep(_SETTLE_SECONDS)
    return [_suspended(each) for each in (await suspended()).values() if each.id in before]


@command("stlive.endSuspended")
async def end_suspended(server: Server, run: OfSession) -> None:
    await run.workspace(server).image.call(lambda image: moves.terminate(image, run.session))


@command("stlive.listProcesses")
async def list_processes(server: Server, place: InProject) -> list[processes.Process]:
    link = place.workspace(server).image
    return (await link.call(lambda image: processes.list_processes(image, 0, _MOST_PROCESSES))).items


@command("stlive.pauseProcess")
async def pause_process(server: Server, chosen: OfProcess) -> str:
    """Answers its session."""
    link = chosen.workspace(server).image
    return (await link.call(lambda image: processes.pause(image, chosen.process, RunOptions()))).session.id


@command("stlive.endProcess")
async def end_process(server: Server, chosen: OfProcess) -> None:
    await chosen.workspace(server).image.call(lambda image: processes.end(image, chosen.process))


@command("stlive.watchImage")
async def watch_image(server: Server, place: InProject) -> None:
    """Until this run of the image ends, tell when its code or its runs change, and send its Transcript."""
    workspace = place.workspace(server)
    connection, loop = workspace.image.connected(), asyncio.get_running_loop()
    if connection.announces_changes:
        return
    connection.announces_changes = True
    due: set[str] = set()

    def announce(what: str) -> None:
        due.discard(what)
        server.editor.notify(IMAGE_CHANGED, ImageChanged(workspace.status().root, what))

    @from_thread
    def announce_soon(what: str) -> None:
        if what not in due:
            due.add(what)
            loop.call_later(_PAUSE_SECONDS, announce, what)

    @from_thread
    def send_transcript(written: transcript.Written) -> None:
        if text := written.marked():
            server.editor.notify(TRANSCRIPT, TranscriptText(workspace.status().root, text))

    def listen(image: Image) -> None:
        events.on_session(image, lambda _: announce_soon("runs"))
        changes.on_edit(image, lambda _: announce_soon("code"))
        changes.on_load(image, lambda _: announce_soon("code"))
        transcript.follow(image, send_transcript, lines=_EARLIER_LINES)

    await workspace.image.call(listen)


def _suspended(session: Session) -> SuspendedRun:
    stop = session.stop
    if stop is None:
        return SuspendedRun(session.id, session.name, "suspended", None, False)
    frame = (
        stop.first_application_frame.label.removeprefix("[] in ") if stop.first_application_frame else None
    )
    cause = stops.cause_of(stop).headline or stop.reason
    return SuspendedRun(session.id, session.name, cause, frame, stops.is_crash(stop))
