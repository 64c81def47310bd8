"""Renraku's critiques of the methods in open files, gathered in the background."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from pharo_server.errors import StliveError
from st_analysis.diagnostics.checks import Finding, Severity
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document
from st_lsp.image.link import ImageLink
from st_lsp.tasks import Tasks
from st_ops.code.critiques import ENGINE, Critique, critiques_of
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
        """By path, then by the method's text: an edit hides its critiques until the image has it too."""
        self._task: asyncio.Task[None] | None = None

    def findings(self, document: Document) -> Iterator[Finding]:
        known = self._known.get(document.path, {})
        for method in document.tonel.methods if known and document.tonel else ():
            for each in known.get(_text_of(method), ()):
                span = (method.pattern_start, method.pattern_end)
                if each.start and each.stop:
                    span = method.file_span(each.start, each.stop)
                severity: Severity = "warning" if each.severity == "error" else "information"
                yield Finding(*span, each.rule or "", each.title, severity, "Renraku")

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
            file = buffer.tonel if buffer else None
            methods = [method for method in file.methods if not method.error] if file else []
            for text in known.keys() - set(map(_text_of, methods)):
                del known[text]
            work += [(path, method) for method in methods]
        # What was just written comes first.
        work.sort(key=lambda job: _text_of(job[1]) in self._known[job[0]])
        for path, method in work:
            try:
                critiques = await self._image.call(partial(critiques_of, method=method))
            except StliveError as error:
                if error.code in ("failed", "timeout"):
                    continue
                return
            if critiques is not None:
                before = self._known[path].get(_text_of(method), [])
                self._known[path][_text_of(method)] = critiques
                if critiques != before:
                    self._on_change(path)


def _text_of(method: TonelMethod) -> str:
    return method.text[method.start : method.end]
