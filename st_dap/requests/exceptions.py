"""Exception filters, and what is known of the exception that stopped a thread."""

import re

from pharo_server.errors import StliveError
from st_dap.adapter import Adapter
from st_dap.protocol import Breakpoint, Dap, OfThread
from st_dap.routing import handles
from st_ops.debugging import sessions
from st_ops.running.explaining import why_not_understood
from st_ops.running.stops import cause_of, is_exception
from st_ops.testing.inequality import inequality_at


class ExceptionFilter(Dap):
    filter: str
    label: str
    description: str
    default: bool = False
    supports_condition: bool = False
    condition_description: str | None = None


FILTERS = [
    ExceptionFilter("unhandled", "Unhandled errors", "An error that no handler takes.", default=True),
    ExceptionFilter("halt", "Halts", "A send of halt, haltIf: and the like.", default=True),
    ExceptionFilter(
        "assertion", "Failed assertions", "A failed assert:, in a test or elsewhere.", default=True
    ),
    ExceptionFilter("warning", "Warnings", "A warning or deprecation that no handler takes."),
    ExceptionFilter(
        "signalled",
        "All signalled errors",
        "An error as soon as it is signalled, handled or not.",
        supports_condition=True,
        condition_description="Exception classes, such as ZeroDivide, KeyNotFound (default: Error)",
    ),
]
_REASONS = {"unhandled": "exception", "halt": "halt", "assertion": "assertion", "warning": "warning"}


class FilterOption(Dap):
    filter_id: str
    condition: str = ""


class SetFilters(Dap):
    filters: list[str] = []
    filter_options: list[FilterOption] = []


class FiltersBody(Dap):
    breakpoints: list[Breakpoint]


class ExceptionDetails(Dap):
    message: str
    type_name: str
    stack_trace: str


class ExceptionInfoBody(Dap):
    exception_id: str
    description: str
    break_mode: str
    details: ExceptionDetails


@handles("setExceptionBreakpoints", SetFilters)
def set_filters(adapter: Adapter, request: SetFilters) -> Dap:
    options = [FilterOption(name) for name in request.filters] + request.filter_options
    classes = [name for option in options for name in _classes(option)]
    reasons = [_REASONS[option.filter_id] for option in options if option.filter_id in _REASONS]
    unknown = adapter.breakpoints.set_filters(reasons, classes)
    return FiltersBody([_state(option, unknown) for option in options])


@handles("exceptionInfo", OfThread)
def exception_info(adapter: Adapter, thread: OfThread) -> Dap:
    debuggee = adapter.debuggee
    session = debuggee.session(thread.thread_id)
    frames = sessions.frames(debuggee.image, session, 0, 30)
    about = sessions.describe(debuggee.image, session)
    stop = about.stop
    if stop is None or not is_exception(stop):
        raise StliveError("not_found", f"{session} did not stop on an exception.")
    cause = cause_of(stop)
    description = message = cause.message or cause.type
    close, hint = why_not_understood(debuggee.image, session, stop)
    if hint:
        description += f". {hint}"
    if close:
        description += f". Did you mean {' or '.join('#' + each for each in close)}?"
    if unequal := inequality_at(debuggee.image, about):
        description = "\n".join([description, *(each.text for each in unequal.differences)])
    # An editor draws the trace over the code, so it ends with the user's last frame, before SUnit's.
    end = max((n for n, each in enumerate(frames.frames, 1) if each.origin == "application"), default=None)
    shown = frames.frames[:end]
    trace = "\n".join([frame.label for frame in shown] + ["..."] * (frames.more or shown != frames.frames))
    mode = "always" if stop.reason in ("signal", "halt") else "unhandled"
    return ExceptionInfoBody(cause.type, description, mode, ExceptionDetails(message, cause.type, trace))


def _classes(option: FilterOption) -> list[str]:
    return (re.findall(r"\w+", option.condition) or ["Error"]) if option.filter_id == "signalled" else []


def _state(option: FilterOption, unknown: list[str]) -> Breakpoint:
    if all(each.filter != option.filter_id for each in FILTERS):
        return Breakpoint(False, message=f"There is no filter {option.filter_id!r}.")
    wrong = [name for name in _classes(option) if name in unknown]
    return Breakpoint(
        not wrong, message=f"No exception class is named {', '.join(wrong)}." if wrong else None
    )
