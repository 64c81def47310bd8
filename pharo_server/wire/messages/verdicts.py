"""What a test is, and how it ended. A session carries these, so they stand apart from the test requests."""

from typing import Literal

from msgspec import Struct

TestOutcome = Literal[
    "passed", "failed", "error", "timeout", "skipped", "expected_failure", "unexpected_pass"
]


class Example(Struct):
    """A comment that is a test: its method's source, and where in that it starts."""

    source: str
    position: int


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
    example: Example | None = None


class Printed(Struct):
    class_name: str
    print: str


class Difference(Struct):
    """A side is None if it has nothing at that path. Of strings, each is the part around `character`."""

    path: list[str]
    expected: Printed | None = None
    actual: Printed | None = None
    character: int | None = None


class Inequality(Struct):
    """The two sides of a failed `assert:equals:`. With `cut` there may be more differences.

    `identity_class` is a class on the way that does not define `=`. Strings and collections have listings.
    """

    expected: Printed
    actual: Printed
    differences: list[Difference]
    cut: bool
    identity_class: str | None = None
    expected_listing: str | None = None
    actual_listing: str | None = None
