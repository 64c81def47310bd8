"""Renraku's critiques of the classes and methods in open files, gathered in the background."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from pharo_server.errors import StliveError
from st_analysis.diagnostics.checks import Finding
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document, saved_text
from st_lsp.image.link import ImageLink
from st_lsp.tasks import Tasks
from st_ops.code.critiques import (
    ENGINE,
    Critique,
    Subject,
    critiques_of,
    finding_of,
    is_said_by_analysis,
    subjects_in,
)
from st_source.tonel.reader import TonelMethod

_PAUSE_SECONDS = 0.2  # a burst of saves is judged once


class Critic:
    def __init__(
        self,
        image: ImageLink,
        codebase: Codebase,
        tasks: Tasks,
        is_wanted: bool,
        on_change: Callable[[str], None],
    ) -> None:
        """`on_change` gets the path of a file whose critiques have changed."""
        self._image = image
        self._codebase = codebase
        self._tasks = tasks
        self._is_wanted = is_wanted
        self._on_change = on_change
        self._known: dict[str, dict[str, list[Critique]]] = {}
        """By path, then by the text that was judged: an edit hides critiques until the image has it too."""
        self._task: asyncio.Task[None] | None = None

    def critiques(self, document: Document) -> Iterator[tuple[Finding, Critique]]:
        known = self._known.get(document.path, {})
        for subject in subjects_in(document.tonel) if known and document.tonel else ():
            for each in known.get(_text_of(subject, document), ()):
                yield finding_of(each, subject), each

    def findings(self, document: Document, own: list[Finding]) -> list[Finding]:
        """Those that add to `own`, the findings of the analysis."""
        return [each for each, _ in self.critiques(document) if not is_said_by_analysis(each, own)]

    def review(self) -> None:
        """Judge every open file afresh, since a change in one method can settle a critique of another."""
        if self._task:
            self._task.cancel()
        has_renraku = self._image.connection and ENGINE in self._codebase.library.classes
        if has_renraku and self._is_wanted:
            self._known = {path: self._known.get(path, {}) for path in self._codebase.buffers}
            self._task = self._tasks.spawn(self._review())
        else:
            self._known = {}

    async def _review(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        work = []
        for path, known in self._known.items():
            buffer = self._codebase.buffers.get(path)
            subjects = self._subjects_in(buffer) if buffer else {}
            for text in known.keys() - subjects.keys():
                del known[text]
            work += [(path, text, subject) for text, subject in subjects.items()]
        # What was just written comes first.
        work.sort(key=lambda job: job[1] in self._known[job[0]])
        begun = set()
        for path, text, subject in work:
            try:
                request = partial(critiques_of, subject=subject, reread_bans=path not in begun)
                critiques = await self._image.call(request)
            except StliveError as error:
                if error.code in ("failed", "timeout"):
                    continue
                return
            if critiques is not None:
                begun.add(path)
                before = self._known[path].get(text, [])
                self._known[path][text] = critiques
                if critiques != before:
                    self._on_change(path)

    def _subjects_in(self, buffer: Document) -> dict[str, Subject]:
        """By their texts. The class is one of them only while the image has all of its file."""
        report = self._image.report
        is_loaded = buffer.text == saved_text(buffer.path) and buffer.path not in (
            *(e.path for e in report.drift),
            *(e.path for e in report.errors),
        )
        subjects = subjects_in(buffer.tonel) if buffer.tonel else []
        return {_text_of(e, buffer): e for e in subjects if is_loaded or isinstance(e, TonelMethod)}


def _text_of(subject: Subject, document: Document) -> str:
    return document.text[subject.start : subject.end] if isinstance(subject, TonelMethod) else document.text
