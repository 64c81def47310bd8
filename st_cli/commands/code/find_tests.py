"""`find tests`."""

from st_cli.answers.envelope import Result
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.text import lines, more, place, table
from st_cli.inputs import names
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.testing.report import Case
from st_ops.text import count


class ReachingTests(Result):
    """`outdated` counts the tests that may reach the method by now, or no longer."""

    items: list[Case]
    total: int
    outdated: int
    next_offset: int | None = None

    def text(self) -> str:
        return lines(
            table((each.id, place(each.path, each.line)) for each in self.items)
            or "No test is known to reach it.",
            more(self.next_offset, self.total),
            f"Not up to date for {count(self.outdated, 'test')}: run `stlive test run --affected`."
            if self.outdated
            else None,
        )


@command("find tests", "find tests 'Cart>>total'", "find tests Cart total")
def find_tests(
    shell: Shell,
    method: names.MethodName,
    selector: names.Selector = None,
    *,
    class_side: names.ClassSide = False,
    offset: Offset = 0,
    limit: Limit = 20,
) -> ReachingTests:
    """Find the tests that reach a method, as they did when they last ran."""
    from st_ops.testing.runner import tests_reaching

    found = tests_reaching(shell.image, *names.method(method, selector, class_side), offset, limit)
    after = next_offset(offset, len(found.tests), found.total)
    return ReachingTests(found.tests, found.total, found.outdated, after)
