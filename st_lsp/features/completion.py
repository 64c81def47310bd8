"""Completion. A keyword selector comes as a snippet with a stop for each argument."""

import os
import re

import msgspec
from lsprotocol import types

from st_analysis.completion.describing import describe_class, describe_method
from st_analysis.completion.proposals import Proposal, Proposer
from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import Codebase
from st_lsp.document import EditorDocument
from st_lsp.markup import markup_of, new_description
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import briefly
from st_lsp.wire import Range
from st_source.syntax.lexer import COMMENT, IDENTIFIER, arity, selector_parts
from st_source.tonel.patch import UNCLASSIFIED
from st_source.tonel.writer import Style, metadata_text

_Kind = types.CompletionItemKind
_KINDS = {
    "local": _Kind.Variable,
    "field": _Kind.Field,
    "class": _Kind.Class,
    "global": _Kind.Constant,
    "constant": _Kind.Keyword,
    "message": _Kind.Method,
    "symbol": _Kind.EnumMember,
    "override": _Kind.Method,
}
_ARGUMENT = re.compile(rf"{COMMENT}|{IDENTIFIER}:|({IDENTIFIER})")
_REST_OF_KEYWORD = re.compile(r"\w*:(?!=)")
_TAKES_A_BLOCK = re.compile(
    r"(?:if(?:True|False|Nil|Empty|Absent|AbsentPut|None)|while(?:True|False)|and|or):"
)
_TAKES_EACH = re.compile(r"(?:do|collect|select|reject|detect|anySatisfy|allSatisfy|flatCollect):")


class _Subject(msgspec.Struct, array_like=True):
    """What an item stands for, so that its documentation can be fetched when it is shown."""

    uri: str
    class_name: str
    is_class_side: bool = False
    selector: str = ""
    header_line: int | None = None
    """For an override that gets its protocol only then, since the image has to be asked."""


class _TextEdit(msgspec.Struct, rename="camel"):
    range: Range
    new_text: str


class Item(msgspec.Struct, rename="camel", omit_defaults=True):
    label: str
    kind: types.CompletionItemKind
    sort_text: str
    text_edit: _TextEdit
    detail: str = ""
    insert_text_format: types.InsertTextFormat | None = None
    additional_text_edits: list[_TextEdit] | None = None
    data: _Subject | None = None


class Items(msgspec.Struct, rename="camel"):
    is_incomplete: bool
    items: list[Item]


@feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(resolve_provider=True))
async def completion(server: Server, params: types.CompletionParams) -> Items:
    workspace, document = server.open(params.text_document.uri)
    offset = document.offset(params.position)
    codebase = workspace.informed_codebase_for(document)
    proposer = Proposer(codebase, document, offset)
    has_snippets = server.editor.capability("text_document.completion.completion_item.snippet_support")
    # In a keyword that has its argument already, only the keyword is replaced.
    rest = _REST_OF_KEYWORD.match(document.text, offset) if proposer.typed else None
    word = document.location(proposer.start, offset).range
    keyword = document.location(proposer.start, rest.end()).range if rest else word
    items = []
    for number, proposal in enumerate(await briefly(proposer.proposals)):
        label = text = proposal.name
        detail, where, is_snippet = proposal.detail, word, False
        data = _Subject(document.uri, label) if proposal.kind == "class" else None
        if proposal.kind in ("message", "override"):
            method, detail = _implementor(codebase, proposal)
            keywords = selector_parts(proposal.name)[proposal.typed_keywords :]
            label, text, data = "".join(keywords), " ".join(keywords), _Subject(document.uri, *method.key)
            if proposal.kind == "override":
                text = method.pattern or _made_up_pattern(method)
            elif rest and label.endswith(":"):
                where = keyword
            elif has_snippets and label.endswith(":"):
                text, is_snippet = _snippet(proposal, method), True
        item = Item(
            label,
            kind=_KINDS[proposal.kind],
            detail=detail,
            sort_text=f"{number:02}",
            insert_text_format=types.InsertTextFormat.Snippet if is_snippet else None,
            text_edit=_TextEdit(where, text),
            data=data,
        )
        if proposal.kind == "override" and proposal.method and data:
            if proposal.method.path:
                item.additional_text_edits = _classify(
                    codebase, document, params.position.line, proposal.method
                )
            else:
                data.header_line = params.position.line
        items.append(item)
    # The list is cut and ranked for these very letters, so the next one must ask again.
    return Items(is_incomplete=True, items=items)


