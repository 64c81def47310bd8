"""Moving a thread. Each request acts on the named thread only."""

from st_dap.adapter import Adapter
from st_dap.ids import number_of
from st_dap.protocol import Dap, Empty, OfFrame, OfThread
from st_dap.routing import handles
from st_ops.debugging import moves
from st_ops.debugging.sessions import sends_ahead


class Stepping(OfThread):
    granularity: str = "statement"
    target_id: int | None = None


class StepInTarget(Dap):
    id: int
    label: str
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None


class StepInTargetsBody(Dap):
    targets: list[StepInTarget]


class TerminateThreads(Dap):
    thread_ids: list[int] = []


@handles("continue", OfThread)
def resume(adapter: Adapter, thread: OfThread) -> Dap:
    debuggee = adapter.debuggee
    ran = moves.resume(debuggee.image, debuggee.session(thread.thread_id), debuggee.runs.options)
    return debuggee.runs.follow(ran)


@handles("next", Stepping)
def step_over(adapter: Adapter, step: Stepping) -> Dap:
    return _step(adapter, step, "send" if step.granularity == "instruction" else "over")


@handles("stepIn", Stepping)
def step_in(adapter: Adapter, step: Stepping) -> Dap:
    return _step(adapter, step, "in")


@handles("stepOut", Stepping)
def step_out(adapter: Adapter, step: Stepping) -> Dap:
    return _step(adapter, step, "out")


@handles("stepInTargets", OfFrame)
def step_in_targets(adapter: Adapter, frame: OfFrame) -> Dap:
    debuggee = adapter.debuggee
    found = sends_ahead(debuggee.image, debuggee.ref(frame.frame_id))
    targets = []
    for send in found.sends:
        place = debuggee.places.of(found.code, send.start, send.stop)
        targets.append(
            StepInTarget(send.id, send.selector, place.line, place.column, place.end_line, place.end_column)
        )
    return StepInTargetsBody(targets)


@handles("restartFrame", OfFrame)
def restart_frame(adapter: Adapter, frame: OfFrame) -> Dap:
    debuggee = adapter.debuggee
    ran = moves.restart_frame(debuggee.image, debuggee.ref(frame.frame_id), debuggee.runs.options, pause=True)
    return debuggee.runs.follow(ran)


@handles("pause", OfThread)
def pause(adapter: Adapter, thread: OfThread) -> Dap:
    debuggee = adapter.debuggee
    session = moves.pause(debuggee.image, debuggee.session(thread.thread_id), debuggee.runs.options).session
    if session.id not in debuggee.threads.suspended() and not (
        debuggee.is_shell and session.state == "suspended"
    ):
        debuggee.threads.moving.add(session.id)
    return OfThread(number_of(session.id))


@handles("terminateThreads", TerminateThreads)
def terminate_threads(adapter: Adapter, threads: TerminateThreads) -> Dap:
    debuggee = adapter.debuggee
    for thread_id in threads.thread_ids:
        moves.terminate(debuggee.image, debuggee.session(thread_id))
    return Empty()


def _step(adapter: Adapter, step: Stepping, kind: moves.StepKind) -> Dap:
    debuggee = adapter.debuggee
    ran = moves.step(
        debuggee.image,
        debuggee.session(step.thread_id),
        kind,
        debuggee.runs.options,
        just_my_code=debuggee.target.just_my_code,
        target=step.target_id,
    )
    return debuggee.runs.follow(ran)
