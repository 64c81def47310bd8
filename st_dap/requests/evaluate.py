"""Evaluating, assigning and completing. The code runs in a process of its own, and never stops."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import Completions
from pharo_server.wire.messages.runs import Assignment, Evaluation, Operation, Outcome, Put, Run, Value
from st_dap.protocol import Dap
from st_dap.requests.variables import Expandable, expansion, text_of
from st_dap.routing import Later, handles
from st_dap.threads import summary_of
from st_ops.debugging.statements import script_source
from st_source.positions import UTF16, LineIndex, width
from st_source.syntax import nodes
from st_source.syntax.parser import parse_script

if TYPE_CHECKING:
    from st_dap.adapter import Adapter
    from st_dap.debuggee import Debuggee

# The console waits until it is cancelled; what a client evaluates unasked must come back by itself.
_TIMEOUTS = {"repl": None, "hover": 2000}
_PRINT_LIMITS = {"repl": 10_000, "clipboard": 1_000_000}
_READERS = ("at:", "basicAt:", "instVarNamed:")
_TYPED = re.compile(r"(?:(?P<receiver>\w+)\s+|(?P<value>[)\]}'])\s*)?(?P<prefix>[^\W\d]\w*|)$")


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


class CompletionsBody(Dap):
    targets: list[CompletionItem]


@handles("evaluate", Evaluate)
def evaluate(adapter: Adapter, request: Evaluate) -> Later[Outcome]:
    debuggee = adapter.debuggee
    source = script_source(request.expression)
    if request.context == "repl":
        debuggee.sync()
    elif request.context == "hover" and any(
        isinstance(n, nodes.Assignment) for n in nodes.walk(parse_script(source))
    ):
        raise StliveError("unsupported", "A hover does not assign. Use the debug console.")
    return _run(
        debuggee,
        Evaluation(source, frame=_frame(debuggee, request.frame_id)),
        lambda value: EvaluateBody(text_of(value), **asdict(expansion(value))),
        request.context,
    )


@handles("setVariable", SetVariable)
def set_variable(adapter: Adapter, request: SetVariable) -> Later[Outcome]:
    debuggee = adapter.debuggee
    container = debuggee.ref(request.variables_reference)
    return _run(debuggee, Assignment(script_source(request.value), container, request.name), _assigned)


@handles("setExpression", SetExpression)
def set_expression(adapter: Adapter, request: SetExpression) -> Later[Outcome]:
    debuggee = adapter.debuggee
    text, value = script_source(request.expression), script_source(request.value)
    frame = _frame(debuggee, request.frame_id)
    tree = parse_script(text)
    match [] if tree.errors else tree.body.statements:
        case [nodes.Variable(name=name)]:
            return _run(debuggee, Assignment(value, name=name, frame=frame), _assigned)
        case [nodes.Message(receiver=target, selector=selector, arguments=[key])] if selector in _READERS:
            put = Put(value, text[target.start : target.end], selector, text[key.start : key.end], frame)
            return _run(debuggee, put, _assigned)
    raise StliveError(
        "read_only", "Only a variable, or a send of at:, basicAt: or instVarNamed:, can be assigned."
    )


@handles("completions", Complete)
def completions(adapter: Adapter, request: Complete) -> Dap:
    debuggee = adapter.debuggee
    spelling = debuggee.places.spelling
    line = 0 if request.line is None else request.line + spelling.line_shift - 1
    cursor = LineIndex(request.text).offset(line, request.column + spelling.column_shift - 1)
    typed = _TYPED.search(request.text[max(cursor - 200, 0) : cursor])
    if typed is None:
        return CompletionsBody([])
    is_selector = bool(typed["receiver"] or typed["value"])
    frame = _frame(debuggee, request.frame_id)
    names = debuggee.client.call(Completions(typed["prefix"], is_selector, typed["receiver"], frame))
    length = width(typed["prefix"], UTF16)
    return CompletionsBody([CompletionItem(name, _kind(name, is_selector), length) for name in names])


def _kind(name: str, is_selector: bool) -> str:
    return "method" if is_selector else "class" if name[0].isupper() else "variable"


def _frame(debuggee: Debuggee, frame_id: int | None) -> str | None:
    return debuggee.ref(frame_id) if frame_id else None


def _assigned(value: Value) -> Dap:
    return AssignedBody(text_of(value), **asdict(expansion(value)))


def _run(
    debuggee: Debuggee, operation: Operation, describe: Callable[[Value], Dap], context: str = "watch"
) -> Later[Outcome]:
    def finish(outcome: Outcome) -> Dap:
        session = outcome.session
        if session.value is None:
            raise StliveError(
                "failed", summary_of(session.stop) if session.stop else "Its process was terminated."
            )
        return describe(session.value)

    timeout, limit = _TIMEOUTS.get(context, 5000), _PRINT_LIMITS.get(context, 1000)
    return Later(
        debuggee.client.send(Run(operation, quiet=True, timeout_ms=timeout, print_limit=limit)), finish
    )
