"""How a feature file makes itself known. Every handler takes the server as its first argument."""

from collections.abc import Callable
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Any])

FEATURES: dict[str, tuple[Callable[..., Any], object]] = {}
COMMANDS: dict[str, Callable[..., Any]] = {}
CODE_ACTION_SOURCES: list[Callable[..., Any]] = []


def feature(method: str, options: object = None) -> Callable[[Handler], Handler]:
    """Handle a request or notification: `(server, params)`, plain or async."""

    def register(handler: Handler) -> Handler:
        FEATURES[method] = (handler, options)
        return handler

    return register


def command(name: str) -> Callable[[Handler], Handler]:
    """Handle a `workspace/executeCommand`: `(server, *arguments)`, converted to the annotated types."""

    def register(handler: Handler) -> Handler:
        COMMANDS[name] = handler
        return handler

    return register


def code_actions(source: Handler) -> Handler:
    """Add to the answer of `textDocument/codeAction`: `(server, params)` gives an iterable of actions."""
    CODE_ACTION_SOURCES.append(source)
    return source
