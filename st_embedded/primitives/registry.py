"""The table behind `<primitive: 'name'>`.

A primitive takes the receiver and the arguments, and answers a Smalltalk object. When it answers FAIL or
raises one of FAILURES, the method's Smalltalk code runs instead.
"""

import importlib
import os
from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

FAIL: Any = object()
FAILURES = (ArithmeticError, AttributeError, LookupError, OSError, TypeError, ValueError)

PRIMITIVES: dict[str, Callable[..., Any]] = {}
CONTROL_PRIMITIVES: dict[str, Callable[..., Any]] = {}


def primitive(name: str) -> Callable[[Function], Function]:
    return _registrar(PRIMITIVES, name)


def control_primitive(name: str) -> Callable[[Function], Function]:
    """One that takes the sending context before the receiver, and answers the context to go on in."""
    return _registrar(CONTROL_PRIMITIVES, name)


def _registrar(table: dict[str, Callable[..., Any]], name: str) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        if name in PRIMITIVES or name in CONTROL_PRIMITIVES:
            raise ValueError(f"The primitive {name!r} is defined twice.")
        table[name] = function
        return function

    return register


def load_primitives() -> None:
    for file_name in sorted(os.listdir(os.path.dirname(__file__))):
        if file_name.endswith(".py") and not file_name.startswith("_"):
            importlib.import_module(f"{__package__}.{file_name[:-3]}")
