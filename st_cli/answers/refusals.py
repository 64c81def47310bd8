"""What the shell adds to an operation's refusal: the flag that confirms it, or the place in the code."""

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Described
from st_ops.errors import CompileError

_SHOWN_BEFORE, _SHOWN = 60, 100


def for_shell(error: StliveError) -> StliveError:
    if error.code == "confirmation_required":
        return StliveError(error.code, f"{error.message} Add --force to go ahead.", error.details)
    return _with_pointer(error) if isinstance(error, CompileError) else error


def _with_pointer(error: CompileError) -> Described:
    from st_source.positions import UTF32, LineIndex

    index = LineIndex(error.source)
    row, offset = index.position(error.offset, UTF32)
    line, column = row + 1, offset + 1
    shown = error.source[slice(*index.line_span(row))].replace("\t", " ")
    first = max(column - _SHOWN_BEFORE, 0)
    pointer = f"  {shown[first : first + _SHOWN]}\n  {' ' * (offset - first)}^"
    text = f"error: {error.message} (line {line}, column {column})\n{pointer}"
    return Described(error.code, error.message, {"line": line, "column": column}, text)
