"""Takes code out of its place and puts it into another, in the layout that it had.

On its way code is a *fragment*: its lines end in LF, and are indented as if the first began at the margin.
"""

import re
from collections.abc import Callable, Iterable
from collections.abc import Sequence as Many

from st_analysis.edits import Edits
from st_analysis.index.names import shared_length
from st_analysis.refactoring.code.tree import Tree, is_named
from st_source.positions import line_end_of, with_line_ends
from st_source.syntax.lexer import BINARY_CHARACTERS, tokenize
from st_source.syntax.nodes import Comment, Node, Sequence, Span, Statement
from st_source.syntax.precedence import loosest_at
from st_source.syntax.scopes import Local

_INDENT = re.compile(r"[ \t]*")
_LINE_START = re.compile(r"\n([ \t]*+)(?!\n)")
_BLANKS = re.compile(r"\s*")


def _with_indents(code: str, change: Callable[[str], str]) -> str:
    """The lines of a string or a comment stay as they are."""
    if "\n" not in code:
        return code
    tokens, comments = tokenize(code)
    pieces, done = [], 0
    for start, end in sorted(
        [*((each.start, each.end) for each in tokens), *((e.start, e.end) for e in comments)]
    ):
        pieces += [_LINE_START.sub(lambda found: "\n" + change(found[1]), code[done:start]), code[start:end]]
        done = end
    return "".join(pieces)


def indented(fragment: str, indent: str) -> str:
    return _with_indents(fragment, lambda old: indent + old)


def dedented(code: str, indent: str) -> str:
    return _with_indents(with_line_ends(code, "\n"), lambda old: old[shared_length(old, indent) :])


def _line_start(tree: Tree, offset: int) -> int:
    return tree.document.lines.starts[tree.document.lines.line_of(offset)]


def indent_at(tree: Tree, offset: int) -> str:
    found = _INDENT.match(tree.text, _line_start(tree, offset))
    return found[0] if found else ""


def begins_line(tree: Tree, offset: int) -> bool:
    return not tree.text[_line_start(tree, offset) : offset].strip()


def indent_step(tree: Tree) -> str:
    """A tab, unless the method is indented with spaces."""
    first = tree.root.body.statements[:1]
    return (
        first and begins_line(tree, first[0].outer_start) and indent_at(tree, first[0].outer_start)
    ) or "\t"


def statement_indent(tree: Tree, sequence: Sequence) -> str:
    """What a statement of the sequence has, or would have, at the start of a line."""
    starts = [each.outer_start for each in sequence.statements if begins_line(tree, each.outer_start)]
    return indent_at(tree, starts[0]) if starts else indent_at(tree, sequence.start) + indent_step(tree)


def margin_of(tree: Tree, start: int, statements: Many[Node] = ()) -> str:
    """The indent of the first of the statements that begins a line, else of the line at `start`."""
    starts = [each.outer_start for each in statements if begins_line(tree, each.outer_start)]
    return indent_at(tree, starts[0] if starts else start)


def fragment_of(tree: Tree, span: Span, statements: Many[Node] = ()) -> str:
    return dedented(tree.text[slice(*span)], margin_of(tree, span[0], statements))


def inner_fragment(tree: Tree, node: Node) -> str:
    """Without its parentheses."""
    return fragment_of(tree, (node.start, node.end))


def remarks(tree: Tree, comments: Iterable[Comment]) -> str:
    """A fragment to follow some code. A comment that began a line does so again."""
    return "".join(
        ("\n" if begins_line(tree, each.start) else " ") + inner_fragment(tree, each) for each in comments
    )


def leading_remarks(tree: Tree, comments: Iterable[Comment]) -> str:
    """A fragment to go before a statement."""
    return "".join(inner_fragment(tree, each) + "\n" for each in comments)


def fitted(tree: Tree, span: Span, fragment: str, indent: str | None = None) -> str:
    """The text for the span. A space keeps it from joining the tokens on either side."""
    text = indented(fragment, indent_at(tree, span[0]) if indent is None else indent)
    before, after = tree.text[span[0] - 1], tree.text[span[1] : span[1] + 1]
    text = " " * _would_join(before, text[:1]) + text + " " * _would_join(text[-1:], after)
    return with_line_ends(text, line_end_of(tree.text, span[0]))


