import os
import subprocess
import sys

from tests.support import REPOSITORY


def test_the_demo_tells_the_story(runtime):
    done = subprocess.run(
        [sys.executable, REPOSITORY / "examples/demo.py"],
        env=os.environ | {"STLIVE_RUNTIME": runtime},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    story = done.stdout
    for expected in (
        "Did you mean #netPriceOf:",
        "Compiled Cart>>#total",
        "(stale) fails again",
        "assigned  Coupon>>#percent:        percent := aNumber",
        "made      [] in DoIt               nil",
        "cart size  =>  0",
        "implementors of #applyTo:  Coupon.class.st:",
        "senders of #netPriceOf:    Cart.class.st:",
        "after typing a stray",
        "+\tprices do: [ :each | sum := sum + (self netPriceOf: each) ].",
    ):
        assert expected in story
    assert story.count("\n   => 10\n") == 2
