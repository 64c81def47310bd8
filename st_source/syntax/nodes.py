"""The syntax tree of Smalltalk code.

Offsets are 0-based character offsets into the text that was parsed, and `end` is exclusive. A node's own
range leaves out the parentheses around it, while its parent's range takes them in. Nodes compare by identity
and know no parent: `path_to` gives the chain from the root.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Literal as OneOf
from typing import NamedTuple

from msgspec import Struct

Span = tuple[int, int]

LiteralKind = OneOf["integer", "float", "scaled", "string", "symbol", "character", "true", "false", "nil"]


class Scaled(NamedTuple):
    """The value of a literal such as `1.50s2`."""

    fraction: Fraction
    scale: int


class Problem(Struct, frozen=True):
    """A fault in the text, with a message for the user."""

    start: int
    end: int
    message: str


class Node(Struct, eq=False):
    start: int
    end: int

    @property
    def outer_start(self) -> int:
        """With the parentheses around it, which only an expression can have."""
        return self.start

    @property
    def outer_end(self) -> int:
        return self.end

    @property
    def outer_span(self) -> Span:
        return self.outer_start, self.outer_end

    def children(self) -> Iterable[Node]:
        """The nodes directly below, in source order."""
        return ()


class Comment(Node):
    """Its range includes the quotes; its text does not, and has doubled quotes undone."""

    text: str


class Expression(Node, kw_only=True):
    parentheses: Span | None = None
    """The outermost pair of parentheses around the expression, if any."""

    @property
    def outer_start(self) -> int:
        return self.parentheses[0] if self.parentheses else self.start

    @property
    def outer_end(self) -> int:
        return self.parentheses[1] if self.parentheses else self.end


class Variable(Expression):
    """A use or a declaration of a name; `self`, `super` and `thisContext` too."""

    name: str


class Literal(Expression):
    """Strings, symbols and characters all have a `str` value: `kind` tells them apart."""

    kind: LiteralKind
    value: int | float | Scaled | str | bool | None


class LiteralArray(Expression):
    """`#(...)`, or `#[...]` when `is_bytes`. Its items are literals, arrays and error nodes."""

    items: list[Expression]
    is_bytes: bool = False

    def children(self) -> Iterable[Node]:
        return self.items


class BraceArray(Expression):
    statements: list[Statement]

    def children(self) -> Iterable[Node]:
        return self.statements


class Assignment(Expression):
    variable: Variable
    value: Expression

    def children(self) -> Iterable[Node]:
        return (self.variable, self.value)


class Message(Expression):
    """A send. `parts` holds the range of each keyword, or of the one unary or binary selector."""

    receiver: Expression
    selector: str
    parts: list[Span]
    arguments: list[Expression]

    def children(self) -> Iterable[Node]:
        return (self.receiver, *self.arguments)


class CascadeReceiver(Expression):
    """Stands for the cascade's receiver in each of its messages, so that the tree stays a tree.

    It is empty, and sits at the message's first selector part. `target` is not a child.
    """

    target: Expression


class Cascade(Expression):
    """`receiver a; b`. Every message, the first too, is sent to a `CascadeReceiver`."""

    receiver: Expression
    messages: list[Message]

    def children(self) -> Iterable[Node]:
        return (self.receiver, *self.messages)


class Return(Node):
    value: Expression

    def children(self) -> Iterable[Node]:
        return (self.value,)


Statement = Expression | Return


class Sequence(Node):
    """Temporaries and statements. `bars` runs from the first `|` to just after the second."""

    temporaries: list[Variable]
    statements: list[Statement]
    bars: Span | None = None

    def children(self) -> Iterable[Node]:
        return (*self.temporaries, *self.statements)


class Block(Expression):
    parameters: list[Variable]
    body: Sequence

    def children(self) -> Iterable[Node]:
        return (*self.parameters, self.body)


class ErrorNode(Expression):
    """Stands where an expression is missing or unreadable, and holds what could be read of it."""

    message: str
    contents: list[Node] = []

    def children(self) -> Iterable[Node]:
        return self.contents


class Pragma(Node):
    """Its arguments are literals; a bare name, as in `<primitive: 1 error: ec>`, is a symbol."""

    selector: str
    parts: list[Span]
    arguments: list[Expression]

    def children(self) -> Iterable[Node]:
        return self.arguments


class Method(Node):
    """A method, or a script: that has an empty selector and no parts.

    `comments` holds every comment in source order, and `errors` every syntax error. With errors the tree
    is a best guess, which must not be compiled.
    """

    selector: str
    parts: list[Span]
    parameters: list[Variable]
    pragmas: list[Pragma]
    body: Sequence
    comments: list[Comment]
    errors: list[Problem]

    def children(self) -> Iterable[Node]:
        return (*self.parameters, *self.pragmas, self.body)


def walk(root: Node) -> Iterator[Node]:
    """Every node of the tree, parents first. Not recursive: a chain of sends can be thousands deep."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(tuple(node.children())))


def path_to(root: Node, offset: int) -> list[Node]:
    """The nodes around a cursor, outermost first. A cursor just after a node still counts as on it."""
    path = [root]
    while True:
        around = [child for child in path[-1].children() if child.start <= offset <= child.end]
        if not around:
            return path
        path.append(around[-1])
