"""What a sync does about one definition, as a table. It needs no image."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from st_sync.model.survey import SyncState

Action = Literal["damaged", "put", "wait", "follow_class", "mark", "conflict", "lost_file", "hold", "keep"]


class Facts(Struct, kw_only=True):
    state: SyncState
    is_damaged: bool = False
    is_confirmed: bool = False
    """The user has chosen the file, for it or for its class."""
    class_is_being_renamed: bool = False
    goes_with_its_class: bool = False
    """Its class comes, goes or clashes, and that says all there is to say about it."""
    may_be_released: bool = False
    """Another class may take over the slot that it holds, or a rename of that slot was announced."""
    is_removal: bool = False
    has_unsaved_members: bool = False
    removals_wait: bool = False


# The first row that fits counts.
_RULES: list[tuple[Callable[[Facts], bool], Action]] = [
    (lambda it: it.is_damaged, "damaged"),
    (lambda it: it.is_confirmed and it.state not in ("in_step", "alike"), "put"),
    (lambda it: it.class_is_being_renamed and it.state != "in_step", "wait"),
    (lambda it: it.goes_with_its_class, "follow_class"),
    (lambda it: it.state == "alike", "mark"),
    (lambda it: it.state == "conflict", "conflict"),
    (lambda it: it.state == "pending_removal" and it.may_be_released and not it.is_removal, "put"),
    (lambda it: it.state == "pending_removal", "hold"),
    (lambda it: it.state == "file_ahead" and it.is_removal and it.has_unsaved_members, "lost_file"),
    (lambda it: it.state == "file_ahead" and it.is_removal and it.removals_wait, "wait"),
    (lambda it: it.state == "file_ahead", "put"),
]


def decide(facts: Facts) -> Action:
    return next((action for fits, action in _RULES if fits(facts)), "keep")
