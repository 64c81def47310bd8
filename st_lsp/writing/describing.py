"""Descriptions of methods, classes and variables, for hover, completion and signature help."""

import re
import textwrap
from collections.abc import Sequence

from lsprotocol import types

from st_lsp.codebase import VariableInfo
from st_lsp.document import Code
from st_lsp.index.summary import ClassInfo, MethodInfo
from st_lsp.workspace import Workspace
from st_source.positions import with_line_ends

_MOST_LINES = 40
_MOST_CHARACTERS = 4000
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


class Description:
    """Paragraphs of prose and code. Whatever they hold is shown as it stands: it never acts as markup."""

    def __init__(self, formats: Sequence[str] | None) -> None:
        self._is_markdown = types.MarkupKind.Markdown in (formats or ())
        self._paragraphs: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._paragraphs)

    def prose(self, text: str) -> None:
        text = _bounded(text).strip()
        if self._is_markdown:
            lines = [_PUNCTUATION.sub(r"\\\g<0>", line.strip()) for line in text.split("\n")]
            text = re.sub(r"(?<=.)\n(?=.)", "  \n", "\n".join(lines))
        if text:
            self._paragraphs.append(text)

    def code(self, text: str) -> None:
        text = _bounded(text)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        self._paragraphs.append(f"{fence}smalltalk\n{text}\n{fence}" if self._is_markdown else text)

    def content(self) -> types.MarkupContent:
        kind = types.MarkupKind.Markdown if self._is_markdown else types.MarkupKind.PlainText
        return types.MarkupContent(kind, "\n\n".join(self._paragraphs))


def _bounded(text: str) -> str:
    text = with_line_ends(text, "\n")
    shown = "\n".join(text[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
    return shown if shown == text else shown + "\n…"


async def code_of(workspace: Workspace, method: MethodInfo) -> Code | None:
    """None for a library method while neither the image nor the mirror has its source."""
    for placed in await workspace.with_paths([method]):
        code = workspace.document(placed.path).code_at(placed.pattern_start)
        if code and code.method and code.method.selector == placed.selector:
            return code
    return None


def comment_of(code: Code) -> str:
    """The first comment, if it comes before the statements."""
    comments, statements = code.tree.comments, code.tree.body.statements
    return (
        comments[0].text if comments and (not statements or comments[0].start < statements[0].start) else ""
    )


async def describe_method(workspace: Workspace, method: MethodInfo, into: Description) -> None:
    code = await code_of(workspace, method)
    if code is None or code.method is None:
        into.code(f"{method.behavior} >> {method.selector}")
        return
    source, comment = code.method, comment_of(code)
    into.code(f"{method.behavior} >> {source.text[source.pattern_start : source.pattern_end].rstrip()}")
    into.prose(comment)
    body = source.text[source.body_start : source.body_end]
    if comment and (first := code.tree.comments[0]).start >= source.body_start:
        body = source.text[source.body_start : first.start] + source.text[first.end : source.body_end]
    if body := textwrap.dedent(with_line_ends(body, "\n")).strip():
        into.code(body)
    if source.protocol:
        into.prose(f"Protocol: {source.protocol}")


async def describe_class(workspace: Workspace, info: ClassInfo, into: Description) -> None:
    """In the notation of Pharo's class definitions."""
    parts = [
        f"{keyword}: {{ {' . '.join(mark + name for name in names)} }}"
        for keyword, mark, names in (
            ("traits", "", [use.name for use in info.traits]),
            ("slots", "#", info.slots),
            ("sharedVariables", "#", info.class_variables),
            ("sharedPools", "", info.pools),
        )
        if names
    ]
    parts += [f"package: '{info.package}'"] if info.package else []
    head = f"{'Trait' if info.is_trait else info.superclass or 'nil'} << #{info.name}"
    into.code(head + ";".join(f"\n\t{part}" for part in parts))
    for placed in await workspace.with_paths([info]):
        file = workspace.document(placed.path).tonel
        into.prose(file.definition.comment if file and file.definition else "")
    above = filter(None, map(workspace.codebase.class_named, workspace.codebase.lineage(info.name)[1:]))
    inherited = [f"{', '.join(each.slots)} ({each.name})" for each in above if each.slots]
    if inherited:
        into.prose(f"Inherited slots: {'; '.join(inherited)}")
    if info.class_slots:
        into.prose(f"Class-side slots: {', '.join(info.class_slots)}")


def role_of(variable: VariableInfo) -> str:
    return f"{variable.kind} of {variable.owner}"
