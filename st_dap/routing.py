"""Ties a DAP command to the function that answers it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pharo_server.wire.client import Pending
from st_dap.protocol import Dap

if TYPE_CHECKING:
    from st_dap.adapter import Adapter

A = TypeVar("A", bound=Dap)
T = TypeVar("T")


@dataclass
class Later(Generic[T]):
    """An answer that waits for user code. The adapter goes on meanwhile, and `cancel` interrupts it."""

    pending: Pending[T]
    finish: Callable[[T], Dap]


@dataclass
class Route:
    arguments: type[Dap]
    handler: Callable[[Adapter, Any], Dap | Later[Any]]


ROUTES: dict[str, Route] = {}


def handles(
    command: str, arguments: type[A]
) -> Callable[[Callable[[Adapter, A], Dap | Later[Any]]], Callable[[Adapter, A], Dap | Later[Any]]]:
    def register(
        handler: Callable[[Adapter, A], Dap | Later[Any]],
    ) -> Callable[[Adapter, A], Dap | Later[Any]]:
        ROUTES[command] = Route(arguments, handler)
        return handler

    return register
