"""The `pharo/…` requests: what Pharo's debugger offers and DAP has no word for."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import MissingMethod, NotUnderstood, Resume, Return
from st_dap.protocol import Dap, OfFrame, OfThread, Place
from st_dap.routing import handles
from st_ops.debugging.statements import script_source
from st_source.syntax.lexer import selector_parts

if TYPE_CHECKING:
    from st_dap.adapter import Adapter

_FAMILIES = ("Integer", "Float", "String", "Symbol", "Block")


class Rerun(Dap):
    thread_id: int | None = None
    session: str | None = None


class ReturnValue(OfFrame):
    expression: str


class ResumeWith(OfThread):
    expression: str


class Created(Place):
    class_name: str
    selector: str


@handles("pharo/rerun", Rerun)
def rerun(adapter: Adapter, request: Rerun) -> Dap:
    debuggee = adapter.debuggee
    if request.thread_id is not None:
        return debuggee.rerun(debuggee.session(request.thread_id))
    if request.session is None:
        raise StliveError("bad_request", "Give pharo/rerun a threadId or a session.")
    return debuggee.rerun(request.session)


@handles("pharo/returnValue", ReturnValue)
def return_value(adapter: Adapter, request: ReturnValue) -> Dap:
    debuggee = adapter.debuggee
    return debuggee.execute(Return(debuggee.ref(request.frame_id), script_source(request.expression)), True)


@handles("pharo/resumeWith", ResumeWith)
def resume_with(adapter: Adapter, request: ResumeWith) -> Dap:
    debuggee = adapter.debuggee
    return debuggee.execute(
        Resume(debuggee.session(request.thread_id), script_source(request.expression)), True
    )


@handles("pharo/createMethod", OfThread)
def create_method(adapter: Adapter, thread: OfThread) -> Dap:
    from st_sync.saving.editing import add_method

    debuggee = adapter.debuggee
    session = debuggee.session(thread.thread_id)
    missing = debuggee.client.call(MissingMethod(session))
    stop = debuggee.threads.describe(session).stop
    if missing is None or stop is None:
        raise StliveError("not_found", f"{session} did not stop on a message that was not understood.")
    if missing.selector in missing.understood:
        raise StliveError("exists", f"{missing.class_name} understands #{missing.selector} by now. Continue.")
    # A method for a library class becomes an extension in the package of the code that sent the message.
    package = stop.first_application_frame.code.package if stop.first_application_frame else None
    source = f"{_pattern(missing)}\r\r\t^ self shouldBeImplemented"
    location = add_method(
        debuggee.project, missing.class_name, missing.class_side, source, "as yet unclassified", package
    )
    debuggee.sync()
    return Created(missing.class_name, missing.selector, **asdict(debuggee.places.at(location)))


def _pattern(missing: NotUnderstood) -> str:
    if not missing.argument_classes:
        return missing.selector
    seen: Counter[str] = Counter()
    words = []
    for keyword, class_name in zip(selector_parts(missing.selector), missing.argument_classes, strict=True):
        name = _argument_name(class_name)
        seen[name] += 1
        words += [keyword, name + (str(seen[name]) if seen[name] > 1 else "")]
    return " ".join(words)


def _argument_name(class_name: str) -> str:
    kind = {"True": "Boolean", "False": "Boolean", "UndefinedObject": "Object"}.get(class_name, class_name)
    kind = "Class" if " " in kind else next((family for family in _FAMILIES if family in kind), kind)
    return ("an" if kind[0] in "AEIOU" else "a") + kind
