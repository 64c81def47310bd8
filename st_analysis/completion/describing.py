"""Descriptions of methods, classes and variables, for hover, completion and signature help."""

import re
import textwrap

from st_analysis.index.summary import ClassInfo, MethodInfo
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.document import Code, Document
from st_source.positions import with_line_ends

_MOST_LINES = 40
_MOST_CHARACTERS = 4000
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


class Description:
    """Paragraphs of prose and code. Whatever they hold is shown as it stands: it never acts as markup."""

    def __init__(self, is_markdown: bool) -> None:
        self.is_markdown = is_markdown
        self._paragraphs: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._paragraphs)

    def prose(self, text: str) -> None:
        text = _bounded(text).strip()
        if self.is_markdown:
            lines = [_PUNCTUATION.sub(r"\\\g<0>", line.strip()) for line in text.split("\n")]
            text = re.sub(r"(?<=.)\n(?=.)", "  \n", "\n".join(lines))
        if text:
            self._paragraphs.append(text)

    def code(self, text: str) -> None:
        text = _bounded(text)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        self._paragraphs.append(f"{fence}smalltalk\n{text}\n{fence}" if self.is_markdown else text)

    def text(self) -> str:
        return "\n\n".join(self._paragraphs)


def _bounded(text: str) -> str:
    text = with_line_ends(text, "\n")
    shown = "\n".join(text[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
    return shown if shown == text else shown + "\n…"


def comment_of(code: Code) -> str:
    """The first comment, if it comes before the statements."""
    comments, statements = code.tree.comments, code.tree.body.statements
    return (
        comments[0].text if comments and (not statements or comments[0].start < statements[0].start) else ""
    )


def describe_method(method: MethodInfo, code: Code | None, into: Description) -> None:
    """Without its `code`, only its name can be given."""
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


def describe_class(codebase: Codebase, info: ClassInfo, home: Document | None, into: Description) -> None:
    """In the notation of Pharo's class definitions. The comment comes from `home`, its file."""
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
    if home and home.tonel and home.tonel.definition:
        into.prose(home.tonel.definition.comment)
    above = filter(None, map(codebase.class_named, codebase.lineage(info.name)[1:]))
    inherited = [f"{', '.join(each.slots)} ({each.name})" for each in above if each.slots]
    if inherited:
        into.prose(f"Inherited slots: {'; '.join(inherited)}")
    if info.class_slots:
        into.prose(f"Class-side slots: {', '.join(info.class_slots)}")


def role_of(variable: VariableInfo) -> str:
    return f"{variable.kind} of {variable.owner}"
