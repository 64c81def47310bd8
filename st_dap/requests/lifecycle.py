"""From `initialize` to `disconnect`.

`initialized` follows `initialize` at once, before any image starts. `launch` or `attach` connects and brings
the image up to the files. The run starts, or the suspended threads show, once that and `configurationDone`
have both come, in either order. When the run has ended, `exited` and `terminated` follow.
"""

import contextlib
import secrets

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from st_dap import launching
from st_dap.adapter import Adapter
from st_dap.debuggee import Debuggee
from st_dap.protocol import Dap, Empty
from st_dap.requests.exceptions import FILTERS, ExceptionFilter
from st_dap.routing import Turn, handles
from st_dap.settings import Attach, ClientTraits, Launch, Target
from st_ops.debugging.sessions import describe
from st_ops.image import Image


class Capabilities(Dap, omit_defaults=False):
    exception_breakpoint_filters: list[ExceptionFilter]
    supports_breakpoint_locations_request: bool = True
    supports_cancel_request: bool = True
    supports_clipboard_context: bool = True
    supports_completions_request: bool = True
    supports_conditional_breakpoints: bool = True
    supports_configuration_done_request: bool = True
    supports_data_breakpoints: bool = True
    supports_delayed_stack_trace_loading: bool = True
    supports_evaluate_for_hovers: bool = True
    supports_exception_filter_options: bool = True
    supports_exception_info_request: bool = True
    supports_function_breakpoints: bool = True
    supports_hit_conditional_breakpoints: bool = True
    supports_log_points: bool = True
    supports_restart_frame: bool = True
    supports_restart_request: bool = True
    supports_set_expression: bool = True
    supports_set_variable: bool = True
    supports_single_thread_execution_requests: bool = True
    supports_step_back: bool = True
    supports_step_in_targets_request: bool = True
    supports_stepping_granularity: bool = True
    supports_terminate_request: bool = True
    supports_terminate_threads_request: bool = True


class Restart(Dap):
    arguments: Launch | None = None


class Cancel(Dap):
    request_id: int | None = None


@handles("initialize", ClientTraits)
def initialize(adapter: Adapter, traits: ClientTraits) -> Dap:
    adapter.traits = traits
    adapter.conversation.emit("initialized")
    return Capabilities(FILTERS)


@handles("launch", Launch)
def launch(adapter: Adapter, target: Launch) -> Dap:
    if sum(each is not None for each in (target.expression, target.program, target.test)) != 1:
        raise StliveError("bad_request", "Give launch exactly one of expression, program and test.")
    if adapter.connected is not None and adapter.connected.is_shell:
        return launching.start(adapter.connected, target)
    return _connect(adapter, target)


@handles("attach", Attach)
def attach(adapter: Adapter, target: Attach) -> Dap:
    return _connect(adapter, target)


@handles("configurationDone", Empty)
def configuration_done(adapter: Adapter, _: Empty) -> Dap:
    adapter.breakpoints.is_asking_again = False
    if not adapter.is_configured:
        if adapter.connected is not None:
            _begin(adapter.connected)
        adapter.is_configured = True
    return Empty()


@handles("restart", Restart)
def restart(adapter: Adapter, restart: Restart) -> Dap:
    debuggee = adapter.debuggee
    if not adapter.is_configured:
        raise StliveError("not_launched", "Nothing has run yet. Send configurationDone first.")
    target = debuggee.target
    if isinstance(target, Attach):
        return _rerun_attached(debuggee, target)
    assert isinstance(target, Launch)
    newer = restart.arguments
    if newer is not None and (newer.expression, newer.program, newer.test) != (None, None, None):
        target = newer
    debuggee.image.prepare_running()
    launching.check(debuggee, target)  # If it cannot run again, the suspended run is kept.
    old_run = debuggee.threads.launched
    debuggee.runs.abandon()
    if old_run is not None:
        debuggee.threads.replace_run(old_run)
    debuggee.console.say("Rerun, from the start")
    started = launching.start(debuggee, target)
    started.mode = "rerun"
    return started


@handles("terminate", Empty)
def terminate(adapter: Adapter, _: Empty) -> Dap:
    adapter.debuggee.runs.terminate()
    return Empty()


@handles("disconnect", Empty, Turn.MAY_OVERTAKE)
def disconnect(adapter: Adapter, _: Empty) -> Dap:
    """A load that has begun is finished after the response, so that it is not left half done."""
    adapter.open_requests.give_up(but="disconnect")
    if adapter.connected is not None and not adapter.connected.is_shell:
        adapter.connected.runs.abandon()
    adapter.conversation.after_response(adapter.lane.stop)
    return Empty()


@handles("cancel", Cancel, Turn.AT_ONCE)
def cancel(adapter: Adapter, cancel: Cancel) -> Dap:
    if cancel.request_id is not None:
        adapter.open_requests.cancel(cancel.request_id)
    return Empty()


def _connect(adapter: Adapter, target: Target) -> Dap:
    if adapter.token is not None and not secrets.compare_digest(
        adapter.token.encode(), target.token.encode()
    ):
        raise StliveError("unauthorized", "Over TCP, launch and attach need the token that st-dap printed.")
    if adapter.connected is not None:
        raise StliveError(
            "bad_request", "This session already debugs an image. Start another for a second one."
        )
    instance = Instance(Project.around(adapter.spelling.path_from(target.cwd)), target.instance)
    debuggee = _open(adapter, Image(instance, runtime=target.runtime, idle=True), target)
    adapter.connected = debuggee
    debuggee.watch()
    are_ignored = isinstance(target, Launch) and target.no_debug
    adapter.breakpoints.connect(debuggee.image, debuggee.places, are_ignored=are_ignored)
    if adapter.is_configured:
        _begin(debuggee)
    return Empty()


def _open(adapter: Adapter, image: Image, target: Target) -> Debuggee:
    """A refusal leaves nothing open, so that the client can try again."""
    with contextlib.ExitStack() as undo:
        undo.callback(image.close)
        if isinstance(target, Attach):
            image.connect()  # Attaching starts nothing.
        image.prepare()
        debuggee = adapter.new_debuggee(image, target)
        undo.callback(debuggee.close)
        debuggee.console.show_start(image)
        if isinstance(target, Launch):
            launching.check(debuggee, target, allow_missing_tests=True)
        elif isinstance(target, Attach) and target.session is not None:
            describe(image, target.session)
        undo.pop_all()
    return debuggee


def _begin(debuggee: Debuggee) -> None:
    target = debuggee.target
    if isinstance(target, Launch):
        launching.start(debuggee, target)
    elif isinstance(target, Attach):
        debuggee.threads.adopt_suspended(target.session)


def _rerun_attached(debuggee: Debuggee, target: Attach) -> Dap:
    if target.session is None:
        raise StliveError(
            "bad_request", "attach named no session to rerun. Send pharo/rerun with a threadId."
        )
    return debuggee.rerun(target.session)
