"""From a syntax tree to instructions.

Each expression is compiled into a register. A caller may name the one that it wants, which is then written
only by the expression's last step, since it can be a variable that the expression also reads.
"""

from __future__ import annotations

import operator
from collections.abc import Sequence
from functools import partial
from typing import Any

from st_embedded import instructions as op
from st_embedded.assembler import Assembler, Label
from st_embedded.caches import cache_for
from st_embedded.code import BlockCode, Context, FrameVariable, Local, Method, Span, new_context
from st_embedded.inlining import Inliner
from st_embedded.objects import (
    CLASSES,
    GLOBALS,
    Behavior,
    Binding,
    String,
    Value,
    character,
    global_binding,
    instantiate,
    symbol,
)
from st_embedded.old_code import address_slots_by_name
from st_embedded.primitives.registry import CONTROL_PRIMITIVES, PRIMITIVES
from st_source.syntax import nodes
from st_source.syntax.lexer import PSEUDO_VARIABLES
from st_source.syntax.parser import parse_method, parse_script

_COMPARISONS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge, "~=": operator.ne}
_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "\\\\": operator.mod,
}
_SHORT_CUTS = {"at:": op.AT, "size": op.SIZE, "not": op.NOT, "at:put:": op.AT_PUT}


class CompileError(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset


def compiled(method: Method) -> Method:
    """Compile on first use. A method that turns out to be broken says so when it is run."""
    if not method.is_compiled:
        try:
            compile_tree(method, parse(method.source, is_script=method.is_script))
        except CompileError as error:
            text = f"{method} does not compile: {error.message}".replace("'", "''")
            arguments = method.selector.count(":") if method.selector[0].isalpha() else 1
            pattern = " ".join(f"with: a{index}" for index in range(arguments)) or "broken"
            compile_tree(method, parse_method(f"{pattern} ^ self error: '{text}'"))
    return method


def parse(source: str, *, is_script: bool) -> nodes.Method:
    tree = parse_script(source) if is_script else parse_method(source)
    if tree.errors:
        raise CompileError(tree.errors[0].message, tree.errors[0].start)
    return tree


def compile_tree(method: Method, tree: nodes.Method) -> None:
    try:
        Compiler(method).compile(tree)
    except RecursionError:
        raise CompileError("This code is nested too deeply", tree.start) from None


def shared_variable(cls: Behavior, name: str) -> Binding | None:
    """The class variable or pool variable that `name` means in `cls`."""
    for each in (cls.instance_side or cls).lineage():
        if name in each.variables:
            return each.variables[name]
        for pool_name in each.pools:
            pool = GLOBALS[pool_name].value if pool_name in GLOBALS else None
            for owner in pool.lineage() if isinstance(pool, Behavior) else ():
                if name in owner.variables:
                    return owner.variables[name]
    return None


def literal_value(node: nodes.Expression) -> Value:
    if isinstance(node, nodes.LiteralArray):
        items = [literal_value(item) for item in node.items]
        return bytearray(items) if node.is_bytes else items
    assert isinstance(node, nodes.Literal)
    value: Any = node.value
    if node.kind == "string":
        return String(value)
    if node.kind == "symbol":
        return symbol(value)
    if node.kind == "character":
        return character(value)
    if node.kind == "scaled":
        numerator, denominator = value.fraction.as_integer_ratio()
        return instantiate("ScaledDecimal", numerator=numerator, denominator=denominator, scale=value.scale)
    return value


class Compiler:
    def __init__(self, method: Method) -> None:
        self.method = method
        self.out = Assembler(method, None)
        self.inliner = Inliner(self)
        self._cascade_receivers: list[int] = []
        named = method.named_slots
        self._slot_names = method.owner.all_slots if named is None else [each.name for each in named]

    def compile(self, tree: nodes.Method) -> None:
        method, out = self.method, self.out
        method.literals, method.references = [], []
        method.span = (0, len(method.source))
        for parameter in tree.parameters:
            self.declare(parameter, is_argument=True)
        for temporary in tree.body.temporaries:
            self.declare(temporary, is_argument=False)
        statements = tree.body.statements
        last = self.statements(statements, None if method.is_script else op.IGNORED)
        if not statements or not isinstance(statements[-1], nodes.Return):
            out.emit((max(tree.end - 1, 0), tree.end), op.RETURN, last if method.is_script else 0)
        out.finish(len(tree.parameters))
        method.pragmas = [(each.selector, [*map(literal_value, each.arguments)]) for each in tree.pragmas]
        self._choose_kind()
        if method.named_slots is not None:
            address_slots_by_name(method, method.named_slots)
        method.is_compiled = True

    def _choose_kind(self) -> None:
        method = self.method
        method.kind = op.ACTIVATE
        for selector, arguments in method.pragmas:
            name = getattr(arguments[0], "text", None) if arguments else None
            if selector == "contextRole:":
                method.role = name
            elif selector == "primitive:" and name == "Block.value":
                method.kind = op.RUN_BLOCK
            elif selector == "primitive:" and name in PRIMITIVES:
                method.kind, method.action = op.PRIMITIVE, PRIMITIVES[name]
            elif selector == "primitive:" and name in CONTROL_PRIMITIVES:
                method.kind, method.action = op.CONTROL, CONTROL_PRIMITIVES[name]
        if method.kind == op.ACTIVATE and not method.is_script:
            choose_quick_kind(method)

    # Statements

    def statements(self, statements: Sequence[nodes.Statement], wanted: int | None) -> int:
        """Answers the register with the value of the last one."""
        for statement in statements[:-1]:
            with self.out.borrowing():
                self._statement(statement, op.IGNORED)
        if statements:
            return self._statement(statements[-1], wanted)
        return self.move((0, 0), self.out.constant(None), wanted)

    def _statement(self, node: nodes.Statement, wanted: int | None) -> int:
        out = self.out
        start = self.begin_statement(node)
        if isinstance(node, nodes.Return):
            result = self.value(node.value)
            out.emit(node, op.RETURN_FROM_HOME if out.outer else op.RETURN, result)
            return result
        result = self.value(node, wanted)
        self.end_statement(node, start)
        return result

    def begin_statement(self, node: nodes.Node) -> int:
        self.out.code.statements.append((self.out.pc, (node.start, node.end)))
        return self.out.pc

    def end_statement(self, node: nodes.Node, start: int) -> None:
        if self.out.pc == start:
            self.pad(node)

    def pad(self, node: nodes.Node) -> None:
        """An instruction that does nothing, so that a statement has a pc of its own to stop at."""
        self.out.emit(node, *op.NOTHING)

    # Expressions

    def value(self, node: nodes.Node, wanted: int | None = None) -> int:
        if isinstance(node, nodes.Message):
            return self._message(node, wanted)
        if isinstance(node, nodes.Variable):
            return self._read(node, wanted)
        if isinstance(node, nodes.Literal | nodes.LiteralArray):
            constant = literal_value(node)
            self.method.literals.append(constant)
            return self.move(node, self.out.constant(constant), wanted)
        if isinstance(node, nodes.Assignment):
            return self.move(node, self._assign(node), wanted)
        if isinstance(node, nodes.Block):
            return self._closure(node, wanted)
        if isinstance(node, nodes.Cascade):
            return self._cascade(node, wanted)
        if isinstance(node, nodes.CascadeReceiver):
            return self._cascade_receivers[-1]
        if isinstance(node, nodes.BraceArray):
            result = self.target(wanted)
            with self.out.borrowing():
                self.out.emit(node, op.MAKE_ARRAY, result, self.operands(node.statements))
            return result
        if isinstance(node, nodes.Return):
            return self._statement(node, wanted)
        raise CompileError("An expression is missing here", node.start)

    def target(self, wanted: int | None) -> int:
        return self.out.intermediate() if wanted is None else wanted

    def move(self, where: nodes.Node | Span, source: int, wanted: int | None) -> int:
        if wanted is None or wanted in (source, op.IGNORED):
            return source
        self.out.emit(where, op.MOVE, wanted, source)
        return wanted

    def operands(self, expressions: Sequence[nodes.Node]) -> list[int]:
        plain = (nodes.Variable, nodes.Literal, nodes.LiteralArray, nodes.Block)
        last_effect = max((i for i, each in enumerate(expressions) if not isinstance(each, plain)), default=0)
        return [
            self.stable(each) if i < last_effect else self.value(each) for i, each in enumerate(expressions)
        ]

    def stable(self, node: nodes.Node) -> int:
        """A register with the node's value that no later assignment can change."""
        register = self.value(node)
        if any(each.register == register and not each.is_argument for each in self.out.code.locals):
            return self.move(node, register, self.out.intermediate())
        return register

    def _cascade(self, node: nodes.Cascade, wanted: int | None) -> int:
        result = self.target(wanted)
        with self.out.borrowing():
            self._cascade_receivers.append(self.stable(node.receiver))
            for message in node.messages[:-1]:
                self.value(message, op.IGNORED)
            self.value(node.messages[-1], result)
            self._cascade_receivers.pop()
        return result

    def _closure(self, node: nodes.Block, wanted: int | None) -> int:
        outer, code = self.out, BlockCode()
        code.method, code.span = self.method, (node.start, node.end)
        code.outer, code.outer_pc = outer.code, outer.pc
        outer.code.blocks.append(code)
        self.out = Assembler(code, outer)
        for parameter in node.parameters:
            self.declare(parameter, is_argument=True)
        for temporary in node.body.temporaries:
            self.declare(temporary, is_argument=False)
        self.out.emit((node.end - 1, node.end), op.RETURN, self.statements(node.body.statements, None))
        self.out.finish(len(node.parameters))
        self.out = outer
        result = self.target(wanted)
        outer.emit(node, op.MAKE_CLOSURE, result, code)
        return result

    # Sends

    def _message(self, node: nodes.Message, wanted: int | None) -> int:
        result = self.target(wanted)
        self.method.literals.append(symbol(node.selector))
        receiver = node.receiver.target if isinstance(node.receiver, nodes.CascadeReceiver) else node.receiver
        with self.out.borrowing():
            if isinstance(receiver, nodes.Variable) and receiver.name == "super":
                getter = _getter(self.operands([node.receiver, *node.arguments]))
                self.out.emit(node, op.SUPER_SEND, result, getter, self.method.owner, node.selector)
            elif not self.inliner.inline(node, result):
                self.send(node, node.selector, self.operands([node.receiver, *node.arguments]), result)
        return result

    def send(self, node: nodes.Node, selector: str, operands: list[int], result: int) -> None:
        out, following = self.out, self.out.pc + 1
        send = (op.SEND, result, _getter(operands), cache_for(selector), selector)
        left, right = operands[0], operands[min(1, len(operands) - 1)]
        if selector in ("==", "~~"):
            out.emit(node, op.IDENTICAL, result, left, right, selector == "~~", following, following)
        elif selector == "=":
            out.emit(node, op.EQUAL, result, left, right, send, following, following)
        elif selector in _COMPARISONS:
            out.emit(
                node, op.COMPARE, result, left, right, send, following, following, _COMPARISONS[selector]
            )
        elif selector in _ARITHMETIC:
            out.emit(node, op.ARITHMETIC, result, left, right, send, _ARITHMETIC[selector])
        elif selector in _SHORT_CUTS:
            out.emit(node, _SHORT_CUTS[selector], result, left, right, send, operands[-1])
        else:
            out.emit(node, *send)

    def branch(self, node: nodes.Node, condition: int, if_true: Label, if_false: Label) -> None:
        """When the instruction before is a test that made the condition, it takes the branch by itself."""
        previous = self.out.instructions[-1] if self.out.instructions else [op.JUMP]
        if previous[0] in (op.EQUAL, op.COMPARE, op.IDENTICAL) and previous[1] == condition:
            statements = self.out.code.statements
            if not statements or statements[-1][0] != self.out.pc:
                previous[5:7] = if_true, if_false
        self.out.emit(node, op.BRANCH, condition, if_true, if_false)

    # Variables

    def declare(self, variable: nodes.Variable, *, is_argument: bool) -> int:
        if variable.name in PSEUDO_VARIABLES:
            raise CompileError(f"{variable.name} is reserved: choose another name", variable.start)
        return self.out.name(self.out.new_register(), variable, is_argument=is_argument)

    def _resolve(self, node: nodes.Variable, *, is_store: bool = False) -> tuple[Local, int] | int | Binding:
        """A local with how many blocks out it is, the index of a slot, or a binding."""
        name, depth = node.name, 0
        scope: Assembler | None = self.out
        while scope is not None:
            if name in scope.visible:
                return scope.visible[name], depth
            scope, depth = scope.outer, depth + 1
        owner = self.method.owner
        binding = self.method.bindings.get(name)
        if binding is None:
            if name in self._slot_names:
                return self._slot_names.index(name)
            binding = shared_variable(owner, name) or global_binding(name)
        self.method.literals.append(binding)
        self.method.references.append((binding, (node.start, node.end), is_store))
        return binding

    def _read(self, node: nodes.Variable, wanted: int | None) -> int:
        if node.name in ("self", "super"):
            return self.move(node, 0, wanted)
        if node.name in ("thisContext", "thisProcess"):
            result = self.target(wanted)
            self.out.emit(node, op.THIS_CONTEXT, result)
            if node.name == "thisProcess":
                self.send(node, "activeProcess", [result], result)
            return result
        variable = self._resolve(node)
        if isinstance(variable, tuple) and variable[1] == 0:
            return self.move(node, variable[0].register, wanted)
        result = self.target(wanted)
        if isinstance(variable, tuple):
            self.out.emit(node, op.LOAD_OUTER, result, variable[0].register, variable[1] - 1)
        else:
            self.out.emit(
                node, op.LOAD_SLOT if isinstance(variable, int) else op.LOAD_BINDING, result, variable
            )
        return result

    def _assign(self, node: nodes.Assignment) -> int:
        name = node.variable.name
        variable = None if name in PSEUDO_VARIABLES else self._resolve(node.variable, is_store=True)
        local = variable.local if isinstance(variable, FrameVariable) else None
        local = variable[0] if isinstance(variable, tuple) else local
        is_class = name in CLASSES and variable is GLOBALS[name]
        if variable is None or is_class or (local is not None and local.is_argument):
            raise CompileError(f"Assignment to read-only variable {name}", node.start)
        if isinstance(variable, tuple) and variable[1] == 0:
            # A step out of a send should stop before the assignment, so that stays an instruction apart.
            is_send = isinstance(node.value, nodes.Message) and node.value.selector not in _ARITHMETIC
            source = self.value(node.value, None if is_send else variable[0].register)
            return self.move(node, source, variable[0].register)
        source = self.value(node.value)
        if isinstance(variable, tuple):
            self.out.emit(node, op.STORE_OUTER, source, variable[0].register, variable[1] - 1)
        else:
            self.out.emit(
                node, op.STORE_SLOT if isinstance(variable, int) else op.STORE_BINDING, source, variable
            )
        return source


def choose_quick_kind(method: Method) -> None:
    """As on Pharo, a method that only answers itself, a slot or a basic constant runs without a context."""
    first = method.instructions[0]
    if method.is_traced:
        method.kind, method.action = op.CONTROL, partial(_enter_traced, method)
        return
    if method.width > 1:
        return
    if first[0] == op.LOAD_SLOT and method.instructions[1] == (op.RETURN, first[1]):
        method.kind, method.action = op.ANSWER_SLOT, first[2]
    elif first == (op.RETURN, 0):
        method.kind = op.ANSWER_SELF
    elif first[0] == op.RETURN and first[1] < 0:
        constant = method.template[first[1]]
        if constant is None or (isinstance(constant, int) and -1 <= constant <= 2):
            method.kind, method.action = op.ANSWER_CONSTANT, constant


def _enter_traced(method: Method, sender: Context, *operands: Value) -> Context:
    Method.on_traced_call()
    return new_context(method, operands, sender)


def _getter(registers: list[int]) -> Any:
    """A function from a frame to the sequence of these registers' values."""
    if len(registers) == 1:
        return operator.itemgetter(slice(registers[0], registers[0] + 1))
    return operator.itemgetter(*registers)
