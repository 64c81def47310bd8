"""An image that does not answer is restarted only if no object is lost by that, or the user says so."""

import pytest

# From outside, this is one long primitive. It ends when the test says so.
BUSY = "[ [ 'enough' asFileReference exists ] whileFalse ] forkAt: Processor highestPriority"


@pytest.fixture(autouse=True)
def _little_patience(rig):
    rig.settings["STLIVE_HANG_SECONDS"] = "1"


def test_a_busy_image_is_left_to_finish(rig):
    rig.ok("eval", "age := 42")
    process = rig.process()
    errors = [rig.error("eval", f"{BUSY}. late := 1"), rig.error("eval", "age"), rig.error("start")]
    assert {(each["code"], "left running" in each["message"]) for each in errors} == {("hung", True)}
    assert rig.error("image", "restart")["code"] == "confirmation_required"
    rig.write("enough", "")
    assert (rig.shows("age + late"), rig.process()) == (("43", ""), process)


def test_the_user_can_give_it_up_and_keeps_the_code_and_the_recovery_snapshot(rig):
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "0.05"
    rig.ok("eval", "age := 42")
    rig.await_recovery()
    message = rig.error("eval", f"Note compile: 'two ^ 2'. {BUSY}")["message"]
    assert "`stlive image restart --force`" in message
    [note] = rig.ok("image", "restart", "--force")["sync"]["notes"]
    assert "had stopped answering" in note
    assert (rig.shows("age + Note new two")[0], len(rig.images())) == ("44", 1)


def test_one_that_holds_nothing_new_is_restarted_unasked(rig):
    rig.ok("eval", "age := 42")
    rig.compile(f"printOn: stream {BUSY}")
    rig.value("kept := Note basicNew. 1")
    rig.ok("image", "save")
    error = rig.error("vars", "list")
    assert (error["code"], "next request restarts it" in error["message"]) == ("hung", True)
    value, notes = rig.shows("age")
    assert (value, "had stopped answering" in notes, len(rig.images())) == ("42", True, 1)
