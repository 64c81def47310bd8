"""Several refactorings in a row, each of which sees the code as the one before has left it."""

from difflib import SequenceMatcher
from itertools import pairwise

from st_analysis.edits import Edits
from st_analysis.model.document import Document
from st_analysis.refactoring.project import Project


class Draft:
    def __init__(self, project: Project) -> None:
        self._original = project
        self._documents: dict[str, Document] = {}
        self._created: set[str] = set()
        self._removed: list[str] = []

    @property
    def project(self) -> Project:
        original, documents = self._original, dict(self._documents)
        codebase = original.codebase.with_buffers({**original.codebase.buffers, **documents})
        return original._replace(
            codebase=codebase, read=lambda path: documents.get(path) or original.read(path)
        )

    def apply(self, edits: Edits) -> None:
        """They have no moves and no doubts."""
        for path, document in edits.originals.items():
            self._documents[path] = Document(path, edits.result_for(path), earlier=document)
        self._documents |= {path: Document(path, text) for path, text in edits.new_files.items()}
        self._documents |= {path: Document(path, "") for path in edits.removals}
        self._created.update(edits.new_files)
        self._removed += edits.removals

    def edits(self) -> Edits:
        """Those that lead from the original to the draft, by whole lines."""
        edits = Edits()
        for path, new in self._documents.items():
            if path in self._removed:
                edits.remove(path)
            elif path in self._created:
                edits.create(path, new.text)
            else:
                _replace_lines(edits, self._original.read(path), new)
        return edits


def _replace_lines(edits: Edits, old: Document, new: Document) -> None:
    starts = [*old.lines.starts, len(old.text)]
    old_lines = [old.text[start:end] for start, end in pairwise(starts)]
    new_lines = [new.text[start:end] for start, end in pairwise([*new.lines.starts, len(new.text)])]
    for action, first, last, new_first, new_last in SequenceMatcher(None, old_lines, new_lines).get_opcodes():
        if action != "equal":
            edits.replace(old, (starts[first], starts[last]), "".join(new_lines[new_first:new_last]))
