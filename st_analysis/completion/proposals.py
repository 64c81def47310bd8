"""What could stand at the cursor, best first."""

import re
from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter
from typing import Literal as OneOf
from typing import NamedTuple

from st_analysis.completion.describing import role_of
from st_analysis.completion.selectors import Place, Selectors
from st_analysis.index.names import best, rank
from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Document
from st_analysis.model.inference import Inference
from st_analysis.usage.cues import receiver_cue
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
    def __init__(
        self, codebase: Codebase, document: Document, offset: int, behavior: Behavior | None = None
    ) -> None:
        """`behavior` is the class of `self` in a script."""
        self._behavior = behavior
        self._codebase, self._document, self._offset = codebase, document, offset
        self._inference = Inference(codebase, document)
        text, start = document.text, offset
        while start and (text[start - 1].isalnum() or text[start - 1] == "_"):
            start -= 1
        self.start = start
        self.typed = text[start:offset]

    def proposals(self) -> list[Proposal]:
        found: dict[str, Proposal] = {}
        for proposal in self._in_code(code) if (code := self._code) else self._outside_code():
            found.setdefault(proposal.name, proposal)
            if len(found) == LIMIT:
                break
        return list(found.values())

    @cached_property
    def _code(self) -> Code | None:
        if (code := self._parsed()) and self._behavior:
            code.behavior = self._behavior
        return code

    def _parsed(self) -> Code | None:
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
        """Those that begin with what is typed come first, and after a capital those that have one.

        Then nearer groups, and better matches.
        """
        keyed = []
        for nearness, group in enumerate(groups):
            for order, proposal in enumerate(group):
                name = proposal.name.split(":", proposal.typed_keywords)[-1]
                if not self.typed:
                    keyed.append(((False, False, nearness, 0, order, name), proposal))
                elif match := rank(self.typed, name):
                    lacks_capital = self.typed[0].isupper() and not name[0].isupper()
                    keyed.append(((match[0] > 2, lacks_capital, nearness, *match), proposal))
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
                yield from (each for each in self._best(*self._globals()) if each.kind == "class")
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
            yield from self._messages()
        elif isinstance(node, Literal) and node.kind == "symbol":
            selectors = self._codebase.search_selectors(self.typed, LIMIT)
            yield from self._best([Proposal(name, "symbol") for name in selectors], *self._globals())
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
            names = sorted(assigned | self._codebase.library.playground.keys())
            near += [Proposal(name, "local", "playground variable") for name in names]
        constants = [Proposal(name, "constant") for name in (*sorted(PSEUDO_VARIABLES), *CONSTANTS)]
        return self._best(near, constants, *(self._globals() if self.typed else []))

    def _undeclared(self, code: Code) -> list[Proposal]:
        known = self._codebase.variables(code.behavior) if code.behavior else {}
        names = [each.name for each in code.scopes.free if each.name not in known and each.name[0].islower()]
        return self._best([Proposal(name, "local", "not declared yet") for name in names])

    def _globals(self) -> list[list[Proposal]]:
        """The project's classes, then the names that it uses, then the rest."""
        codebase = self._codebase
        own = best(self.typed, codebase.index.class_names.candidates(self.typed, LIMIT), LIMIT)
        groups: list[list[Proposal]] = [[], [], []]
        for name in dict.fromkeys(
            filter(codebase.is_global, own + codebase.search_globals(self.typed, 2 * LIMIT))
        ):
            info = codebase.class_named(name)
            group = 0 if info and info.path else 1 if codebase.usage.habits.after(receiver_cue(name)) else 2
            groups[group].append(
                Proposal(name, "class", info.package) if info else Proposal(name, "global", "global variable")
            )
        return groups

    # Messages

    def selectors(self) -> list[Selectors]:
        """One for each of the `places`."""
        return [
            Selectors(self._codebase, self._document, self._inference, each, self.typed)
            for each in self.places()
        ]

    def places(self) -> list[Place]:
        """One for each send that the word at the cursor may belong to."""
        code = self._code
        path = path_to(code.tree, self.start + 1) if code else []
        node = next((each for each in reversed(path) if self._starts_here(each)), None)
        if not (code and isinstance(node, Message)):
            return []
        return _places_of(code, node, path[: path.index(node)], self.start)

    def _messages(self) -> list[Proposal]:
        """Those that begin with what is typed come first, by their scores; then by how well they match."""
        keyed = []
        for selectors in self.selectors():
            place = selectors.place
            count = place.begun.count(":")
            for name, score in selectors.scores().items():
                rest = name[len(place.begun) :]
                match = None if rest.startswith(self.typed) else rank(self.typed, rest)
                keyed.append((max(match[0], 2) if match else 2, -score, name, count, selectors))
        return [
            Proposal(name, "message", method=selectors.method_for(name), typed_keywords=count)
            for _, _, name, count, selectors in sorted(keyed, key=itemgetter(0, 1, 2, 3))[: 2 * LIMIT]
        ]


def _places_of(code: Code, message: Message, above: list[Node], start: int) -> list[Place]:
    """What a word at `start` may be. After `a at: b + c`, it may be sent to `c`, or go on with `at:`."""
    outer: Node = message
    while message.selector[-1] != ":" and _is_bare_argument(outer, above[-1]):
        outer = above.pop()
        if isinstance(outer, Message) and outer.selector.endswith(":"):
            break
    assert isinstance(outer, Message)
    keywords = selector_parts(outer.selector)[: sum(end <= start for _, end in outer.parts)]
    begun = "".join(keywords) if outer.selector.endswith(":") else ""
    going_on = Place(code, outer.receiver, outer, outer.parts[0][0], begun)
    if outer is message:
        return [going_on]
    # A keyword here would go to the whole binary message, or join the keywords before it.
    unary = Place(code, message.receiver, message, start, form="unary")
    return [unary, going_on if begun else Place(code, outer, outer, start, form="keyword")]


def _is_bare_argument(node: Node, parent: Node) -> bool:
    """Whether the node is a bare argument, so that a keyword after it would belong to what is around it."""
    is_bare = isinstance(node, Expression) and not node.parentheses
    return is_bare and isinstance(parent, Message) and node in parent.arguments
