"""The coverage of an instance's last measured run, kept in its folder so that it can be paged through."""

import msgspec

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from st_ops.coverage.model import Coverage
from st_ops.testing.targets import matcher

_NAME = "coverage.json"


def keep(instance: Instance, coverage: Coverage) -> None:
    (instance.project.ensure_state("instances", instance.name) / _NAME).write_bytes(
        msgspec.json.encode(coverage)
    )


def last_coverage(instance: Instance, names: list[str], test: str | None) -> Coverage:
    """`names` are packages, classes or patterns.

    `test` is an id, a class, a method, or a pattern for these.
    """
    try:
        coverage = msgspec.json.decode((instance.folder / _NAME).read_bytes(), type=Coverage)
    except (FileNotFoundError, msgspec.DecodeError):
        raise StliveError(
            "not_found", "No coverage has been measured. Run `stlive test run --coverage FILE`."
        ) from None
    if test is not None:
        coverage = coverage.of_test(_statements_of(coverage, test))
    if names:
        tests = [matcher(each) for each in names]
        coverage.methods = [
            e for e in coverage.methods if any(t(e.package) or t(e.class_name) for t in tests)
        ]
        if not coverage.methods:
            raise StliveError("not_found", f"Nothing in {', '.join(names)} was measured. Check the name.")
    return coverage


def _statements_of(coverage: Coverage, test: str) -> set[int]:
    if coverage.by_test is None:
        raise StliveError(
            "not_found", "The last coverage was not kept by test. Run the tests again with --by-test."
        )
    is_meant = matcher(test.replace(">>#", ">>", 1))
    found = [
        numbers
        for id_, numbers in coverage.by_test.items()
        if any(
            map(
                is_meant,
                (bare := id_.replace(">>#", ">>", 1), bare.partition("[")[0], bare.partition(">>")[0]),
            )
        )
    ]
    if not found:
        raise StliveError("not_found", f"No test {test} ran when coverage was last measured. Check the name.")
    return {number for numbers in found for number in numbers}
