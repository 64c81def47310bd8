"""Makes in the files the change that Renraku proposes for a critique."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from st_analysis.edits import Edits
from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import Codebase, VariableInfo, VariableKind
from st_analysis.model.document import Reader
from st_analysis.refactoring.change import Rename
from st_source.patterns.matching import span_of
from st_source.patterns.terms import label_of, parts_of, term_of
from st_source.syntax.meaning import meaning_of
from st_source.syntax.nodes import Method, Node
from st_source.syntax.parser import parse_method
from st_source.tonel import patch
from st_source.tonel.reader import TonelFile, read_tonel
from st_source.tonel.writer import MethodText

_METHOD_KINDS = ("AddMethod", "RemoveMethod", "MethodProtocol")


class Step(NamedTuple):
    """One of Pharo's change objects. `kind` is the name of its class."""

    kind: str
    class_name: str
    is_class_side: bool
    selector: str | None
    source: str | None
    protocol: str | None
    variable: str | None
    new_name: str | None

    @property
    def action(self) -> str:
        return re.sub(r"^(RB|Re)(?=[A-Z])|Change$", "", self.kind)


class CritiqueFix(NamedTuple):
    title: str
    edits: Edits
    is_safe: bool
    """Only layout or a protocol changes."""
    renames: list[Rename]


def fix_for_critique(codebase: Codebase, read: Reader, steps: Iterable[Step]) -> CritiqueFix | None:
    """None unless every step is of a known kind, and in a sound file of the project."""
    texts: dict[str, str] = {}
    titles, is_safe, renames = [], True, list[Rename]()
    for step in steps:
        path = _path_for(codebase, step)
        file = read_tonel(texts.get(path) or read(path).text) if path else None
        done = _make(step, file) if file and file.is_sound else None
        if path is None or done is None:
            return None
        texts[path] = done.text
        titles.append(done.title)
        renames += filter(None, [done.rename])
        is_safe = is_safe and done.is_safe
    edits = Edits()
    for path, text in texts.items():
        document = read(path)
        if text != document.text:
            edits.rewrite(document, text)
    if not edits.originals:
        return None
    more = f", and {len(titles) - 2} more" * (len(titles) > 2)
    return CritiqueFix(
        ", ".join([titles[0], *(e[0].lower() + e[1:] for e in titles[1:2])]) + more, edits, is_safe, renames
    )


class _Done(NamedTuple):
    text: str
    title: str
    is_safe: bool = False
    rename: Rename | None = None


def _path_for(codebase: Codebase, step: Step) -> str | None:
    behavior = Behavior(step.class_name, step.is_class_side)
    if step.selector and (method := codebase.own_methods(behavior).get(step.selector)):
        return method.path or None
    definition = codebase.class_named(step.class_name)
    return definition.path or None if definition else None


def _make(step: Step, file: TonelFile) -> _Done | None:
    if step.action not in _METHOD_KINDS or not step.selector:
        return _change_variable(step, file)
    key = (step.class_name, step.is_class_side, step.selector)
    label, old = f"{Behavior(*key[:2])}>>#{step.selector}", patch.find_method(file, *key)
    if step.action == "RemoveMethod":
        return _Done(patch.remove_method(file, *key), f"Remove {label}") if old else None
    if step.action == "MethodProtocol":
        # The protocol of an extension names its package.
        if not (old and step.protocol) or "*" in (old.protocol[:1], step.protocol[:1]):
            return None
        text = patch.put_method(file, MethodText(*key, step.protocol, old.source))
        return _Done(text, f"Change the protocol to '{step.protocol}'", is_safe=True)
    if not step.source or parse_method(step.source).errors:
        return None
    if old is None:
        method = MethodText(*key, step.protocol or patch.UNCLASSIFIED, step.source)
        return _Done(patch.put_method(file, method), f"Create {label}")
    source, title, is_safe = _in_the_old_layout(old.source, step.source)
    if not source:
        return None
    method = MethodText(*key, old.protocol or patch.UNCLASSIFIED, source)
    return _Done(patch.put_method(file, method), title, is_safe)


def _in_the_old_layout(old: str, new: str) -> tuple[str, str, bool]:
    """Pharo often formats the whole method anew. Where it can, this takes only the node that differs.

    Answers the source, a title, and whether only the layout changes. The source is empty if comments go.
    """
    before, after = parse_method(old), parse_method(new)
    if meaning_of(before) == meaning_of(after):
        kept = [each.text for each in before.comments] == [each.text for each in after.comments]
        return new if _words(before) == _words(after) else "", "Tidy the method's white space", kept
    candidates = [(new, "Rewrite the method as Pharo proposes")]
    for one, other in _differing(before.body, after.body):
        for was, now in ((one.outer_span, other.outer_span), (span_of(one), span_of(other))):
            code = new[slice(*now)]
            words = " ".join(code.split())
            title = f"Change to: {words}" if len(words) <= 50 else candidates[0][1]
            candidates.append((old[: was[0]] + code + old[was[1] :], title))
    for source, title in reversed(candidates):
        tree = parse_method(source)
        if not tree.errors and meaning_of(tree) == meaning_of(after) and not _words(before) - _words(tree):
            return source, title, False
    return "", "", False


def _words(tree: Method) -> Counter[str]:
    """Those of its comments."""
    return Counter(word for each in tree.comments for word in each.text.split())


def _differing(one: Node, other: Node) -> list[tuple[Node, Node]]:
    """Ever smaller pairs of nodes, each of which holds the whole difference."""
    pairs = []
    while (type(one), label_of(one)) == (type(other), label_of(other)):
        if list(map(len, parts_of(one))) != list(map(len, parts_of(other))):
            break
        children = zip(one.children(), other.children(), strict=True)
        differing = [(a, b) for a, b in children if term_of(a) != term_of(b)]
        if len(differing) != 1:
            break
        one, other = differing[0]
        pairs.append((one, other))
    return pairs


def _change_variable(step: Step, file: TonelFile) -> _Done | None:
    action = re.fullmatch(r"(Add|Remove|Rename)(Instance|Class)Variable", step.action)
    if file.definition is None or not action or not step.variable:
        return None
    kind: VariableKind = (
        "class variable" if action[2] == "Class" else "class slot" if step.is_class_side else "slot"
    )
    key = {"slot": "instVars", "class slot": "classInstVars", "class variable": "classVars"}[kind]
    verb, rename = action[1], None
    properties = patch.properties_in(file.definition)
    names, name = list(properties.get(key, ())), step.variable
    if verb == "Add" and name not in names:
        names, title = [*names, name], f"Add the {kind} '{name}' to {step.class_name}"
    elif verb == "Remove" and name in names:
        names, title = [e for e in names if e != name], f"Remove the {kind} '{name}' from {step.class_name}"
    elif verb == "Rename" and name in names and step.new_name:
        names[names.index(name)], title = step.new_name, f"Rename the {kind} '{name}' to '{step.new_name}'"
        rename = Rename(VariableInfo(name, kind, step.class_name), step.new_name)
    else:
        return None
    properties = {each: value for each, value in (properties | {key: names}).items() if value or each != key}
    return _Done(patch.put_definition(file, file.definition.kind, properties), title, rename=rename)
