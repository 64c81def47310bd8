"""What a test is, and how it ended. A session carries these, so they stand apart from the test requests."""

from typing import Literal

from msgspec import Struct

TestOutcome = Literal[
    "passed", "failed", "error", "timeout", "skipped", "expected_failure", "unexpected_pass"
]


class ImageTest(Struct):
    """`id` is `Class>>#selector`, or `Class>>#selector[case]`, and is a target.

    `defined_in` is the class or trait that has the method. `case` tells apart the tests that share a method:
    the cases of a parametrised test, and the extra instances in a class's suite.
    """

    id: str
    class_name: str
    selector: str
    package: str
    defined_in: str
    case: str | None = None


class TestEnd(Struct):
    """One test of a debugged run. `went_on` says that the user continued it past a failure."""

    test: ImageTest
    outcome: TestOutcome
    message: str | None = None
    went_on: bool = False
