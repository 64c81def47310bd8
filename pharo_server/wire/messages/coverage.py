"""Counting statements during a run of tests."""

from msgspec import Struct


class Measure(Struct):
    """`keys` name methods. Without `with_tests`, those of test classes and resources are passed over."""

    keys: list[str]
    with_tests: bool
    by_test: bool


class CountedMethod(Struct, array_like=True):
    """Each statement is its first and last position and its count. A method without any has `1, 0`."""

    key: str
    source: str
    statements: list[tuple[int, int, int]]


class Counted(Struct):
    """`by_test` has the statements that each test began, numbered from 0 through all `methods`."""

    methods: list[CountedMethod]
    by_test: dict[str, list[int]]
