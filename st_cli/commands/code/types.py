"""`method types`."""

from st_cli.answers.envelope import Result
from st_cli.answers.text import lines, place, table
from st_cli.inputs import names
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.code.seen_types import SendTypes, types_in


class MethodTypes(Result):
    """Each list holds the names of classes. A send's `line` counts within the method, from 1."""

    label: str
    path: str | None
    line: int | None
    receivers: list[str]
    arguments: dict[str, list[str]]
    temporaries: dict[str, list[str]]
    slots: dict[str, list[str]]
    results: list[str]
    sends: list[SendTypes]

    def text(self) -> str:
        values = {
            "self": self.receivers,
            **self.arguments,
            **self.temporaries,
            **self.slots,
            "^": self.results,
        }
        sends = [(f"line {each.line}", each.selector, " | ".join(each.receivers)) for each in self.sends]
        return lines(
            f"{self.label}  {place(self.path, self.line)}",
            table([(name, " | ".join(classes)) for name, classes in values.items() if classes], "  "),
            "receivers of its sends:\n" + table(sends, "  ") if sends else None,
            None
            if self.receivers
            else "It has not been seen to run in this version. Run tests that reach it.",
        )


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
    return MethodTypes(
        found.label,
        found.location.path if found.location else None,
        found.location.line if found.location else None,
        found.receivers,
        found.arguments,
        found.temporaries,
        found.slots,
        found.results,
        found.sends,
    )
