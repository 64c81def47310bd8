"""Searching and rewriting the files by a pattern."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from st_analysis.refactoring import rewriting
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.project import Project
from st_ops.checking.targets import files_at
from st_ops.code.analysing import analyse
from st_ops.errors import CompileError
from st_ops.image import Image
from st_ops.text import cut
from st_source.patterns.pattern import PatternError, search_pattern
from st_source.patterns.rule import ReplacementError, Rule

T = TypeVar("T")

_MAX_TEXT_LENGTH = 160


class PatternMatch(Struct, omit_defaults=True):
    """The line and the UTF-16 column count from 1. A script has no `label`."""

    path: str
    line: int
    column: int
    text: str
    label: str | None = None


def find_pattern(
    image: Image, written: str, paths: Sequence[str], *, is_method: bool = False
) -> tuple[list[PatternMatch], list[str]]:
    """The matches in the files, and what could not be searched. It starts no image."""
    pattern = _read(lambda: search_pattern(written, is_method=is_method), written)
    files, warnings, found = files_at(image.project.source_folder(), paths), list[str](), []
    search = rewriting.find_pattern(analyse(image).for_refactoring(), pattern, files, warnings)
    for document, code, span in _read(lambda: list(search), written):
        line, column = document.lines.position(span[0])
        text = cut(" ".join(document.text[slice(*span)].split()), _MAX_TEXT_LENGTH)
        label = f"{code.behavior}>>#{code.method.selector}" if code.method else None
        found.append(PatternMatch(document.path, line + 1, column + 1, text, label))
    return found, list(dict.fromkeys(warnings))


def rewriting_by(
    pattern: str, replacement: str, paths: Sequence[str], *, is_method: bool = False
) -> Callable[[Project], Change]:
    """The refactoring that applies this rule."""
    rule = _read(lambda: Rule(pattern, replacement, is_method=is_method), pattern, replacement)
    return lambda project: _read(
        lambda: rewriting.rewrite_files(project, rule, files_at(project.sources.path, paths)), pattern
    )


def _read(parse: Callable[[], T], pattern: str, replacement: str = "") -> T:
    """A condition's fault may show only when it meets some code."""
    try:
        return parse()
    except PatternError as error:
        what, source = (
            ("replacement", replacement) if isinstance(error, ReplacementError) else ("pattern", pattern)
        )
        raise CompileError(f"In the {what}: {error}.", source, error.offset) from None
