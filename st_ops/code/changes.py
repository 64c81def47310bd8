"""The journal of what was changed in the image rather than in a file, and hearing of changes as they come."""

from collections.abc import Callable

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.sync import Change, Changed, ChangePage, Changes, Loaded, Revert
from st_ops.errors import ConfirmationRequired
from st_ops.image import Image
from st_sync.model.texts import Key
from st_sync.saving.changes import action_of, diff_of

__all__ = [
    "Change",
    "Load",
    "action_of",
    "diff_of",
    "get_change",
    "list_changes",
    "on_edit",
    "on_load",
    "revert",
]


class Load(Struct):
    """The labels of what one load of files did, whichever client made it."""

    compiled: list[str]
    removed: list[str]
    initialized: list[str]
    """The classes whose class-side `initialize` it ran again."""


def list_changes(image: Image, offset: int, limit: int) -> ChangePage:
    """Newest first."""
    return image.call(Changes(offset, limit))


def get_change(image: Image, number: int) -> Change:
    return image.call(Changes(change=number)).changes[0]


def revert(image: Image, number: int, *, confirmed: bool) -> Change:
    change = get_change(image, number)
    try:
        image.call(Revert(number, confirmed))
    except StliveError as error:
        raise (
            ConfirmationRequired(error.message) if error.code == "confirmation_required" else error
        ) from None
    return change


def on_edit(image: Image, listener: Callable[[Change], None]) -> None:
    image.listen(Changed, lambda event: listener(event.change))


def on_load(image: Image, listener: Callable[[Load], None]) -> None:
    image.listen(Loaded, lambda event: listener(load_of(event)))


def load_of(event: Loaded) -> Load:
    return Load(
        compiled=[each.key for each in event.results if each.outcome == "compiled"],
        removed=[each.key for each in event.results if each.outcome == "removed"],
        initialized=[Key.parse(each.key).name for each in event.results if each.outcome == "initialized"],
    )
