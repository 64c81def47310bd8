"""Evaluating, assigning and completing. The code runs in a process of its own, and never stops."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from pharo_server.errors import StliveError
from st_dap.adapter import Adapter
from st_dap.debuggee import Debuggee
from st_dap.protocol import Dap
from st_dap.requests.variables import Expandable, expansion, text_of
from st_dap.routing import Later, handles
from st_ops.data import Value
from st_ops.debugging.statements import script_source
from st_ops.running import evaluation
from st_ops.running.execution import Ran, RunOptions
from st_source.positions import UTF16, LineIndex, width

if TYPE_CHECKING:
    from st_ops.debugging.completing import Completed

# The console waits until it is cancelled; what a client evaluates unasked must come back by itself.
_TIMEOUTS = {"repl": None, "hover": 2000}
_PRINT_LIMITS = {"repl": 10_000, "clipboard": 1_000_000}


class Evaluate(Dap):
    expression: str
    frame_id: int | None = None
    context: str = "repl"


class EvaluateBody(Expandable):
    result: str


class SetVariable(Dap):
    variables_reference: int
    name: str
    value: str


class SetExpression(Dap):
    expression: str
    value: str
    frame_id: int | None = None


class AssignedBody(Expandable):
    value: str


class Complete(Dap):
    text: str
    column: int
    line: int | None = None
    frame_id: int | None = None


class CompletionItem(Dap):
    label: str
    type: str
    length: int
    sort_text: str


class CompletionsBody(Dap):
    targets: list[CompletionItem]


@handles("evaluate", Evaluate)
def evaluate(adapter: Adapter, request: Evaluate) -> Later[Ran]:
    debuggee = adapter.debuggee
    given = debuggee.image, script_source(request.expression), _options(debuggee, request.context)
    frame = _frame(debuggee, request.frame_id)
    if request.context == "repl":
        operation = partial(evaluation.evaluate, *given, frame=frame, keep_session=False)
        return Later(operation, partial(_with_basis, debuggee, _evaluated))
    operation = partial(evaluation.peek, *given, frame=frame, may_assign=request.context != "hover")
    return Later(operation, _evaluated)


@handles("setVariable", SetVariable)
def set_variable(adapter: Adapter, request: SetVariable) -> Later[Ran]:
    debuggee = adapter.debuggee
    container, value = debuggee.ref(request.variables_reference), script_source(request.value)
    return Later(
        partial(evaluation.assign_part, debuggee.image, container, request.name, value, _options(debuggee)),
        partial(_with_basis, debuggee, _assigned),
    )


@handles("setExpression", SetExpression)
def set_expression(adapter: Adapter, request: SetExpression) -> Later[Ran]:
    debuggee = adapter.debuggee
    target, value = script_source(request.expression), script_source(request.value)
    frame = _frame(debuggee, request.frame_id)
    return Later(
        partial(evaluation.assign_to, debuggee.image, target, value, _options(debuggee), frame=frame),
        partial(_with_basis, debuggee, _assigned),
    )


@handles("completions", Complete)
def completions(adapter: Adapter, request: Complete) -> Later["Completed"]:
    debuggee = adapter.debuggee
    spelling = debuggee.places.spelling
    line = 0 if request.line is None else request.line + spelling.line_shift - 1
    cursor = LineIndex(request.text).offset(line, request.column + spelling.column_shift - 1)
    frame = _frame(debuggee, request.frame_id)
    return Later(lambda: debuggee.complete(request.text[:cursor], frame), _completions)


def _completions(found: "Completed") -> Dap:
    length = width(found.prefix, UTF16)
    return CompletionsBody(
        [CompletionItem(name, kind, length, f"{n:03}") for n, (name, kind) in enumerate(found.names)]
    )


def _frame(debuggee: Debuggee, frame_id: int | None) -> str | None:
    return debuggee.ref(frame_id) if frame_id else None


def _options(debuggee: Debuggee, context: str = "watch") -> RunOptions:
    return RunOptions(
        timeout_ms=_TIMEOUTS.get(context, 5000),
        print_limit=_PRINT_LIMITS.get(context, 1000),
        accept=debuggee.runs.options.accept,
    )


def _with_basis(debuggee: Debuggee, render: Callable[[Ran], Dap], ran: Ran) -> Dap:
    debuggee.console.show_basis(ran.basis)
    return render(ran)


def _evaluated(ran: Ran) -> Dap:
    value = _value_of(ran)
    return EvaluateBody(text_of(value), **asdict(expansion(value)))


def _assigned(ran: Ran) -> Dap:
    value = _value_of(ran)
    return AssignedBody(text_of(value), **asdict(expansion(value)))


def _value_of(ran: Ran) -> Value:
    if ran.value is None:
        raise StliveError("failed", ran.why_no_value().headline)
    return ran.value
