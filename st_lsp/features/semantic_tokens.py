"""Colours by meaning: a slot from a temporary, a selector from a variable."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lsprotocol import types
from msgspec import Struct

from st_analysis.index.summary import Behavior, classes_named_in
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.pacing import paced
from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_source.encoding import BOM
from st_source.positions import width
from st_source.syntax.lexer import BINARY_CHARACTERS, PSEUDO_VARIABLES
from st_source.syntax.nodes import Literal, Message, Method, Pragma, Span, Variable, walk
from st_source.syntax.parser import parse_script, parse_split_method
from st_source.syntax.scopes import resolve
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.reader import TonelMethod

_TYPES = ["class", "parameter", "variable", "property", "method", "operator", "decorator", "keyword"]
_TYPES += ["comment", "string", "number", "enumMember"]
_LEGEND = types.SemanticTokensLegend(_TYPES, ["declaration", "modification", "static", "defaultLibrary"])
_DECLARATION, _MODIFICATION, _STATIC, _LIBRARY = 1, 2, 4, 8
_NUMBERS = {name: number for number, name in enumerate(_TYPES)}
_LITERALS = {
    **dict.fromkeys(("integer", "float", "scaled"), "number"),
    **dict.fromkeys(("true", "false", "nil"), "keyword"),
    "string": "string",
    "character": "string",
    "symbol": "enumMember",
}
_FREE = "free"  # a name that the method does not declare, whose kind depends on other files


class SemanticTokens(Struct):
    data: list[int]


class _Token(NamedTuple):
    start: int
    end: int
    kind: str
    modifiers: int = 0


@feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _LEGEND)
async def all_tokens(server: Server, params: types.SemanticTokensParams) -> SemanticTokens:
    """An editor keeps these until the next edit, so they wait for the inherited slots. A range does not."""
    workspace, document = server.open(params.text_document.uri)
    await workspace.indexer.built.wait()
    tokens = _tokens(workspace.codebase_for(document), document, (0, len(document.text)))
    return await in_slices(lambda: _encoded(document, tokens))


@feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, _LEGEND)
async def tokens_in_range(server: Server, params: types.SemanticTokensRangeParams) -> SemanticTokens:
    workspace, document = server.open(params.text_document.uri)
    start, end = document.span(params.range)
    tokens = _tokens(workspace.codebase_for(document), document, (start, end))
    return await in_slices(lambda: _encoded(document, (t for t in tokens if t.start < end and start < t.end)))


def _tokens(codebase: Codebase, document: EditorDocument, within: Span) -> Iterator[_Token]:
    text, file = document.text, document.tonel
    if file is None:
        yield from _resolved(codebase, text, _tokens_of(parse_script(text, text.startswith(BOM))), 0, None)
        return
    if file.definition:
        yield from sorted(_definition_tokens(file.definition))
    variables: dict[Behavior, dict[str, VariableInfo]] = {}
    for method in file.methods:
        if method.start < within[1] and within[0] < method.end:
            behavior = Behavior(method.class_name, method.is_class_side)
            if behavior not in variables:
                variables[behavior] = codebase.variables(behavior)
            yield _Token(method.header_start, method.header_start + len(method.class_name), "class")
            yield from _resolved(
                codebase, text, _of_method(method), method.pattern_start, variables[behavior]
            )


def _definition_tokens(definition: TypeDefinition) -> Iterator[_Token]:
    if definition.comment_span:
        yield _Token(*definition.comment_span, "comment")
    if definition.kind in ("Class", "Trait"):
        yield _Token(*definition.name_span, "class", _DECLARATION)
    yield from (_Token(start, start + len(name), "class") for name, start in classes_named_in(definition))
    for slot in (*definition.slots, *definition.class_slots):
        yield _Token(*slot.span, "property", _DECLARATION)
    yield from (_Token(*each.span, "property", _DECLARATION | _STATIC) for each in definition.class_variables)


def _of_method(method: TonelMethod) -> list[_Token]:
    origin = method.pattern_start
    return _of_text(
        method.text[origin : method.body_end], method.pattern_end - origin, method.body_start - origin
    )


@lru_cache(maxsize=4096)
def _of_text(text: str, pattern_end: int, body_start: int) -> list[_Token]:
    """Kept by text, so that a keystroke in a large class parses one method."""
    return _tokens_of(parse_split_method(text, (0, pattern_end), (body_start, len(text))))


def _tokens_of(tree: Method) -> list[_Token]:
    scopes = resolve(tree)
    tokens = [_Token(comment.start, comment.end, "comment") for comment in tree.comments]
    for node in walk(tree):
        match node:
            case Method(parts=parts):
                tokens += [_Token(*part, "method", _DECLARATION) for part in parts]
            case Message(parts=parts, selector=selector):
                kind = "operator" if selector[0] in BINARY_CHARACTERS else "method"
                tokens += [_Token(*part, kind) for part in parts]
            case Pragma(parts=parts):
                tokens += [_Token(*part, "decorator") for part in parts]
            case Literal(kind=literal):
                tokens.append(_Token(node.start, node.end, _LITERALS[literal]))
            case Variable(name=name):
                kind = "keyword" if name in PSEUDO_VARIABLES else _FREE
                modifiers = _MODIFICATION * (node in scopes.assigned)
                if local := scopes.bindings.get(node):
                    kind = "parameter" if local.is_argument else "variable"
                    modifiers |= _DECLARATION * (node is local.declaration)
                tokens.append(_Token(node.start, node.end, kind, modifiers))
    return sorted(tokens)


def _resolved(
    codebase: Codebase,
    text: str,
    tokens: list[_Token],
    origin: int,
    variables: dict[str, VariableInfo] | None,
) -> Iterator[_Token]:
    """Without `variables` it is a script, whose new names are playground variables."""
    for start, end, kind, modifiers in tokens:
        start, end = start + origin, end + origin
        if kind == _FREE:
            name = text[start:end]
            if variables and name in variables:
                kind, modifiers = "property", modifiers | _STATIC * ("slot" not in variables[name].kind)
            elif info := codebase.class_named(name):
                kind, modifiers = "class", modifiers | _LIBRARY * (not info.path)
            elif name in codebase.library.globals:
                kind, modifiers = "variable", modifiers | _STATIC | _LIBRARY
            elif variables is None and not name[0].isupper():
                kind = "variable"
            else:
                continue
        yield _Token(start, end, kind, modifiers)


def _encoded(document: EditorDocument, tokens: Iterator[_Token]) -> SemanticTokens:
    """Each line of a comment or string is a token of its own, as most editors need."""
    text, lines, encoding = document.text, document.lines, document.encoding
    data: list[int] = []
    last_line = last_column = done = 0
    for start, end, kind, modifiers in paced(tokens):
        if start < done:
            continue
        done = end
        for line in range(lines.line_of(start), lines.line_of(end) + 1):
            line_start, line_end = lines.line_span(line)
            first = max(start, line_start)
            if length := width(text[first : min(end, line_end)], encoding):
                column = width(text[line_start:first], encoding)
                step = column - last_column if line == last_line else column
                data += (line - last_line, step, length, _NUMBERS[kind], modifiers)
                last_line, last_column = line, column
    return SemanticTokens(data)
