"""The tests that a command is to cover."""

from typing import Annotated

from st_cli.line.catalog import Option
from st_cli.shell import Shell
from st_ops.testing.targets import is_path

Targets = Annotated[
    list[str] | None,
    "a package, a class, Class>>selector, a test's id, a path, or a pattern with * "
    "(default: all of the application's tests)",
    Option(metavar="TARGET"),
]


def resolved(shell: Shell, targets: list[str] | None) -> list[str]:
    """A path is from the working folder."""
    return [shell.path(each) if is_path(each) else each for each in targets or []]
