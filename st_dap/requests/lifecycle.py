"""From `initialize` to `disconnect`.

`initialized` follows `initialize` at once, before any image starts. `launch` or `attach` connects and brings
the image up to the files. The run starts, or the suspended threads show, once that and `configurationDone`
have both come, in either order. When the run has ended, `exited` and `terminated` follow.
"""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.messages.runs import Check, Evaluation, Operation, Run, Terminate
from pharo_server.wire.messages.testing import RunningTests
from st_dap.debuggee import Debuggee
from st_dap.places import Spelling
from st_dap.protocol import Dap, Empty, Executed
from st_dap.requests.exceptions import FILTERS, ExceptionFilter
from st_dap.routing import handles
from st_dap.settings import Attach, ClientTraits, Launch, Target
from st_ops.debugging.statements import read_text, script_source
from st_ops.starting.startup import open_image

if TYPE_CHECKING:
    from st_dap.adapter import Adapter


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
    adapter.emit("initialized")
    return Capabilities(FILTERS)


@handles("launch", Launch)
def launch(adapter: Adapter, target: Launch) -> Dap:
    if sum(each is not None for each in (target.expression, target.program, target.test)) != 1:
        raise StliveError("bad_request", "Give launch exactly one of expression, program and test.")
    if adapter.connected is not None and adapter.connected.is_shell:
        adapter.connected.target = target
        adapter.connected.sync()
        return _start_run(adapter, target)
    return _connect(adapter, target)


@handles("attach", Attach)
def attach(adapter: Adapter, target: Attach) -> Dap:
    return _connect(adapter, target)


@handles("configurationDone", Empty)
def configuration_done(adapter: Adapter, _: Empty) -> Dap:
    if not adapter.is_configured:
        adapter.is_configured = True
        if adapter.connected is not None:
            _begin(adapter)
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
    debuggee.sync(repeat_problems=True)
    _check(adapter, target)  # If it cannot run again, the suspended run is kept.
    debuggee.target = target
    debuggee.end_run()
    debuggee.say("Rerun, from the start")
    started = _start_run(adapter, target)
    started.mode = "rerun"
    return started


@handles("terminate", Empty)
def terminate(adapter: Adapter, _: Empty) -> Dap:
    run = adapter.debuggee.threads.run
    if run is None:
        adapter.emit("terminated")
    else:
        try:
            adapter.debuggee.client.call(Terminate(run, whole_run=True))
        except StliveError as error:
            if error.code != "stale_ref":  # It has just ended by itself, and its events are on their way.
                raise
    return Empty()


@handles("disconnect", Empty)
def disconnect(adapter: Adapter, _: Empty) -> Dap:
    if adapter.connected is not None and not adapter.connected.is_shell:
        adapter.connected.end_run()
    adapter.end()
    return Empty()


@handles("cancel", Cancel)
def cancel(adapter: Adapter, cancel: Cancel) -> Dap:
    if cancel.request_id is not None:
        adapter.cancel(cancel.request_id)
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
    instance = Instance(Project.around(Spelling(adapter.traits).path_from(target.cwd)), target.instance)
    if isinstance(target, Attach):
        instance.connect().close()  # Attaching starts nothing.
    client, report = open_image(instance, target.runtime, idle=True)
    try:
        debuggee = adapter.connected = Debuggee(adapter, instance, client, target)
        debuggee.say(_runtime_line(debuggee))
        for note in report.notes:
            debuggee.say(note, "stderr")
        debuggee.report_problems(report)
        _check(adapter, target)
    except StliveError:
        adapter.connected = None
        client.close()
        raise
    debuggee.watch()
    adapter.breakpoints.send_waiting(debuggee)
    if adapter.is_configured:
        _begin(adapter)
    return Empty()


def _runtime_line(debuggee: Debuggee) -> str:
    if debuggee.info.runtime == "embedded":
        return "Running on stlive's embedded runtime, not on Pharo. `stlive init` sets up Pharo."
    return f"Running on {debuggee.info.version}"


def _check(adapter: Adapter, target: Target) -> None:
    debuggee = adapter.debuggee
    if isinstance(target, Launch):
        operation = _operation(adapter, target)
        try:
            debuggee.client.call(Check(operation))
        except StliveError as error:
            if isinstance(operation, Evaluation):
                raise debuggee.places.explain(error, operation) from error
            raise
    elif isinstance(target, Attach) and target.session is not None:
        debuggee.threads.describe(target.session)


def _begin(adapter: Adapter) -> None:
    target = adapter.debuggee.target
    if isinstance(target, Launch):
        _start_run(adapter, target)
    elif isinstance(target, Attach):
        adapter.debuggee.threads.adopt_suspended(target.session)


def _operation(adapter: Adapter, target: Launch) -> Operation:
    if target.test is not None:
        return RunningTests([target.test])
    if target.program is None:
        return Evaluation(script_source(target.expression or ""), args=target.args)
    spelling = Spelling(adapter.traits)
    path = (spelling.path_from(target.cwd) / spelling.path_from(target.program)).resolve()
    return Evaluation(script_source(read_text(path)), script=str(path), args=target.args)


def _start_run(adapter: Adapter, target: Launch) -> Executed:
    debuggee = adapter.debuggee
    stop_on_entry = target.stop_on_entry and not target.no_debug
    run = Run(_operation(adapter, target), keep_alive=target.keep_alive, stop_on_entry=stop_on_entry)
    started = debuggee.execute(run)
    debuggee.threads.run = debuggee.session(started.thread_id)
    return started


def _rerun_attached(debuggee: Debuggee, target: Attach) -> Executed:
    if target.session is None:
        raise StliveError(
            "bad_request", "attach named no session to rerun. Send pharo/rerun with a threadId."
        )
    return debuggee.rerun(target.session)
