"""Going back in a recorded thread, and asking about its past."""

from msgspec.structs import asdict

from pharo_server.errors import StliveError
from st_dap.adapter import Adapter
from st_dap.debuggee import Debuggee
from st_dap.protocol import Count, Dap, OfThread, Place
from st_dap.routing import handles
from st_ops.debugging import moves, past


class SteppingBack(OfThread):
    granularity: str = "statement"


class GoToMoment(OfThread):
    moment: int | None = None


class Asking(OfThread):
    """About the row `name` of a `variables_reference`, or else about what `name` means in a frame."""

    name: str
    variables_reference: int | None = None
    frame_id: int | None = None
    start: Count = 0
    count: Count = 50


class Tracing(OfThread):
    depth: int | None = None
    class_name: str | None = None
    selector: str | None = None
    start: Count = 0
    count: Count = 200


class Step(Place):
    kind: str
    label: str
    value: str
    at: str | None = None
    moment: int | None = None


class StepsBody(Dap):
    value: str
    steps: list[Step]
    remark: str | None = None
    more: bool = False


class Call(Place):
    depth: int
    label: str
    moment: int
    outcome: str
    arguments: list[str] = []
    result: str | None = None
    exception: str | None = None


class CallsBody(Dap):
    calls: list[Call]
    remark: str | None = None
    more: bool = False


@handles("stepBack", SteppingBack)
def step_back(adapter: Adapter, step: SteppingBack) -> Dap:
    debuggee = adapter.debuggee
    kind: moves.StepKind = "back-in" if step.granularity == "instruction" else "back"
    ran = moves.step(
        debuggee.image, debuggee.session(step.thread_id), kind, debuggee.runs.options, just_my_code=True
    )
    return debuggee.runs.follow(ran)


@handles("reverseContinue", OfThread)
def reverse_continue(adapter: Adapter, thread: OfThread) -> Dap:
    debuggee = adapter.debuggee
    return debuggee.runs.follow(
        moves.reverse(debuggee.image, debuggee.session(thread.thread_id), debuggee.runs.options)
    )


@handles("pharo/goToMoment", GoToMoment)
def go_to_moment(adapter: Adapter, request: GoToMoment) -> Dap:
    debuggee = adapter.debuggee
    ran = moves.go_to(
        debuggee.image, debuggee.session(request.thread_id), request.moment, debuggee.runs.options
    )
    return debuggee.follow_unasked(ran)


@handles("pharo/why", Asking)
def why(adapter: Adapter, request: Asking) -> Dap:
    debuggee = adapter.debuggee
    session = debuggee.session(request.thread_id)
    found = past.why(debuggee.image, session, _subject(debuggee, request), limit=request.count)
    left_out = f"{found.left_out} steps in the middle are left out." if found.left_out else None
    remark = " ".join(filter(None, (found.conclusion, left_out, found.dropped)))
    return StepsBody(found.value, [_step(debuggee, each) for each in found.steps], remark)


@handles("pharo/history", Asking)
def history(adapter: Adapter, request: Asking) -> Dap:
    debuggee = adapter.debuggee
    session = debuggee.session(request.thread_id)
    found = past.history(debuggee.image, session, _subject(debuggee, request), request.start, request.count)
    steps = [_step(debuggee, each) for each in found.changes]
    return StepsBody(found.value, steps, found.dropped, found.next_offset is not None)


@handles("pharo/trace", Tracing)
def trace(adapter: Adapter, request: Tracing) -> Dap:
    debuggee = adapter.debuggee
    found = past.trace(
        debuggee.image,
        debuggee.session(request.thread_id),
        request.start,
        request.count,
        depth=request.depth,
        class_name=request.class_name,
        selector=request.selector,
    )
    calls = [
        Call(
            each.depth,
            each.label,
            each.moment,
            each.outcome,
            each.arguments,
            each.result,
            each.exception,
            **asdict(debuggee.places.line(each.path, each.line)),
        )
        for each in found.calls
    ]
    return CallsBody(calls, found.dropped, found.next_offset is not None)


def _subject(debuggee: Debuggee, request: Asking) -> past.Subject:
    if request.variables_reference:
        return past.Subject([request.name], container=debuggee.ref(request.variables_reference))
    if request.frame_id:
        return past.Subject(past.path_of(request.name), frame=debuggee.ref(request.frame_id))
    raise StliveError("bad_request", "Give a variablesReference or a frameId with the name.")


def _step(debuggee: Debuggee, step: past.Step) -> Step:
    place = debuggee.places.line(step.path, step.line) if step.path and step.line else Place()
    return Step(step.kind, step.label, step.value, step.at, step.moment, **asdict(place))
