"""One project's files, read once, for a caller that asks a few questions and ends.

A caller that lives longer keeps its own `Codebase` up to date, and calls the same parts as this does.
"""

import os

from st_analysis.completion.proposals import Proposal, Proposer
from st_analysis.diagnostics.checks import Checker, Finding
from st_analysis.fixes.choose import offers_for
from st_analysis.fixes.offer import Offer, Scene
from st_analysis.index.scan import scan
from st_analysis.index.summary import read_text, summarize_file
from st_analysis.index.table import Index
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document, saved_text
from st_analysis.model.targets import target_at
from st_analysis.renaming.plan import Plan
from st_analysis.renaming.rename import renamable_at, rename

StrPath = str | os.PathLike[str]


class Analysis:
    """Paths are absolute, or relative to the root. Offsets count the characters of a file from 0.

    What an image knows goes into `codebase.library`.
    """

    def __init__(self, root: StrPath, sources: StrPath) -> None:
        """`sources` is the folder that holds the packages."""
        self.root = os.path.realpath(root)
        self._buffers: dict[str, Document] = {}
        self.codebase = Codebase(Index(), self._buffers)
        for path, stamp in scan([self._real(sources)]).items():
            self.codebase.index.put(summarize_file(path, stamp))

    def set_text(self, path: StrPath, text: str) -> None:
        """From now on this text stands for the file, which need not exist and is not written."""
        real = self._real(path)
        self._buffers[real] = Document(real, text, earlier=self._buffers.get(real))

    def document(self, path: StrPath) -> Document:
        """Raises `OSError` or `SourceError` for a file that cannot be read."""
        real = self._real(path)
        return self._buffers.get(real) or Document(real, read_text(real))

    def diagnostics(self, path: StrPath) -> list[Finding]:
        return Checker().check(self.document(path), self.codebase, is_indexed=True)

    def completions(self, path: StrPath, offset: int) -> list[Proposal]:
        return Proposer(self.codebase, self.document(path), offset).proposals()

    def fixes(self, path: StrPath, offset: int) -> list[Offer]:
        document = self.document(path)
        target = target_at(self.codebase, document, offset)
        return (
            offers_for(Scene(self.codebase, self._read, document, may_guess=True), target) if target else []
        )

    def rename(self, path: StrPath, offset: int, new_name: str) -> Plan:
        """Raises `Refusal`. No file is changed: the plan holds the `edits`."""
        plan, document = Plan(self.codebase, self.root), self.document(path)
        rename(plan, document, renamable_at(plan, document, offset), new_name)
        return plan

    def _read(self, path: str) -> Document:
        return self._buffers.get(path) or Document(path, saved_text(path))

    def _real(self, path: StrPath) -> str:
        return os.path.realpath(os.path.join(self.root, path))
