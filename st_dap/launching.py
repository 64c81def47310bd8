"""From the arguments of `launch` to the operation that runs them."""

import contextlib
from collections.abc import Iterator

from msgspec.structs import replace

from pharo_server.errors import StliveError
from st_dap.debuggee import Debuggee
from st_dap.protocol import Executed
from st_dap.settings import Launch
from st_ops.debugging.recording import record_limit
from st_ops.debugging.statements import read_text, script_source
from st_ops.errors import CompileError
from st_ops.running.evaluation import Program, check_program, launch_program
from st_ops.testing.runner import check_tests, debug_tests
from st_source.positions import LineIndex


def check(debuggee: Debuggee, target: Launch, *, allow_missing_tests: bool = False) -> None:
    """Refuses what cannot run. Tests that may be missing because a load failed can still get a verdict."""
    if target.is_recorded:
        record_limit(target.record_megabytes)
    if target.test is None:
        program = _program(debuggee, target)
        with _naming_the_place(program.path):
            check_program(debuggee.image, program)
    elif allow_missing_tests:
        with _unless_tests_are_missing():
            check_tests(debuggee.image, target.test_targets, accept=target.accept)
    else:
        check_tests(debuggee.image, target.test_targets, accept=target.accept)


def start(debuggee: Debuggee, target: Launch) -> Executed:
    image, runs = debuggee.image, debuggee.runs
    debuggee.target = target
    record_mb = record_limit(target.record_megabytes) if target.is_recorded else None
    runs.options = replace(runs.options, accept=tuple(target.accept), record_mb=record_mb)
    flags = {"stop_on_entry": target.stop_on_entry and not target.no_debug, "keep_alive": target.keep_alive}
    if target.test is None:
        program = _program(debuggee, target)
        with _naming_the_place(program.path):
            ran = launch_program(image, program, runs.options, **flags)
        return runs.follow_launched(ran)
    if not target.no_debug:
        with _unless_tests_are_missing():
            ran = debug_tests(image, target.test_targets, runs.options, **flags)
            return runs.follow_launched(ran)
    runs.launch_tests(target.test_targets, keep_alive=target.keep_alive)
    return Executed("evaluate")


def _program(debuggee: Debuggee, target: Launch) -> Program:
    if target.program is None:
        frame = debuggee.ref(target.frame_id) if target.frame_id else None
        return Program(script_source(target.expression or ""), None, target.args, target.in_class, frame)
    spelling = debuggee.places.spelling
    path = (spelling.path_from(target.cwd) / spelling.path_from(target.program)).resolve()
    return Program(script_source(read_text(path)), str(path), target.args)


@contextlib.contextmanager
def _naming_the_place(path: str | None) -> Iterator[None]:
    try:
        yield
    except CompileError as error:
        line, column = LineIndex(error.source).position(error.offset)
        place = f"{path + ':' if path else ''}{line + 1}:{column + 1}"
        raise StliveError(error.code, f"{error.message} (at {place})") from error


@contextlib.contextmanager
def _unless_tests_are_missing() -> Iterator[None]:
    """There is nothing to debug then, but a plain run gives the verdict, and names the cause."""
    try:
        yield
    except StliveError as error:
        if error.code != "unreliable":
            raise
