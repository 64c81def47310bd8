"""Lays out code in Pharo's style. Only white space, spare periods and doubled parentheses change.

Each result is parsed again and compared with the original. Code that has a syntax error, or that would not
come out with the same tree and comments, is left as it is.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from st_source.encoding import BOM
from st_source.format.layout import Layout
from st_source.format.output import Output
from st_source.positions import line_end_of
from st_source.syntax.lexer import tokenize
from st_source.syntax.meaning import meaning_of
from st_source.syntax.nodes import Method, Span
from st_source.syntax.parser import parse_script
from st_source.tonel.reader import TonelFile

# A comment's place on its line steers the layout, and the layout may move it: a further round settles that.
_MOST_ROUNDS = 4


class Replacement(NamedTuple):
    start: int
    end: int
    text: str


def format_tonel(file: TonelFile, within: Span | None = None) -> Iterator[Replacement]:
    """Changes to the bodies of all methods, or of those that `within` touches."""
    text = file.text
    for method in file.methods:
        is_wanted = within is None or (within[0] < method.end and method.start <= within[1])
        if is_wanted and not method.error:
            body, line_end = text[method.body_start : method.end - 1], line_end_of(text, method.body_start)
            yield from _difference(method.body_start, body, format_body(body, line_end) or body)


def format_script(text: str, within: Span | None = None) -> Iterator[Replacement]:
    """Changes to the whole script, or to the outermost statements that `within` touches."""
    start, end, line_end = int(text.startswith(BOM)), len(text), line_end_of(text)
    if within is not None:
        tree = parse_script(text, start)
        extents = [each.outer_span for each in tree.body.statements]
        touched = [each for each in extents if within[0] < each[1] and each[0] <= within[1]]
        if not touched or any(touched[0][0] <= error.start <= touched[-1][1] for error in tree.errors):
            return
        start, end = touched[0][0], touched[-1][1]
    old = text[start:end]

    def lay_out(layout: Layout, tree: Method) -> str:
        tokens, _ = tokenize(layout.out.text)
        layout.script(tree, has_final_period=len(tokens) > 1 and tokens[-2].kind == ".")
        written = str(layout.out)
        return written + line_end if written and within is None else written

    yield from _difference(start, old, _settle(old, line_end, lay_out) or old)


def format_body(body: str, line_end: str = "\n") -> str | None:
    """What stands between a method's brackets, formatted; None if it has to stay as it is."""

    def lay_out(layout: Layout, tree: Method) -> str:
        layout.method_body(tree, 0)
        return str(layout.out) + line_end

    return _settle(body, line_end, lay_out)


def _settle(text: str, line_end: str, lay_out: Callable[[Layout, Method], str]) -> str | None:
    tree = original = parse_script(text)
    for _ in range(_MOST_ROUNDS):
        if tree.errors:
            return None
        try:
            new = lay_out(Layout(Output(text, tree.comments, line_end)), tree)
        except RecursionError:  # a chain of many hundred sends
            return None
        if new == text:
            return new if tree is original or _meaning(tree) == _meaning(original) else None
        text, tree = new, parse_script(new)
    return None


def _meaning(tree: Method) -> list[object]:
    return [*(comment.text for comment in tree.comments), *meaning_of(tree)]


def _difference(start: int, old: str, new: str) -> Iterator[Replacement]:
    """Without what both begin and end with, so that cursors and marks there stay put."""
    if old != new:
        head = len(_shared_start(old, new).removesuffix("\r"))
        tail = len(_shared_start(old[head:][::-1], new[head:][::-1]).removesuffix("\n"))
        yield Replacement(start + head, start + len(old) - tail, new[head : len(new) - tail])


def _shared_start(one: str, other: str) -> str:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return one[: next(differences, len(other))]
