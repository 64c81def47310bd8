"""Collects the instructions, registers and constants of one method or block."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from st_embedded.code import Code, Local, Span
from st_embedded.instructions import IDLE
from st_embedded.objects import Value
from st_source.syntax.nodes import Message, Node, Variable


class Label:
    """A pc that jumps can name before it is known."""

    __slots__ = ("pc",)
    pc: int


class Assembler:
    def __init__(self, code: Code, outer: Assembler | None) -> None:
        self.code = code
        self.outer = outer
        self.instructions: list[list[Any]] = []
        self.visible: dict[str, Local] = {}
        self._register_count = 1
        self._intermediates: list[int] = []
        self._free: list[int] = []
        self._constants: list[Value] = []
        self._constant_registers: dict[int, int] = {}
        code.spans, code.statements, code.locals, code.blocks = [], [], [], []
        code.role = None

    @property
    def pc(self) -> int:
        return len(self.instructions)

    def emit(self, where: Node | Span, *instruction: Any) -> None:
        self.instructions.append(list(instruction))
        if isinstance(where, Message):
            where = (where.parts[0][0], where.end)  # The receiver may begin lines earlier.
        self.code.spans.append(where if isinstance(where, tuple) else (where.start, where.end))

    def place(self, label: Label) -> None:
        label.pc = self.pc

    def constant(self, value: Value) -> int:
        if id(value) not in self._constant_registers:
            self._constants.append(value)
            self._constant_registers[id(value)] = IDLE - len(self._constants)
        return self._constant_registers[id(value)]

    def intermediate(self) -> int:
        """A register that stays taken until the enclosing `borrowing` ends."""
        register = self._free.pop() if self._free else self.new_register()
        self._intermediates.append(register)
        return register

    @contextmanager
    def borrowing(self) -> Iterator[None]:
        mark = len(self._intermediates)
        yield
        self._free.extend(self._intermediates[mark:])
        del self._intermediates[mark:]

    def name(self, register: int, variable: Variable, *, is_argument: bool) -> int:
        """From here on, the register is that variable."""
        local = Local(variable.name, register, is_argument, variable.start, self.pc, sys.maxsize)
        self.visible[variable.name] = local
        self.code.locals.append(local)
        return local.register

    @contextmanager
    def scope(self) -> Iterator[None]:
        """The extent of an inlined block's variables."""
        outside, mark = dict(self.visible), len(self.code.locals)
        yield
        self.visible = outside
        self.code.locals[mark:] = [
            local._replace(end_pc=min(local.end_pc, self.pc)) for local in self.code.locals[mark:]
        ]

    def finish(self, argument_count: int) -> None:
        code = self.code
        code.width = 1 + argument_count
        code.template = [None] * (self._register_count - code.width) + self._constants[::-1] + [None] * -IDLE
        code.instructions = [
            tuple([operand.pc if type(operand) is Label else operand for operand in instruction])
            for instruction in self.instructions
        ]

    def new_register(self) -> int:
        self._register_count += 1
        return self._register_count - 1
