"""How drift is put into words, for each state and each side that may lack the definition."""

import re

import pytest

from st_lsp.image.drift_actions import actions_for, message_of
from st_sync.model.report import Drift


def drift(state, file, image):
    place = "Cart", False, "total", "Shop", None, None
    return Drift(state, "method", "Cart>>#total", *place, file, image, "Why. `stlive x`", advice="`stlive x`")


@pytest.mark.parametrize(
    ("state", "file", "image", "change", "summary"),
    [
        ("image_ahead", None, "b", "added", "added to the image"),
        ("image_ahead", "a", "b", "changed", "changed in the image"),
        ("image_ahead", "a", None, "removed", "removed from the image"),
        ("file_ahead", "a", None, "added", "added to the file"),
        ("file_ahead", "a", "b", "changed", "changed in the file"),
        ("file_ahead", None, "b", "removed", "removed from the file"),
        ("conflict", "a", "b", "changed", "changed on both sides"),
        ("conflict", None, "b", "removed", "removed from the file, changed in the image"),
        ("conflict", "a", None, "removed", "removed from the image, changed in the file"),
        ("pending_removal", None, "b", "removed", "removed from the file, needs confirming"),
        ("load_failed", "a", None, "added", "added to the file, does not load"),
    ],
)
def test_a_change_is_named_and_an_editor_is_told_of_its_own_actions(state, file, image, change, summary):
    each = drift(state, file, image)
    assert (each.change, each.summary, each.cause) == (change, summary, "Why.")
    named = re.findall(r'"(.+?)"', message_of(each))
    assert named == [action.title for action in actions_for(each)[1:]]
    assert "`" not in message_of(each)
