"""Asking the user before an operation destroys something."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from pharo_server.errors import StliveError
from st_lsp.editor import Editor
from st_ops.errors import ConfirmationRequired

T = TypeVar("T")


async def ask_if_needed(
    editor: Editor,
    first_try: Awaitable[T],
    *,
    action: str,
    if_confirmed: Callable[[], Awaitable[T]],
    quiet: bool,
) -> T:
    """`action` is the button that agrees. A `quiet` caller asks for itself, so it gets the refusal."""
    try:
        return await first_try
    except StliveError as error:
        if quiet or error.code != "confirmation_required":
            raise
        loss = error.message
    if not await editor.confirm(loss, action):
        raise ConfirmationRequired(f"Not confirmed, so nothing was changed. {loss}")
    return await if_confirmed()
