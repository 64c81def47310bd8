"""The table that decides about one definition."""

import pytest

from st_sync.loading.decision import Facts, decide


@pytest.mark.parametrize(
    ("state", "facts", "action"),
    [
        ("in_step", "", "keep"),
        ("in_step", "is_confirmed class_is_being_renamed", "keep"),
        ("image_ahead", "", "keep"),
        ("image_ahead", "is_confirmed", "put"),
        ("image_ahead", "goes_with_its_class", "follow_class"),
        ("alike", "is_confirmed", "mark"),
        ("conflict", "", "conflict"),
        ("conflict", "is_confirmed goes_with_its_class", "put"),
        ("conflict", "is_confirmed is_damaged", "damaged"),
        ("file_ahead", "removals_wait has_unsaved_members", "put"),
        ("file_ahead", "class_is_being_renamed", "wait"),
        ("file_ahead", "is_removal", "put"),
        ("file_ahead", "is_removal removals_wait", "wait"),
        ("file_ahead", "is_removal removals_wait is_confirmed", "put"),
        ("file_ahead", "is_removal removals_wait has_unsaved_members", "lost_file"),
        ("pending_removal", "", "hold"),
        ("pending_removal", "may_be_released", "put"),
        ("pending_removal", "may_be_released is_removal", "hold"),
    ],
)
def test_decide(state, facts, action):
    assert decide(Facts(state=state, **dict.fromkeys(facts.split(), True))) == action