def _would_join(left: str, right: str) -> bool:
    pair = left + right
    is_word = re.fullmatch(r"\w\w|''|\"\"|\.\d", pair) is not None
    return is_word or (len(pair) == 2 and all(each in BINARY_CHARACTERS for each in pair))


def in_place_of(tree: Tree, node: Node, fragment: str, level: int) -> tuple[Span, str]:
    """The replacement of an expression by one of that precedence, with parentheses only if it needs them."""
    span, needs_parentheses = (node.start, node.end), level > loosest_at(node, tree.parents[node])
    has_parentheses = node.outer_span != span
    if has_parentheses and not needs_parentheses and not tree.comments_in(*node.outer_span, outside=[span]):
        span = node.outer_span
    fragment = f"({fragment})" if needs_parentheses and not has_parentheses else fragment
    return span, fitted(tree, span, fragment)


def put_before(edits: Edits, tree: Tree, statement: Statement, fragment: str) -> None:
    """The fragment ends with a line end. In a block of one line, a single line stays on that line."""
    at, sequence = statement.outer_start, tree.statement_of(statement)[0]
    if begins_line(tree, at):
        indent = indent_at(tree, at)
    else:
        indent = statement_indent(tree, sequence)
        if fragment.count("\n") == 1 and not any(
            begins_line(tree, e.outer_start) for e in sequence.statements
        ):
            fragment = fragment[:-1] + " "
    edits.insert(tree.document, at, fitted(tree, (at, at), fragment, indent))


def remove_statement(edits: Edits, tree: Tree, statement: Statement, comments: str = "") -> None:
    """The fragment of `comments` takes its place, with any that stand before its period."""
    sequence, (start, end) = tree.statement_of(statement)[0], statement.outer_span
    following = tokenize(tree.text, end, sequence.end)[0][0]
    stop = following.end if following.kind == "." else end
    if comments := (comments + remarks(tree, tree.comments_in(end, stop))).strip():
        edits.replace(tree.document, (start, stop), fitted(tree, (start, stop), comments))
    elif statement is sequence.statements[-1] and not tree.comments_in(stop, sequence.end):
        edits.replace(tree.document, (len(tree.text[:start].rstrip()), stop), "")
    else:
        edits.replace(tree.document, (start, _after_blanks(tree, stop)), "")


def _after_blanks(tree: Tree, offset: int) -> int:
    blanks = _BLANKS.match(tree.text, offset)
    return blanks.end() if blanks else offset


def declare(edits: Edits, tree: Tree, sequence: Sequence, names: Many[str]) -> None:
    """Call it before anything else is put in front of the first statement."""
    if not names:
        return
    if sequence.bars:
        at = sequence.temporaries[-1].end if sequence.temporaries else sequence.bars[0] + 1
        edits.insert(tree.document, at, " " + " ".join(names) + " " * (not sequence.temporaries))
    else:
        put_before(edits, tree, sequence.statements[0], f"| {' '.join(names)} |\n")


def undeclare(edits: Edits, tree: Tree, temporaries: Many[Local]) -> None:
    for body in dict.fromkeys(each.owner.body for each in temporaries):
        assert body.bars is not None
        (start, end), gone = body.bars, [each.declaration for each in temporaries if each.owner.body is body]
        text = tree.text[start:end]
        for each in reversed([each for each in body.temporaries if each in gone]):
            before, after = text[: each.start - start], text[each.end - start :]
            text = before + after.lstrip() if before.rstrip() == "|" else before.rstrip() + after
        if len(gone) == len(body.temporaries):
            text = text[1:-1].strip()
            end = end if text else _after_blanks(tree, end)
        edits.replace(tree.document, (start, end), text)


def value_fragment(tree: Tree, node: Node) -> str:
    """For a value that may come to be a receiver, where `super` would start the lookup elsewhere."""
    return "self" if is_named(node, "super") else inner_fragment(tree, node)
