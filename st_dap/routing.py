"""Ties a DAP command to the function that answers it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from st_dap.adapter import Adapter
from st_dap.protocol import Dap

A = TypeVar("A", bound=Dap)
T = TypeVar("T")


class Turn(Enum):
    """When a request is handled. Only `IN_ORDER` is sure to be on the lane's thread."""

    IN_ORDER = auto()
    MAY_OVERTAKE = auto()
    AT_ONCE = auto()


@dataclass
class Later(Generic[T]):
    """An answer that waits for user code. The lane goes on while `operation` runs, then calls `finish`."""

    operation: Callable[[], T]
    finish: Callable[[T], Dap]


Handler = Callable[[Adapter, A], Dap | Later[Any]]


@dataclass
class Route:
    arguments: type[Dap]
    handler: Handler[Any]
    turn: Turn


ROUTES: dict[str, Route] = {}


def handles(
    command: str, arguments: type[A], turn: Turn = Turn.IN_ORDER
) -> Callable[[Handler[A]], Handler[A]]:
    def register(handler: Handler[A]) -> Handler[A]:
        ROUTES[command] = Route(arguments, handler, turn)
        return handler

    return register
