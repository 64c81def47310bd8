"""`vars`: the playground variables that evaluations have made."""

from typing import Annotated

from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.text import lines, more
from st_cli.answers.variables import Named, all_named, listing
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops import objects


class Playground(Result):
    items: list[Named]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        return (
            lines(listing(self.items, ""), more(self.next_offset, self.total)) or "No playground variables."
        )


class Cleared(Result):
    cleared: list[str]

    def text(self) -> str:
        return f"Cleared {', '.join(self.cleared)}." if self.cleared else "No playground variables."


@command("vars list", "vars list --text")
def list_variables(shell: Shell, *, offset: Offset = 0, limit: Limit = 20) -> Playground:
    """List the playground variables."""
    page = objects.variables(shell.image, offset, limit)
    return Playground(all_named(page.items), page.total, next_offset(offset, len(page.items), page.total))


@command("vars clear", "vars clear cart", "vars clear --all")
def clear(
    shell: Shell,
    names: Annotated[list[str] | None, "the variables"] = None,
    *,
    all_: Annotated[bool, "every variable"] = False,
) -> Cleared:
    """Forget playground variables."""
    if bool(names) == all_:
        raise usage_error("Name the variables to clear, or give --all.")
    return Cleared(objects.clear_variables(shell.image, names or []))
