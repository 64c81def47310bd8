"""`method types`."""

from msgspec.structs import astuple

from st_cli.answers.envelope import Result
from st_cli.answers.text import lines, place, table
from st_cli.inputs import names
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.code.seen_types import TypesInMethod, types_in


class MethodTypes(TypesInMethod, Result):
    def text(self) -> str:
        values = {
            "self": self.receivers,
            **self.arguments,
            **self.temporaries,
            **self.slots,
            "^": self.results,
        }
        above = (self.line or 1) - 1
        sends = [(f"line {above + e.line}", e.selector, " | ".join(e.receivers)) for e in self.sends]
        return lines(
            f"{self.label}  {place(self.path, self.line)}",
            table([(name, " | ".join(classes)) for name, classes in values.items() if classes], "  "),
            "receivers of its sends:\n" + table(sends, "  ") if sends else None,
            None if self.receivers else self._why_unseen(),
        )

    def _why_unseen(self) -> str:
        if self.origin == "application":
            return "It has not been seen to run in this version. Run tests that reach it."
        return "Only the application's methods are watched, and this is not one of them."


@command("method types", "method types 'Cart>>total' --text", "method types Cart add:")
def method_types(
    shell: Shell,
    method: names.MethodName,
    selector: names.Selector = None,
    *,
    class_side: names.ClassSide = False,
) -> MethodTypes:
    """Show the classes that tests and recorded runs have had in a method's variables and results."""
    found = types_in(shell.prepared(), *names.method(method, selector, class_side))
    return MethodTypes(*astuple(found))
