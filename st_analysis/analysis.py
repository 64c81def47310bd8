"""One project's files, read once, for a caller that asks a few questions and ends.

A caller that lives longer keeps its own `Codebase` up to date, and calls the same parts as this does.
"""

import os
from functools import cache
from itertools import accumulate

from st_analysis.completion.proposals import Proposal, Proposer
from st_analysis.diagnostics.checks import Checker, Finding
from st_analysis.diagnostics.loading import check_loading
from st_analysis.diagnostics.placement import check_placement, is_left_out
from st_analysis.fixes.choose import offers_for
from st_analysis.fixes.loading import loading_fixes
from st_analysis.fixes.offer import Offer, Scene
from st_analysis.index.scan import SourceFolder
from st_analysis.index.summary import ClassInfo, MethodInfo, summarize_file
from st_analysis.index.table import Index
from st_analysis.model.codebase import Codebase, Use, VariableInfo
from st_analysis.model.document import Document, saved_text
from st_analysis.model.targets import Global, Selector, paths_using, target_at
from st_analysis.navigation.definitions import declaration_in, defining_classes, defining_methods
from st_analysis.navigation.references import uses_in, uses_of_global
from st_analysis.navigation.search import search
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.project import Project
from st_analysis.renaming.rename import rename_at
from st_analysis.usage.project import MOST_BYTES
from st_source.files.reading import read_source
from st_source.syntax.scopes import Local

StrPath = str | os.PathLike[str]


class Analysis:
    """Paths are absolute, or relative to the root. Offsets count the characters of a file from 0.

    What an image knows goes into `codebase.library`.
    """

    def __init__(self, root: StrPath, sources: StrPath) -> None:
        """`sources` is the folder that holds the packages."""
        self.root = os.path.realpath(root)
        self._buffers: dict[str, Document] = {}
        self._project_buffers: dict[str, Document] = {}
        self.sources = SourceFolder(self._real(sources))
        self.codebase = Codebase(Index(), self._project_buffers)
        for path, stamp in self.sources.scan().stamps.items():
            self.codebase.index.put(summarize_file(path, stamp))

    def set_text(self, path: StrPath, text: str) -> None:
        """From now on this text stands for the file, which need not exist and is not written."""
        real = self._real(path)
        document = self._buffers[real] = Document(real, text, earlier=self._buffers.get(real))
        if is_left_out(document, self.sources):
            self._project_buffers.pop(real, None)
        else:
            self._project_buffers[real] = document

    def document(self, path: StrPath) -> Document:
        """Raises `OSError` or `SourceError` for a file that cannot be read."""
        real = self._real(path)
        return self._buffers.get(real) or Document(real, read_source(real))

    def diagnostics(self, path: StrPath) -> list[Finding]:
        return self.findings_in(self.scene_of(self.document(path)))

    def findings_in(self, scene: Scene) -> list[Finding]:
        document = scene.document
        return check_placement(document, self.sources) + Checker().check(document, scene.codebase, True)

    def scene_of(self, document: Document) -> Scene:
        """Its codebase has the document even if the project does not."""
        codebase = self.codebase.with_buffers({**self._project_buffers, document.path: document})
        codebase = codebase.seen_from(document.path, self.sources.other_platforms)
        return Scene(
            codebase, lambda path: document if path == document.path else self._read(path), document, True
        )

    def learn(self) -> None:
        """Reads method bodies, which inference and completion's ranking draw on."""
        files = sorted(self.codebase.index.files.values(), key=lambda each: each.path)
        for file, total in zip(files, accumulate(each.size for each in files), strict=True):
            if total <= MOST_BYTES:
                self.codebase.usage.read(self._read(file.path))

    def completions(self, path: StrPath, offset: int) -> list[Proposal]:
        return Proposer(*self._open(path), offset).proposals()

    def definitions(self, path: StrPath, offset: int) -> list[Use]:
        """Those that a file has."""
        codebase, document = self._open(path)
        target = target_at(codebase, document, offset)
        if target is None:
            return []
        meaning = target.meaning
        if isinstance(meaning, Local):
            return [Use(document.path, (meaning.declaration.start, meaning.declaration.end))]
        classes = [each for each in defining_classes(codebase, target) if each.path]
        if isinstance(meaning, VariableInfo):
            return [
                use for each in classes for use in declaration_in(codebase, self._read(each.path), meaning)
            ]
        found: list[ClassInfo | MethodInfo] = [*defining_methods(codebase, document, target), *classes]
        return [Use(each.path, each.name_span) for each in found if each.path]

    def references(self, path: StrPath, offset: int) -> list[Use]:
        """Those in the files, without the declaration."""
        codebase, document = self._open(path)
        target = target_at(codebase, document, offset)
        if target is None:
            return []
        match target.meaning:
            case Selector(name):
                return codebase.senders(name)
            case Global(name) if name[0].isupper():
                return uses_of_global(codebase, name)
            case VariableInfo() as variable:
                documents = [self._read(each) for each in paths_using(codebase, variable)]
            case _:
                documents = [document]
        return [
            use
            for each in documents
            for use in uses_in(codebase, each, target.meaning, with_declaration=False)
        ]

    def search(self, query: str) -> list[ClassInfo | MethodInfo]:
        return search(self.codebase, query)

    def fixes(self, path: StrPath, offset: int) -> list[Offer]:
        codebase, document = self._open(path)
        target = target_at(codebase, document, offset)
        scene = Scene(codebase, self._read, document, may_guess=True)
        loading = loading_fixes(scene, self.sources, check_loading(document, self.sources), offset)
        return [*loading, *(offers_for(scene, target) if target else ())]

    def rename(self, path: StrPath, offset: int, new_name: str) -> Change:
        """Raises `Refusal`. No file is changed: the change holds the `edits`."""
        codebase, document = self._open(path)
        project = self.for_refactoring()._replace(codebase=codebase)
        return rename_at(project, document, offset, new_name)

    def for_refactoring(self) -> Project:
        """It reads each file once."""
        codebase = self.codebase.seen_from("", self.sources.other_platforms)
        return Project(codebase, cache(self._read), self.root, self.sources)

    def _open(self, path: StrPath) -> tuple[Codebase, Document]:
        scene = self.scene_of(self.document(path))
        return scene.codebase, scene.document

    def _read(self, path: str) -> Document:
        return self._buffers.get(path) or Document(path, saved_text(path))

    def _real(self, path: StrPath) -> str:
        return os.path.realpath(os.path.join(self.root, path))
