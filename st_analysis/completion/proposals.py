"""What could stand at the cursor, best first."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal as OneOf
from typing import NamedTuple

from st_analysis.completion.describing import role_of
from st_analysis.index.names import rank
from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Document
from st_analysis.model.inference import Inference
from st_analysis.model.targets import Receiver, receiver_of
from st_source.syntax.lexer import BINARY_CHARACTERS, CONSTANTS, IDENTIFIER, PSEUDO_VARIABLES, selector_parts
from st_source.syntax.nodes import Expression, Literal, Message, Node, Variable, path_to
from st_source.syntax.parser import parse_script, parse_split_method

LIMIT = 30
_STAND_IN = "z"  # for the word that is not begun yet, so that the parser tells what it would be
_BEGUN_HEADER = re.compile(rf"({IDENTIFIER})(\s+class(?:Side)?)?\s*>>\s*")
_KEYS_NAMING_CLASSES = ("superclass", "traits", "classTraits", "pools")

Kind = OneOf["local", "field", "class", "global", "constant", "message", "symbol", "override"]


class Proposal(NamedTuple):
    name: str
    kind: Kind
    detail: str = ""
    method: MethodInfo | None = None
    typed_keywords: int = 0
    """How many of the selector's keywords already stand before the cursor."""


class Proposer:
    def __init__(self, codebase: Codebase, document: Document, offset: int) -> None:
        self._codebase, self._document, self._offset = codebase, document, offset
        self._inference = Inference(codebase, document)
        self._search_selectors = cache(codebase.search_selectors)
        text, start = document.text, offset
        while start and (text[start - 1].isalnum() or text[start - 1] == "_"):
            start -= 1
        self.start = start
        self.typed = text[start:offset]

    def proposals(self) -> list[Proposal]:
        found: dict[str, Proposal] = {}
        for proposal in self._in_code(code) if (code := self._code()) else self._outside_code():
            found.setdefault(proposal.name, proposal)
            if len(found) == LIMIT:
                break
        return list(found.values())

    def _code(self) -> Code | None:
        code, text, at = self._document.code_at(self._offset), self._document.text, self._offset
        if code and code.method and at < code.method.body_start:
            return None
        if code is None or self.typed:
            return code
        text = text[:at] + _STAND_IN + text[at:]
        if method := code.method:
            body = (method.body_start, max(code.tree.end, at) + len(_STAND_IN))
            return Code(parse_split_method(text, (method.pattern_start, method.pattern_end), body), method)
        return Code(parse_script(text, code.tree.start), None)

    def _best(self, *groups: list[Proposal]) -> list[Proposal]:
        """Those that begin with what is typed come first; then nearer groups, and better matches."""
        keyed = []
        for nearness, group in enumerate(groups):
            for order, proposal in enumerate(group):
                name = proposal.name.split(":", proposal.typed_keywords)[-1]
                if not self.typed:
                    keyed.append(((False, nearness, 0, order, name), proposal))
                elif match := rank(self.typed, name):
                    keyed.append(((match[0] > 2, nearness, *match), proposal))
        return [proposal for _, proposal in sorted(keyed, key=lambda pair: pair[0])]

    def _outside_code(self) -> Iterator[Proposal]:
        document, start = self._document, self.start
        definition = document.tonel.definition if document.tonel else None
        if definition is None:
            return
        if start < definition.span[1]:
            keys = ("name",) if definition.kind == "Extension" else _KEYS_NAMING_CLASSES
            values = [definition.values[key] for key in keys if key in definition.values]
            if any(value.content_start <= start <= self._offset <= value.end for value in values):
                yield from (each for each in self._globals() if each.kind == "class")
            return
        line = document.text[document.lines.starts[document.lines.line_of(start)] : start]
        if header := _BEGUN_HEADER.fullmatch(line.strip()):
            behavior = Behavior(header[1], bool(header[2]))
            own = self._codebase.own_methods(behavior)
            inherited = self._codebase.understood(behavior)
            yield from self._best(
                [Proposal(name, "override", method=m) for name, m in inherited.items() if name not in own]
            )

    def _in_code(self, code: Code) -> Iterator[Proposal]:
        path = path_to(code.tree, self.start + 1)
        node = next((each for each in reversed(path) if self._starts_here(each)), None)
        if isinstance(node, Message):
            yield from self._messages(code, node, path[: path.index(node)])
        elif isinstance(node, Literal) and node.kind == "symbol":
            selectors = self._codebase.search_selectors(self.typed, LIMIT)
            yield from self._best([Proposal(name, "symbol") for name in selectors], self._globals())
        elif isinstance(node, Variable | Literal):
            local = code.scopes.bindings.get(node) if isinstance(node, Variable) else None
            if local is None or local.declaration is not node:
                yield from self._variables(code, node)
            elif not local.is_argument:
                yield from self._undeclared(code)

    def _starts_here(self, node: Node) -> bool:
        """Whether the word at the cursor is this node's name. Not so in comments, strings and numbers."""
        if isinstance(node, Message):
            return (
                any(start == self.start for start, _ in node.parts)
                and node.selector[0] not in BINARY_CHARACTERS
            )
        if isinstance(node, Literal) and node.kind == "symbol":
            return self._document.text[node.start : self.start] == "#"
        is_name = isinstance(node, Variable) or (isinstance(node, Literal) and node.kind in CONSTANTS)
        return is_name and node.start == self.start

    # Variables

    def _variables(self, code: Code, node: Node) -> list[Proposal]:
        near = [
            Proposal(local.name, "local", "argument" if local.is_argument else "temporary")
            for local in code.scopes.visible_at(self.start)
        ]
        if code.behavior:
            variables = self._codebase.variables(code.behavior).values()
            near += [Proposal(each.name, "field", role_of(each)) for each in variables]
        else:
            assigned = {
                each.name for each in code.scopes.free if each in code.scopes.assigned and each is not node
            }
            names = sorted(assigned | self._codebase.library.playground)
            near += [Proposal(name, "local", "playground variable") for name in names]
        constants = [Proposal(name, "constant") for name in (*sorted(PSEUDO_VARIABLES), *CONSTANTS)]
        return self._best(near, constants, self._globals() if self.typed else [])

    def _undeclared(self, code: Code) -> list[Proposal]:
        known = self._codebase.variables(code.behavior) if code.behavior else {}
        names = [each.name for each in code.scopes.free if each.name not in known and each.name[0].islower()]
        return self._best([Proposal(name, "local", "not declared yet") for name in names])

    def _globals(self) -> list[Proposal]:
        return [
            Proposal(name, "class", info.package)
            if (info := self._codebase.class_named(name))
            else Proposal(name, "global", "global variable")
            for name in self._codebase.search_globals(self.typed, LIMIT)
        ]

    # Messages

    def _messages(self, code: Code, message: Message, above: list[Node]) -> Iterator[Proposal]:
        """After `a at: b + c`, a word may be sent to `c`, or go on with `at:`."""
        outer: Node = message
        while message.selector[-1] != ":" and _is_bare_argument(outer, above[-1]):
            outer = above.pop()
            if isinstance(outer, Message) and outer.selector.endswith(":"):
                break
        assert isinstance(outer, Message)
        keywords = selector_parts(outer.selector)[: sum(end <= self.start for _, end in outer.parts)]
        begun = "".join(keywords) if outer.selector.endswith(":") else ""
        going_on = self._selectors(code, outer.receiver, begun) if begun else []
        if begun and outer is message:
            yield from self._best(*going_on)
            return
        groups = self._selectors(code, message.receiver)
        if outer is not message:
            # A keyword here would go to the whole binary message, or join the keywords before it.
            groups = [[each for each in group if each.name[-1] != ":"] for group in groups]
            if not begun:
                groups += [[e for e in group if e.name[-1] == ":"] for group in self._selectors(code, outer)]
        yield from self._best(*going_on, *groups)

    def _selectors(self, code: Code, node: Expression, begun: str = "") -> list[list[Proposal]]:
        """Those of the likely receiver, then any others unless the receiver's protocol is wholly known."""
        receiver = self._inference.receiver(code, node)
        methods = self._codebase.understood(receiver.behavior, receiver.is_super) if receiver else {}
        letters = "".join(f"[^{each}]*+{each}" for each in self.typed)
        fits = re.compile(rf"{begun}(?=\w)(?i:{letters})").match
        count = begun.count(":")
        groups = [
            [
                Proposal(name, "message", method=method, typed_keywords=count)
                for name, method in methods.items()
                if fits(name)
            ]
        ]
        query = begun + self.typed
        is_full = sum(each.name.startswith(query) for each in groups[0]) >= LIMIT
        if not (is_full or (receiver and self._is_closed(code, node, receiver))):
            names = self._search_selectors(query, LIMIT)
            groups.append(
                [
                    Proposal(name, "message", typed_keywords=count)
                    for name in names
                    if name.startswith(begun) and name != begun and name[0] not in BINARY_CHARACTERS
                ]
            )
        return groups

    def _is_closed(self, code: Code, node: Expression, receiver: Receiver) -> bool:
        """A guess may be wrong, a trait's `self` is of any class, and a superclass may be unknown."""
        above = [self._codebase.class_named(name) for name in self._codebase.lineage(receiver.behavior.name)]
        is_known = all(info and not info.is_trait for info in above[:-2] or above[:1])
        return is_known and receiver_of(self._codebase, code, node) is not None


def _is_bare_argument(node: Node, parent: Node) -> bool:
    """Whether the node is a bare argument, so that a keyword after it would belong to what is around it."""
    is_bare = isinstance(node, Expression) and not node.parentheses
    return is_bare and isinstance(parent, Message) and node in parent.arguments
