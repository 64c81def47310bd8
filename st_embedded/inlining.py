"""Compiles conditionals and loops whose blocks are written in place to jumps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from st_embedded import instructions as op
from st_embedded.assembler import Assembler, Label
from st_source.syntax import nodes

_CONDITIONALS = {"ifTrue:", "ifFalse:", "ifTrue:ifFalse:", "ifFalse:ifTrue:", "and:", "or:"}
_NIL_TESTS = {"ifNil:", "ifNotNil:", "ifNil:ifNotNil:", "ifNotNil:ifNil:"}
_WHILE_LOOPS = {"whileTrue:", "whileFalse:", "whileTrue", "whileFalse", "repeat"}
_COUNTING_LOOPS = {"to:do:", "to:by:do:"}


def inlined_blocks(node: nodes.Message) -> list[nodes.Block]:
    """The blocks that become jumps: none when the message has to be sent."""
    selector = node.selector
    blocks: list[Any]
    arities: list[tuple[int, ...]]
    if isinstance(node.receiver, nodes.CascadeReceiver):
        return []
    if selector in _CONDITIONALS:
        blocks, arities = node.arguments, [(0,), (0,)]
    elif selector in _NIL_TESTS:
        blocks, arities = node.arguments, [(0,), (0, 1)] if selector.startswith("ifNil:") else [(0, 1), (0,)]
    elif selector in _WHILE_LOOPS:
        blocks, arities = [node.receiver, *node.arguments], [(0,), (0,)]
    elif selector in _COUNTING_LOOPS and _step(node):
        blocks, arities = node.arguments[-1:], [(1,)]
    else:
        return []
    for block, allowed in zip(blocks, arities, strict=False):
        if not isinstance(block, nodes.Block) or len(block.parameters) not in allowed:
            return []
    literal = [each for each in blocks if isinstance(each, nodes.Block)]
    is_loop = selector in _WHILE_LOOPS or selector in _COUNTING_LOOPS
    return [] if is_loop and any(map(_has_captured_variable, literal)) else literal


def _step(node: nodes.Message) -> int | None:
    if node.selector == "to:do:":
        return 1
    step = node.arguments[1]
    return step.value if isinstance(step, nodes.Literal) and type(step.value) is int else None


def _has_captured_variable(body: nodes.Block) -> bool:
    """Each round of such a loop needs its own copy of the variable, so its body must stay a real block."""
    declared: set[str] = set()
    captured: set[str] = set()
    inlined: set[nodes.Node] = {body}
    pending: list[nodes.Node] = [body]
    while pending:
        node = pending.pop()
        if isinstance(node, nodes.Block) and node not in inlined:
            captured.update(each.name for each in nodes.walk(node) if isinstance(each, nodes.Variable))
            continue
        if isinstance(node, nodes.Block):
            declared.update(each.name for each in (*node.parameters, *node.body.temporaries))
        elif isinstance(node, nodes.Message):
            inlined.update(inlined_blocks(node))
        pending.extend(node.children())
    return not declared.isdisjoint(captured)


class ExpressionCompiler(Protocol):
    """Compiles what is inside an inlined block. An `int` is a register."""

    out: Assembler

    def statements(self, statements: Sequence[nodes.Statement], wanted: int | None) -> int: ...
    def value(self, node: nodes.Node) -> int: ...
    def stable(self, node: nodes.Node) -> int: ...
    def move(self, where: nodes.Node, source: int, wanted: int | None) -> int: ...
    def send(self, node: nodes.Node, selector: str, operands: list[int], result: int) -> None: ...
    def branch(self, node: nodes.Node, condition: int, if_true: Label, if_false: Label) -> None: ...
    def declare(self, variable: nodes.Variable, *, is_argument: bool) -> int: ...
    def pad(self, node: nodes.Node) -> None: ...


class Inliner:
    def __init__(self, compiler: ExpressionCompiler) -> None:
        self.compiler = compiler

    def inline(self, node: nodes.Message, result: int) -> bool:
        blocks = inlined_blocks(node)
        if not blocks:
            return False
        if node.selector in _CONDITIONALS:
            self._conditional(node, blocks, result)
        elif node.selector in _NIL_TESTS:
            self._nil_test(node, blocks, result)
        elif node.selector in _WHILE_LOOPS:
            self._while_loop(node, blocks, result)
        else:
            self._counting_loop(node, blocks[0], result)
        return True

    def _conditional(self, node: nodes.Message, blocks: list[nodes.Block], result: int) -> None:
        first, second = Label(), Label()
        on_true = node.selector.startswith(("ifTrue:", "and:"))
        condition = self.compiler.value(node.receiver)
        self.compiler.branch(node, condition, *((first, second) if on_true else (second, first)))
        otherwise = self.compiler.out.constant({"and:": False, "or:": True}.get(node.selector))
        self._alternatives(node, blocks, (first, second), otherwise, result)

    def _nil_test(self, node: nodes.Message, blocks: list[nodes.Block], result: int) -> None:
        first, second = Label(), Label()
        subject = self.compiler.value(node.receiver)
        targets = (first, second) if node.selector.startswith("ifNil:") else (second, first)
        self.compiler.out.emit(node, op.BRANCH_NIL, subject, *targets)
        self._alternatives(node, blocks, (first, second), subject, result)

    def _alternatives(
        self,
        node: nodes.Message,
        blocks: list[nodes.Block],
        labels: tuple[Label, Label],
        subject: int,
        result: int,
    ) -> None:
        """`subject` is the argument of a block that takes one, and the result where there is no block."""
        out, end = self.compiler.out, Label()
        out.place(labels[0])
        self._block(blocks[0], result, subject)
        needs_second = len(blocks) > 1 or result not in (op.IGNORED, subject)
        if needs_second:
            out.emit(node, op.JUMP, end)
        out.place(labels[1])
        if len(blocks) > 1:
            self._block(blocks[1], result, subject)
        elif needs_second:
            self.compiler.move(node, subject, result)
        out.place(end)

    def _block(self, block: nodes.Block, result: int, argument: int = 0) -> None:
        compiler, out = self.compiler, self.compiler.out
        with out.scope(), out.borrowing():
            for parameter in block.parameters:
                compiler.move(parameter, argument, compiler.declare(parameter, is_argument=True))
            self._body(block, result)

    def _body(self, block: nodes.Block, result: int) -> None:
        compiler, nil = self.compiler, self.compiler.out.constant(None)
        for temporary in block.body.temporaries:
            compiler.move(temporary, nil, compiler.declare(temporary, is_argument=False))
        if block.body.statements:
            compiler.statements(block.body.statements, result)
        else:
            compiler.move(block, nil, result)

    def _while_loop(self, node: nodes.Message, blocks: list[nodes.Block], result: int) -> None:
        compiler, out = self.compiler, self.compiler.out
        start, body, end = Label(), Label(), Label()
        compiler.pad(node)
        out.place(start)
        if node.selector == "repeat":
            self._block(blocks[0], op.IGNORED)
        else:
            condition = out.intermediate()
            self._block(blocks[0], condition)
            compiler.branch(node, condition, *((body, end) if "True" in node.selector else (end, body)))
            out.place(body)
            if len(blocks) > 1:
                self._block(blocks[1], op.IGNORED)
        out.emit(node, op.JUMP, start)
        out.place(end)
        compiler.move(node, out.constant(None), result)

    def _counting_loop(self, node: nodes.Message, block: nodes.Block, result: int) -> None:
        compiler, out = self.compiler, self.compiler.out
        test, body, end = Label(), Label(), Label()
        step = _step(node) or 1
        first, limit = compiler.stable(node.receiver), compiler.stable(node.arguments[0])
        with out.scope():
            counter, condition = out.new_register(), out.intermediate()
            compiler.move(node, first, counter)
            out.name(counter, block.parameters[0], is_argument=True)
            out.place(test)
            compiler.send(node, "<=" if step > 0 else ">=", [counter, limit], condition)
            compiler.branch(node, condition, body, end)
            out.place(body)
            self._body(block, op.IGNORED)
            if step == 1:
                out.emit(node, op.COUNT, counter, limit, body, end)
            compiler.send(node, "+", [counter, out.constant(step)], counter)
            out.emit(node, op.JUMP, test)
        out.place(end)
        compiler.move(node, first, result)
