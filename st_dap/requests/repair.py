"""The `pharo/…` requests: what Pharo's debugger offers and DAP has no word for."""

from msgspec.structs import asdict, replace

from pharo_server.errors import StliveError
from st_dap.adapter import Adapter
from st_dap.protocol import Dap, OfFrame, OfThread, Place
from st_dap.routing import handles
from st_ops.debugging import moves
from st_ops.debugging.recording import record_limit
from st_ops.debugging.statements import script_source
from st_ops.debugging.stubs import stub_missing_method


class Rerun(Dap):
    thread_id: int | None = None
    session: str | None = None
    record: bool = False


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
    if request.record:
        debuggee.runs.options = replace(debuggee.runs.options, record_mb=record_limit())
    if request.thread_id is not None:
        return debuggee.rerun(debuggee.session(request.thread_id))
    if request.session is None:
        raise StliveError("bad_request", "Give pharo/rerun a threadId or a session.")
    return debuggee.rerun(request.session)


@handles("pharo/returnValue", ReturnValue)
def return_value(adapter: Adapter, request: ReturnValue) -> Dap:
    debuggee = adapter.debuggee
    frame, value = debuggee.ref(request.frame_id), script_source(request.expression)
    ran = moves.return_value(debuggee.image, frame, value, debuggee.runs.options, pause=True)
    return debuggee.follow_unasked(ran)


@handles("pharo/resumeWith", ResumeWith)
def resume_with(adapter: Adapter, request: ResumeWith) -> Dap:
    debuggee = adapter.debuggee
    session, value = debuggee.session(request.thread_id), script_source(request.expression)
    return debuggee.follow_unasked(moves.resume(debuggee.image, session, debuggee.runs.options, value=value))


@handles("pharo/stepPast", OfThread)
def step_past(adapter: Adapter, thread: OfThread) -> Dap:
    debuggee = adapter.debuggee
    session, just_my_code = debuggee.session(thread.thread_id), debuggee.target.just_my_code
    ran = moves.step(debuggee.image, session, "past", debuggee.runs.options, just_my_code=just_my_code)
    return debuggee.follow_unasked(ran)


@handles("pharo/createMethod", OfThread)
def create_method(adapter: Adapter, thread: OfThread) -> Dap:
    debuggee = adapter.debuggee
    stub = stub_missing_method(debuggee.image, debuggee.session(thread.thread_id))
    return Created(stub.class_name, stub.selector, **asdict(debuggee.places.at(stub.body)))
