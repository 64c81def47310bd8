"""Exception filters, and what is known of the exception that stopped a thread."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from pharo_server.errors import StliveError
from pharo_server.wire.messages.breakpoints import StopOn
from pharo_server.wire.messages.debugger import Frames, MissingMethod
from st_dap.protocol import Breakpoint, Dap, OfThread
from st_dap.routing import handles
from st_dap.threads import summary_of
from st_source.syntax.spelling import close_selectors

if TYPE_CHECKING:
    from st_dap.adapter import Adapter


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
    adapter.breakpoints.filters = StopOn(reasons, classes or None)
    unknown: list[str] = []
    if adapter.connected is not None and not adapter.connected.ignores_breakpoints:
        unknown = adapter.connected.client.call(adapter.breakpoints.filters)
    return FiltersBody([_state(option, unknown) for option in options])


@handles("exceptionInfo", OfThread)
def exception_info(adapter: Adapter, thread: OfThread) -> Dap:
    debuggee = adapter.debuggee
    session = debuggee.session(thread.thread_id)
    frames = debuggee.client.call(Frames(session, limit=30))
    stop = debuggee.threads.describe(session).stop
    if stop is None or not (stop.type or stop.cycle):
        raise StliveError("not_found", f"{session} did not stop on an exception.")
    kind, message = stop.type or "EndlessRecursion", stop.message or summary_of(stop)
    description = message
    if (missing := debuggee.client.call(MissingMethod(session))) is not None:
        close = close_selectors(missing.selector, missing.understood)
        description += f". Did you mean {' or '.join('#' + each for each in close)}?" if close else ""
    trace = "\n".join([frame.label for frame in frames.frames] + ["..."] * frames.more)
    mode = "always" if stop.reason in ("signal", "halt") else "unhandled"
    return ExceptionInfoBody(kind, description, mode, ExceptionDetails(message, kind, trace))


def _classes(option: FilterOption) -> list[str]:
    return (re.findall(r"\w+", option.condition) or ["Error"]) if option.filter_id == "signalled" else []


def _state(option: FilterOption, unknown: list[str]) -> Breakpoint:
    if all(each.filter != option.filter_id for each in FILTERS):
        return Breakpoint(False, message=f"There is no filter {option.filter_id!r}.")
    wrong = [name for name in _classes(option) if name in unknown]
    return Breakpoint(
        not wrong, message=f"No exception class is named {', '.join(wrong)}." if wrong else None
    )
