"""The text that a client means by a source: its file, an unsaved buffer, or a playground."""

import contextlib
from pathlib import Path

from pharo_server.errors import StliveError
from st_dap.places import Places, Spelling
from st_dap.protocol import Place, Source
from st_ops.debugging.statements import SourceFile, Statement, find_excerpt, read_text, same_lines


class Buffer:
    """`text` is what the editor shows, if it has said so. `script` names a script that is not its path."""

    def __init__(self, source: Source, path: Path, text: str | None, script: str | None) -> None:
        self._source = source
        self._path = path
        self._saved = read_text(path) if text is None else self._saved_text()
        self.is_known = text is not None
        self.is_unsaved = text is not None and (self._saved is None or not same_lines(text, self._saved))
        shown = text if self.is_unsaved else self._saved
        name = str(path.resolve()) if script is None else script
        self.file = SourceFile(shown or "", name, is_unsaved=self.is_unsaved)

    def was_saved_since(self) -> bool:
        return self._saved_text() != self._saved

    def place_of(self, statement: Statement, spelling: Spelling) -> Place:
        (line, column), (last, end) = (self.file.lines.position(each) for each in statement.span)
        return spelling.place(self._source, line + 1, column + 1, last + 1, end + 1)

    def in_expression(
        self, expression: str, line: int, column: int | None, places: Places
    ) -> Statement | None:
        """If `expression` was taken from here, as by Debug It. Its frames are then shown here too."""
        start = find_excerpt(self.file.text, expression, line) if self.file.is_script else None
        if start is None:
            if self._saved is None and self.file.is_script:
                raise StliveError("no_statement", "This line is not in the code that is being debugged.")
            return None
        if column is not None and line == start[0]:
            column = max(column - start[1], 0)
        statement = SourceFile(expression, "").at(line - start[0], column)
        if self._source.path:
            places.show_expression_in(self._source, statement.spec.source or "", *start)
        return statement

    def _saved_text(self) -> str | None:
        with contextlib.suppress(StliveError):
            return read_text(self._path)
        return None
