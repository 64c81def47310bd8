"""The places in the files that refer to a name."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import Codebase, Use
from st_analysis.model.document import Document
from st_analysis.model.targets import Meaning, occurrences
from st_analysis.pacing import paced
from st_source.syntax.nodes import Span
from st_source.syntax.skim import GLOBAL_MARK

T = TypeVar("T", covariant=True)


class FileSearch(NamedTuple, Generic[T]):
    """A search that goes file by file, so that a caller can pause it, or only count."""

    paths: Callable[[], Iterable[str]]
    """The saved files that may have results, each once. Any buffer may have some too."""
    found_in: Callable[[str], Sequence[T]]
    """In the buffer at a path, or else in its file; in the order of the text."""


def senders_of(codebase: Codebase, selector: str) -> FileSearch[Span]:
    """Sends, pragmas and symbols. Each span is that of the first keyword."""
    return FileSearch(lambda: _paths_with(codebase, selector), lambda path: _spans(codebase, path, selector))


def references_to_global(codebase: Codebase, name: str) -> FileSearch[Span]:
    """Symbols count too, since `Smalltalk at: #Cart` is a reference like any other."""

    def found_in(path: str) -> list[Span]:
        variables = _spans(codebase, path, GLOBAL_MARK + name)
        if variables and _has_own_variable(codebase, path, name):
            variables = []
        return sorted(variables + _spans(codebase, path, name))

    return FileSearch(
        lambda: {*_paths_with(codebase, GLOBAL_MARK + name), *_paths_with(codebase, name)}, found_in
    )


def uses_in(codebase: Codebase, document: Document, meaning: Meaning, *, with_declaration: bool) -> list[Use]:
    if meaning.name.partition(":")[0] not in document.text:
        return []
    found = occurrences(codebase, document, meaning)
    return [Use(document.path, e.parts[0]) for e in found if with_declaration or not e.is_declaration]


def uses_of_global(codebase: Codebase, name: str) -> list[Use]:
    search = references_to_global(codebase, name)
    paths = sorted({*search.paths(), *codebase.buffers})
    return [Use(path, span) for path in paced(paths) for span in search.found_in(path)]


def _paths_with(codebase: Codebase, name: str) -> list[str]:
    return [file.path for file in paced(codebase.index.users_of(name))]


def _spans(codebase: Codebase, path: str, name: str) -> list[Span]:
    buffer = codebase.buffers.get(path)
    if buffer and name.removeprefix(GLOBAL_MARK).partition(":")[0] not in buffer.text:
        return []  # which saves skimming it
    return sorted((buffer or codebase.index.files[path]).uses.spans_of(name))


def _has_own_variable(codebase: Codebase, path: str, name: str) -> bool:
    """Whether, in this file, the name means a class or pool variable."""
    if name not in codebase.index.shared_variables and path not in codebase.buffers:
        return False
    methods = (codebase.buffers.get(path) or codebase.index.files[path]).methods
    return bool(methods) and name in codebase.variables(Behavior(methods[0].class_name))
