"""The files and folders that a command is about."""

from typing import Annotated

from st_cli.line.catalog import Option

Paths = Annotated[
    list[str] | None, ".st files, or folders (default: all of the project's packages)", Option(metavar="PATH")
]
