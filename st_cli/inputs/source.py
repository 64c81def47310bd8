"""Code that is given either as an argument or in a file."""

from pathlib import Path

from st_cli.answers.envelope import usage_error
from st_cli.inputs.text import text_of
from st_cli.shell import Shell


def source_from(shell: Shell, source: str | None, file: str | None) -> str:
    if source is not None and file is None:
        return source
    if file is None or source is not None:
        raise usage_error("Give the source in one way: as text, as - for standard input, or with --file.")
    return text_of(Path(shell.path(file)).read_bytes(), file)
