"""The editor's formatter, for whole files and projects."""

from collections.abc import Sequence

from msgspec import Struct

from pharo_server.project import Project
from st_analysis.model.document import Document
from st_ops.checking.targets import files_at
from st_ops.refactoring.files import FileChange, write_all
from st_source.encoding import SourceError
from st_source.files.reading import read_source
from st_source.format.formatter import format_script, format_tonel
from st_source.patterns.rewriting import spliced


class Unformatted(Struct):
    """Code that had to stay as it is. The rest of its file is formatted."""

    path: str
    line: int
    reason: str


class Formatted(Struct):
    files: int
    changes: list[FileChange]
    left: list[Unformatted]


def format_files(project: Project, paths: Sequence[str] = (), *, write: bool) -> Formatted:
    """All files are written, or none."""
    files = files_at(project.source_folder(), paths)
    result = Formatted(len(files), [], [])
    for path in files:
        try:
            document = Document(path, read_source(path))
        except (OSError, SourceError) as error:
            reason = str(error) if isinstance(error, SourceError) else f"It cannot be read: {error.strerror}."
            result.left.append(Unformatted(path, 1, reason))
            continue
        if document.unread_format:
            result.left.append(Unformatted(path, 1, f"It is in {document.unread_format}."))
            continue
        file = document.tonel
        faults = [
            *(file.errors if file else ()),
            *(e for code in document.all_code() for e in code.tree.errors[:1]),
        ]
        lines = {document.lines.line_of(each.start) + 1: each.message for each in reversed(faults)}
        result.left += [
            Unformatted(path, line, f"It does not parse: {lines[line]}.") for line in sorted(lines)
        ]
        changes = format_tonel(file) if file else format_script(document.text)
        text = spliced(document.text, [((start, end), new) for start, end, new in changes])
        if text != document.text:
            result.changes.append(FileChange(path, document.text.encode(), text.encode()))
    if write:
        write_all(result.changes)
    return result