def _classify(
    codebase: Codebase, document: EditorDocument, line: int, overridden: MethodInfo
) -> list[_TextEdit]:
    """Puts a protocol above the method header on that line, unless it has one."""
    tonel, starts = document.tonel, document.lines.starts
    if not (tonel and tonel.definition) or line >= len(starts):
        return []
    protocol = codebase.protocol_for_stub(overridden.selector, overridden)
    if tonel.definition.kind == "Extension":
        protocol = "*" + os.path.basename(os.path.dirname(document.path))
    above = document.text[tonel.definition.span[1] : starts[line]]
    if protocol == UNCLASSIFIED or above.rstrip().endswith("}"):
        return []
    style = Style.of(tonel)
    where = document.location(starts[line], starts[line]).range
    return [_TextEdit(where, metadata_text(protocol, style) + style.line_end)]


def _implementor(codebase: Codebase, proposal: Proposal) -> tuple[MethodInfo, str]:
    """The method that stands for the selector, and who has it."""
    if proposal.method:
        return proposal.method, str(proposal.method.behavior)
    first, *others = codebase.implementors(proposal.name) or [MethodInfo("", False, proposal.name)]
    return first, f"{first.behavior} and {len(others)} more" if others else str(first.behavior)


def _argument_names(method: MethodInfo, count: int) -> list[str]:
    names = [name for name in _ARGUMENT.findall(method.pattern) if name]
    if len(names) == count:
        return names
    return ["anObject"] if count == 1 else [f"arg{n + 1}" for n in range(count)]


def _made_up_pattern(method: MethodInfo) -> str:
    pairs = zip(
        selector_parts(method.selector), _argument_names(method, arity(method.selector)), strict=False
    )
    return " ".join(map(" ".join, pairs)) or method.selector


def _snippet(proposal: Proposal, method: MethodInfo) -> str:
    keywords = selector_parts(proposal.name)
    pairs = list(zip(keywords, _argument_names(method, len(keywords)), strict=True))
    parts = []
    for stop, (keyword, name) in enumerate(pairs[proposal.typed_keywords :], 1):
        if _TAKES_A_BLOCK.fullmatch(keyword):
            parts.append(f"{keyword} [ ${stop} ]")
        elif _TAKES_EACH.fullmatch(keyword) and keywords[0] != "on:":
            parts.append(f"{keyword} [ :each | ${stop} ]")
        else:
            parts.append(f"{keyword} ${{{stop}:{name}}}")
    return " ".join(parts)


@feature(types.COMPLETION_ITEM_RESOLVE)
async def resolve(server: Server, item: types.CompletionItem) -> types.CompletionItem:
    try:
        subject = msgspec.convert(item.data, _Subject)
    except msgspec.ValidationError:
        return item
    workspace, document = server.open(subject.uri)
    codebase = workspace.codebase_for(document)
    text = new_description(
        server.editor.capability("text_document.completion.completion_item.documentation_format")
    )
    if method := codebase.lookup(Behavior(subject.class_name, subject.is_class_side), subject.selector):
        describe_method(method, await workspace.mirror.code_of(method), text)
        if subject.header_line is not None:
            mirrored = next(iter(await workspace.mirror.with_paths([method])), method)
            start = types.Position(subject.header_line, 0)
            item.additional_text_edits = [
                types.TextEdit(types.Range(start, start), each.new_text)
                for each in _classify(codebase, document, subject.header_line, mirrored)
            ]
    elif not subject.selector and (info := codebase.class_named(subject.class_name)):
        describe_class(codebase, info, await workspace.mirror.home_of(info), text)
    item.documentation = markup_of(text) if text else None
    return item
