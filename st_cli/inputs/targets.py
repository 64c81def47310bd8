"""The tests that a command is to cover."""

from typing import Annotated

from st_cli.line.catalog import Option
from st_cli.shell import Shell
from st_ops.testing.examples import examples_in
from st_ops.testing.targets import is_path

Targets = Annotated[
    list[str] | None,
    "a package, a class, Class>>selector, a test's id, a path, or a pattern with * "
    "(default: all of the application's tests)",
    Option(metavar="TARGET"),
]


Examples = Annotated[bool, 'the examples in method comments, such as "3 + 4 >>> 7", and not the tests']


def resolved(shell: Shell, targets: list[str] | None, *, examples: bool = False) -> list[str]:
    """A path is from the working folder."""
    found = [shell.path(each) if is_path(each) else each for each in targets or []]
    return examples_in(found) if examples else found
