"""Noting which methods are called, and with which classes, without running any Smalltalk for it."""

from functools import partial
from typing import Any, NamedTuple

from st_embedded import instructions as op
from st_embedded import sightings
from st_embedded.code import Context, Method
from st_embedded.compiler import compiled
from st_embedded.dispatch import invoke
from st_embedded.objects import String, Value
from st_embedded.primitives.registry import primitive
from st_embedded.scheduler import SCHEDULER


class _Noted(NamedTuple):
    """`kind` and `action` are the method's own. With `is_once`, one call is noted until the next take."""

    mark: Value
    is_once: bool
    kind: int
    action: Any


_noted: dict[Method, _Noted] = {}
_calls: dict[tuple[int, ...], tuple[Method, list[Value]]] = {}


def own_kind(method: Method) -> int:
    return _noted[method].kind if method in _noted else compiled(method).kind


def _intercept(method: Method) -> None:
    method.kind, method.action = op.CONTROL, partial(_note_call, method)


def _note_call(method: Method, sender: Context, *operands: Value) -> Context:
    noted, process = _noted[method], SCHEDULER.active
    _calls[id(method), id(process), *map(id, operands)] = method, [noted.mark, process, list(operands)]
    method.kind, method.action = noted.kind, noted.action
    try:
        return invoke(method, sender, operands)
    finally:
        if not noted.is_once:
            _intercept(method)


@primitive("Code.noteCalls")
def note_calls(method: Method, mark: Value, is_once: bool) -> Value:
    """A `mark` of nil ends it."""
    if (noted := _noted.pop(method, None)) is not None:
        method.kind, method.action = noted.kind, noted.action
    if mark is not None:
        _noted[method] = _Noted(mark, is_once, compiled(method).kind, getattr(method, "action", None))
        _intercept(method)
    return method


@primitive("Code.takeCalls")
def take_calls(_: Value) -> list[Value]:
    """Each is the mark, the process, and the receiver with the arguments."""
    taken = list(_calls.values())
    _calls.clear()
    for method, _call in taken:
        if method in _noted:
            _intercept(method)
    return [call for _method, call in taken]


@primitive("Code.noteClasses")
def note_classes(receiver: Value, methods: list[Method]) -> Value:
    sightings.watch([compiled(each) for each in methods])
    return receiver


@primitive("Code.takeClasses")
def take_classes(_: Value) -> list[Value]:
    return [
        [method, [[place if isinstance(place, int) else String(place), String(name)] for place, name in news]]
        for method, news in sightings.take().items()
    ]
