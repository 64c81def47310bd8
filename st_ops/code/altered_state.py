"""Naming the class-side values and globals that other code than a load has changed."""

from collections.abc import Collection, Iterator
from itertools import groupby

from pharo_server.wire.messages.class_state import Altered
from st_ops.running.basis import Mismatch
from st_ops.text import some

_MOST_NAMED = 3


def set_by_other_code(altered: Altered) -> list[Mismatch]:
    """That is the user's intent, as an unsaved edit is, and may be what a test needs to reach a database."""
    cause = "An evaluation, a process or a debugged test"
    return [
        Mismatch("altered_state", name, f"{cause} has changed {what}. {_undoing(name)}")
        for name, what in _by_owner(altered.by_other_code)
    ]


def left_by_tests(altered: Altered, accept: Collection[str]) -> list[Mismatch]:
    """Without what the user has accepted."""
    found = [
        Mismatch("stale_state", name, f"An earlier run of tests has left {what} changed. {_undoing(name)}")
        for name, what in _by_owner(altered.by_tests)
    ]
    return [each for each in found if not each.is_accepted_by(accept)]


def is_doubted(test_id: str, doubted: Collection[str]) -> bool:
    return test_id in doubted or _without_case(test_id) in doubted


def no_longer_doubted(passed: list[str], failed: list[str]) -> list[str]:
    """After a fresh image has run these tests."""
    return sorted({*passed, *map(_without_case, passed)} - set(map(_without_case, failed)))


def _without_case(test_id: str) -> str:
    return test_id.partition("[")[0]


def _undoing(owner: str) -> str:
    if owner == "Smalltalk":
        return "Remove that global, or run `stlive image reset`."
    return f"`stlive class renew {owner}` makes its class-side state anew."


def _by_owner(keys: list[str]) -> Iterator[tuple[str, str]]:
    for owner, group in groupby((each.split(" ", 1) for each in keys), lambda each: each[0]):
        yield owner, some([name for _, name in group], _MOST_NAMED)
