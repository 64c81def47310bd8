"""A method's syntax tree with its text, in which a node knows its parent."""

from collections.abc import Iterable, Iterator

from st_analysis.index.summary import Behavior
from st_analysis.model.document import Code, Document
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.project import MethodFile
from st_source.syntax.nodes import (
    Block,
    CascadeReceiver,
    Comment,
    Message,
    Method,
    Node,
    Return,
    Sequence,
    Span,
    Statement,
    Variable,
    walk,
)
from st_source.syntax.scopes import Local

_MAX_DEPTH = 150  # the analyses are recursive

# These look at the frame that sends them, so they mean something else in another method.
_ABOUT_THE_SENDER = (
    *("subclassResponsibility", "shouldNotImplement", "shouldBeImplemented", "notYetImplemented"),
    *("explicitRequirement", "primitiveFail", "deprecated", "ffiCall:", "nbCall:", "backwardCompatible:"),
)


class Tree:
    def __init__(self, document: Document, code: Code) -> None:
        """The code is a method's, and parses."""
        assert code.behavior is not None
        self.document = document
        self.text = document.text
        self.code = code
        self.behavior: Behavior = code.behavior
        self.root = code.tree
        self.comments = code.tree.comments
        self.parents: dict[Node, Node] = {}
        depths: dict[Node, int] = {self.root: 0}
        for node in walk(self.root):
            if depths[node] > _MAX_DEPTH:
                raise self.refusal(f"This code is nested more than {_MAX_DEPTH} levels deep.", node)
            for child in node.children():
                self.parents[child], depths[child] = node, depths[node] + 1

    @classmethod
    def of(cls, method: MethodFile) -> "Tree":
        return cls(method.document, method.code)

    def refusal(self, reason: str, node: Node) -> Refusal:
        return Refusal(reason, self.document, node.start)

    def ancestors(self, node: Node) -> Iterator[Node]:
        """Innermost first."""
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement_of(self, node: Node) -> tuple[Sequence, Statement]:
        """The innermost statement that is or holds the node."""
        while not isinstance(parent := self.parents[node], Sequence):
            node = parent
        return parent, next(each for each in parent.statements if each is node)

    def owner_of(self, sequence: Sequence) -> Block | Method:
        owner = self.parents[sequence]
        assert isinstance(owner, Block | Method)
        return owner

    def blocks_between(self, node: Node, outer: Node) -> list[Block]:
        """Those around the node that lie inside `outer`, innermost first."""
        blocks = []
        for each in self.ancestors(node):
            if each is outer:
                break
            if isinstance(each, Block):
                blocks.append(each)
        return blocks

    def local(self, node: Node) -> Local | None:
        return self.code.scopes.bindings.get(node) if isinstance(node, Variable) else None

    def comments_in(self, start: int, end: int, outside: Iterable[Span] = ()) -> list[Comment]:
        spans = list(outside)
        found = (each for each in self.comments if start <= each.start < end)
        return [each for each in found if not any(first <= each.start < last for first, last in spans)]

    def names_in_use(self, sequence: Sequence) -> set[str]:
        """What a new temporary of this sequence would hide, or be hidden by. The class's variables apart."""
        inside = {each.name for each in walk(self.owner_of(sequence)) if isinstance(each, Variable)}
        around = {self.owner_of(sequence), *self.ancestors(sequence)}
        return inside | {each.name for each in self.code.scopes.locals if each.owner in around}

    def check_movable(self, nodes: Iterable[Node]) -> None:
        """Refuses code that depends on which method it is in."""
        for node in walk_all(nodes):
            if is_named(node, "thisContext"):
                raise self.refusal("thisContext would be another frame.", node)
            if isinstance(node, Message) and node.selector.startswith(_ABOUT_THE_SENDER):
                raise self.refusal(
                    f"#{node.selector} is about the method that sends it, so it must stay.", node
                )


def walk_all(nodes: Iterable[Node]) -> Iterator[Node]:
    return (each for node in nodes for each in walk(node))


def is_named(node: Node, *names: str) -> bool:
    """Whether it is one of these variables. A cascade's message has the cascade's receiver."""
    node = node.target if isinstance(node, CascadeReceiver) else node
    return isinstance(node, Variable) and node.name in names


def first_return(nodes: Iterable[Node]) -> Return | None:
    return next((each for each in walk_all(nodes) if isinstance(each, Return)), None)


def is_within(node: Node, span: Span) -> bool:
    return span[0] <= node.start and node.end <= span[1]
