"""Where the formatter breaks lines, and how far it indents them."""

from st_source.format.output import LINE_WIDTH, Indent, Output, first_line_width
from st_source.syntax.lexer import BINARY_CHARACTERS
from st_source.syntax.nodes import (
    Assignment,
    Block,
    BraceArray,
    Cascade,
    CascadeReceiver,
    Expression,
    LiteralArray,
    Message,
    Method,
    Node,
    Pragma,
    Return,
    Sequence,
    Statement,
)

_NEVER = LINE_WIDTH + 1  # the width of what cannot stand on one line
_LOOPS = frozenset({"to:do:", "to:by:do:", "to:by:"})
_MOST_KEYWORDS_ON_A_LINE = 3


def _is_binary(node: Node) -> bool:
    return isinstance(node, Message) and node.selector[0] in BINARY_CHARACTERS


def _start_of_code(tree: Method) -> int:
    nodes = [*tree.pragmas[:1], *tree.body.statements[:1]]
    return min([tree.end, *(tree.body.bars or ()), *(node.outer_start for node in nodes)])


class Layout:
    """Writes a tree that has no syntax errors."""

    def __init__(self, output: Output) -> None:
        self.out = output
        self._widths: dict[Node, int] = {}

    # Whole units

    def method_body(self, tree: Method, start: int) -> None:
        """The method's comment comes right under the pattern, and a blank line before the rest."""
        out, indent = self.out, Indent(1)
        for comment in out.comments_in(start, _start_of_code(tree)):
            is_about_the_code = out.breaks_before(comment.start) > 1
            out.line(indent, 2 if is_about_the_code else 1)
            out.comment(comment)
            if is_about_the_code:
                out.line(indent, keeps_blank_line=True)
                break
        else:
            out.line(indent, 2)
        self._body(tree, indent)

    def script(self, tree: Method, has_final_period: bool) -> None:
        for comment in self.out.comments_in(tree.start, _start_of_code(tree))[:1]:
            self.out.comment(comment)
            self.out.line(Indent(), keeps_blank_line=True)
        self._body(tree, Indent(), has_final_period)

    def _body(self, tree: Method, indent: Indent, has_final_period: bool = False) -> None:
        body = tree.body
        bars = body.bars[0] if body.bars else tree.end
        self._pragmas([pragma for pragma in tree.pragmas if pragma.start < bars], indent)
        self._temporaries(body, indent)
        self._pragmas([pragma for pragma in tree.pragmas if pragma.start > bars], indent)
        self._statements(body.statements, indent)
        if body.statements:
            if has_final_period:
                self.out.mark(".")
            self.out.line(indent, keeps_blank_line=True)
        self.out.comments_before(tree.end)

    def _pragmas(self, pragmas: list[Pragma], indent: Indent) -> None:
        for pragma in pragmas:
            self._pragma(pragma, indent)
            self.out.line(indent, keeps_blank_line=True)

    def _pragma(self, pragma: Pragma, indent: Indent) -> None:
        out = self.out
        out.token(pragma.start, pragma.start + 1)
        is_split = len(pragma.parts) > 1 and self._parts_width(pragma) >= out.room
        for number, part in enumerate(pragma.parts):
            if number and is_split:
                out.line(indent.aligned(1))
            elif number or out.text[part[0]] in BINARY_CHARACTERS:
                out.space(indent.deeper())
            out.token(*part)
            for argument in pragma.arguments[number : number + 1]:
                out.space(indent.deeper())
                self.node(argument, indent)
        if pragma.arguments and out.text[pragma.arguments[-1].end - 1] in BINARY_CHARACTERS:
            out.space(indent)
        out.closer(pragma.end - 1)

    def _temporaries(self, body: Sequence, indent: Indent) -> None:
        if body.bars and body.temporaries:
            self.out.token(body.bars[0], body.bars[0] + 1)
            for name in body.temporaries:
                self.out.space(indent.aligned(2))
                self.out.token(name.start, name.end)
            self.out.space(indent)
            self.out.closer(body.bars[1] - 1)
            self.out.line(indent, keeps_blank_line=True)

    def _statements(self, statements: list[Statement], indent: Indent, is_flat: bool = False) -> None:
        for number, statement in enumerate(statements):
            if number:
                self.out.mark(".")
                if is_flat:
                    self.out.space(indent)
                else:
                    self.out.line(indent, keeps_blank_line=True)
            self.node(statement, indent)

    # Measuring

    def _fits(self, node: Node, room: int) -> bool:
        comments = self.out.comments_in(*node.outer_span)
        width = self._width(node) + sum(comment.end - comment.start + 1 for comment in comments)
        return width <= room and all(map(self.out.is_inline, comments))

    def _width(self, node: Node) -> int:
        """On one line, with its parentheses and without comments."""
        if node not in self._widths:
            has_parentheses = isinstance(node, Expression) and node.parentheses is not None
            self._widths[node] = self._bare_width(node) + 2 * has_parentheses
        return self._widths[node]

    def _bare_width(self, node: Node) -> int:
        match node:
            case Message(receiver=receiver, arguments=arguments):
                blocks = sum(isinstance(argument, Block) for argument in arguments)
                if blocks > 1 or len(arguments) > _MOST_KEYWORDS_ON_A_LINE:
                    return _NEVER
                return self._width(receiver) + self._parts_width(node)
            case Assignment(variable=variable, value=value):
                return len(variable.name) + len(" := ") + self._width(value)
            case Return(value=value):
                return len("^ ") + self._width(value)
            case Block(parameters=parameters, body=body):
                if body.temporaries or len(body.statements) > 1:
                    return _NEVER
                head = sum(len(each.name) + len(" :") for each in parameters) + len(" |") * bool(parameters)
                return len("[ ]") + head + sum(self._width(each) + 1 for each in body.statements)
            case BraceArray(statements=statements):
                if len(statements) > 1 and self._spans_lines(node):  # a list that its author laid out as one
                    return _NEVER
                return sum(self._width(each) + 2 for each in statements) + 2 + (not statements)
            case LiteralArray(items=items) if not self._is_verbatim(node):
                return sum(self._width(each) + 1 for each in items) + len("#( )")
            case Cascade():
                return _NEVER
        return first_line_width(self.out.text[node.start : node.end])

    def _parts_width(self, node: Message | Pragma) -> int:
        keywords = len(node.selector) + len(node.parts)
        return keywords + sum(self._width(argument) + 1 for argument in node.arguments)

    def _spans_lines(self, node: Node) -> bool:
        return first_line_width(self.out.text[node.start : node.end]) < node.end - node.start

    def _is_verbatim(self, array: LiteralArray) -> bool:
        """Its lines and columns may be those of a table."""
        return (
            not array.items or self._spans_lines(array) or bool(self.out.comments_in(array.start, array.end))
        )

    # Expressions

    def node(self, node: Node, indent: Indent) -> None:
        out = self.out
        parentheses = node.parentheses if isinstance(node, Expression) else None
        if parentheses:
            out.token(parentheses[0], parentheses[0] + 1)
            indent = indent.aligned(1)
        match node:
            case Message():
                self._message(node, indent)
            case Assignment(variable=variable, value=value):
                out.token(variable.start, variable.end)
                out.mark(" :=")
                out.space(indent.deeper())
                self.node(value, indent.aligned(len(variable.name) + len(" := ")))
            case Return(value=value):
                out.token(node.start, node.start + 1)
                out.space(indent.deeper())
                self.node(value, indent.aligned(len("^ ")))
            case Block():
                self._block(node, indent)
            case BraceArray(statements=statements):
                is_flat = self._fits(node, out.room)
                out.token(node.start, node.start + 1)
                self._separate(indent.deeper(), is_flat or not statements)
                self._statements(statements, indent.deeper(), is_flat)
                self._close(node, indent)
            case LiteralArray(items=items) if not self._is_verbatim(node):
                opener = out.text.index("[" if node.is_bytes else "(", node.start)
                out.token(node.start, opener + 1)
                for item in items:
                    out.space(indent)
                    self.node(item, indent)
                self._close(node, indent)
            case Cascade(receiver=receiver, messages=messages):
                self.node(receiver, indent)
                for number, message in enumerate(messages):
                    out.mark(";" * bool(number))
                    out.line(indent.deeper(), keeps_blank_line=bool(number))
                    self._message(message, indent.deeper())
            case _:
                out.token(node.start, node.end)
        if parentheses:
            out.closer(parentheses[1] - 1)

    def _separate(self, indent: Indent, is_flat: bool) -> None:
        if is_flat:
            self.out.space(indent)
        else:
            self.out.line(indent)

    def _close(self, node: Node, indent: Indent) -> None:
        self.out.space(indent.deeper())
        self.out.closer(node.end - 1)

    def _block(self, block: Block, indent: Indent) -> None:
        out, inner = self.out, indent.deeper()
        is_flat = self._fits(block, out.room) or not (block.body.statements or block.body.temporaries)
        out.token(block.start, block.start + 1)
        for parameter in block.parameters:
            out.space(inner)
            out.token(parameter.start, parameter.end, prefix=":")
        out.mark(" |" * bool(block.parameters))
        self._separate(inner, is_flat)
        self._temporaries(block.body, inner)
        self._statements(block.body.statements, inner)
        self._close(block, indent)

    def _message(self, message: Message, indent: Indent) -> None:
        if _is_binary(message):
            self._binary_chain(message, indent)
            return
        out, is_cascaded = self.out, isinstance(message.receiver, CascadeReceiver)
        is_split = (
            len(message.parts) > 1
            and message.selector not in _LOOPS
            and not self._fits(message, out.room + is_cascaded)
        )
        inner = indent.deeper() if is_split and not is_cascaded else indent
        if not is_cascaded:
            self.node(message.receiver, indent)
        for number, part in enumerate(message.parts):
            if number or not is_cascaded:
                self._separate(inner if is_split else indent.deeper(), not is_split)
            out.token(*part)
            for argument in message.arguments[number : number + 1]:
                out.space(inner.deeper())
                moves_down = self._is_better_below(argument, inner.deeper())
                self._separate(inner.deeper(), not moves_down)
                self.node(argument, inner.deeper() if moves_down else inner)

    def _is_better_below(self, argument: Expression, indent: Indent) -> bool:
        """Blocks and lists open on the keyword's line; anything else moves down if that makes it fit."""
        if isinstance(argument, Block | BraceArray) or self._fits(argument, self.out.room):
            return False
        return self._fits(argument, LINE_WIDTH - indent.width)

    def _binary_chain(self, last: Message, indent: Indent) -> None:
        """Fills each line, and starts the next with an operator."""
        out, chain = self.out, [last]
        while (
            isinstance(first := chain[-1].receiver, Message) and _is_binary(first) and not first.parentheses
        ):
            chain.append(first)
        below = indent if indent.spaces else indent.deeper()
        if not isinstance(first, CascadeReceiver):
            self.node(first, indent)
        for message in reversed(chain):
            argument = message.arguments[0]
            if not isinstance(message.receiver, CascadeReceiver):
                operator = len(message.selector) + 1
                is_flat = isinstance(argument, Block | BraceArray) or self._fits(
                    argument, out.room - operator - 1
                )
                self._separate(
                    below, is_flat or not self._fits(argument, LINE_WIDTH - below.width - operator)
                )
            out.token(*message.parts[0])
            out.space(below)
            self.node(argument, indent)
