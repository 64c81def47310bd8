"""`test coverage`."""

from typing import Annotated

from st_cli.answers.coverage import PAGE, CoveragePage
from st_cli.answers.paging import Limit, Offset
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.coverage.stored import last_coverage


@command("test coverage", "test coverage --offset 20", "test coverage Cart", "test coverage --test CartTest")
def show_coverage(
    shell: Shell,
    names: Annotated[
        list[str] | None, "a package, a class or a pattern with *", Option(metavar="NAME")
    ] = None,
    *,
    test: Annotated[str | None, "only what this test, or class of tests, ran", Option(metavar="TEST")] = None,
    offset: Offset = 0,
    limit: Limit = PAGE,
) -> CoveragePage:
    """Page through the coverage that `test run` last measured. No test is run."""
    return CoveragePage.of(last_coverage(shell.image.instance, names or [], test), offset, limit)
