"""What an editor's side views show: the image's code, drift and suspended runs."""

import asyncio
import contextlib
import os
from typing import Literal
from weakref import WeakSet

from lsprotocol import types
from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.browse import DescribeClass, FindClasses, FindPackages
from pharo_server.wire.messages.runs import Session, SessionChanged, Sessions, Terminate
from pharo_server.wire.messages.sync import Changed, Loaded
from st_lsp.arguments import InProject
from st_lsp.image.link import Connection
from st_lsp.registry import command
from st_lsp.server import Server
from st_lsp.tasks import in_thread
from st_source.positions import with_line_ends
from st_sync.locating.locations import Locator

IMAGE_CHANGED = "stlive/imageChanged"

_MOST_NODES = 5000
_FAILURES = ("exception", "assertion", "halt", "timeout", "recursion")
_PAUSE_SECONDS = 0.1  # a burst of changes is announced once
_SETTLE_SECONDS = 0.5  # every failing test is suspended for a moment, while its failure is read

_watched: WeakSet[Connection] = WeakSet()


class Parent(InProject):
    package: str | None = None
    class_name: str | None = None


class Definition(InProject):
    class_name: str
    class_side: bool = False
    selector: str | None = None


class OfSession(InProject):
    session: str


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
    message: str
    file: str | None
    line: int
    file_text: str | None
    image_text: str | None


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


@command("stlive.browse")
async def browse(server: Server, parent: Parent) -> list[Node]:
    """The image's packages, a package's classes, or a class's methods."""
    image = parent.workspace(server).image
    if parent.class_name:
        methods = (await image.ask(DescribeClass(parent.class_name))).methods
        methods.sort(key=lambda each: (not each.class_side, each.selector))
        return [
            Node("method", m.selector, m.protocol, m.origin == "framework", m.class_side) for m in methods
        ]
    if parent.package:
        classes = await image.ask(FindClasses(package=parent.package, limit=_MOST_NODES))
        nodes = [Node("class", c.name, c.superclass or "", c.origin == "framework") for c in classes.items]
    else:
        packages = await image.ask(FindPackages(limit=_MOST_NODES))
        nodes = [Node("package", p.name, "", p.origin == "framework") for p in packages.items if p.classes]
    return sorted(nodes, key=lambda each: (each.is_library, each.name))


@command("stlive.locate")
async def locate(server: Server, wanted: Definition) -> types.Location:
    workspace = wanted.workspace(server)
    locator = Locator(workspace.project, workspace.image.connected().client)
    name, selector, encoding = wanted.class_name, wanted.selector, server.editor.encoding
    found = await in_thread(
        lambda: (
            locator.method_location(name, wanted.class_side, selector, encoding)
            if selector
            else locator.class_location(name, encoding)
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
            each.message,
            workspace.documents.uri_of(each.path) if each.path and os.path.isfile(each.path) else None,
            (each.line or 1) - 1,
            each.file_text and with_line_ends(each.file_text, "\n"),
            each.image_text and with_line_ends(each.image_text, "\n"),
        )
        for each in (workspace.image.report.drift if workspace.image.report else ())
    ]


@command("stlive.listSuspended")
async def list_suspended(server: Server, place: InProject) -> list[SuspendedRun]:
    """Those that no debugger launched: from a shell, an agent, a playground or a stray process."""
    image = place.workspace(server).image

    async def suspended() -> dict[str, Session]:
        sessions = await image.ask(Sessions()) if image.connection else []
        return {each.id: each for each in sessions if each.state == "suspended" and each.owner == "shell"}

    before = await suspended()
    if not before:
        return []
    await asyncio.sleep(_SETTLE_SECONDS)
    return [_suspended(each) for each in (await suspended()).values() if each.id in before]


@command("stlive.endSuspended")
async def end_suspended(server: Server, run: OfSession) -> None:
    await run.workspace(server).image.ask(Terminate(run.session))


@command("stlive.watchImage")
async def watch_image(server: Server, place: InProject) -> None:
    """Until this run of the image ends, send `stlive/imageChanged` when its code or its runs change."""
    workspace = place.workspace(server)
    connection, loop = workspace.image.connected(), asyncio.get_running_loop()
    if connection in _watched:
        return
    _watched.add(connection)
    due: set[str] = set()

    def announce(what: str) -> None:
        due.discard(what)
        server.editor.notify(IMAGE_CHANGED, ImageChanged(workspace.status().root, what))

    def announce_soon(what: str) -> None:
        if what not in due:
            due.add(what)
            loop.call_later(_PAUSE_SECONDS, announce, what)

    def heard(what: str) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(announce_soon, what)

    def listen() -> None:
        connection.client.listen(SessionChanged, lambda _: heard("runs"))
        connection.client.listen(Changed, lambda _: heard("code"))
        connection.client.listen(Loaded, lambda _: heard("code"))

    await in_thread(listen)


def _suspended(session: Session) -> SuspendedRun:
    stop = session.stop
    if stop is None:
        return SuspendedRun(session.id, session.name, "suspended", None, False)
    words = dict.fromkeys(filter(None, (stop.type or stop.reason, stop.message)))
    frame = (
        stop.first_application_frame.label.removeprefix("[] in ") if stop.first_application_frame else None
    )
    return SuspendedRun(session.id, session.name, ": ".join(words), frame, stop.reason in _FAILURES)
