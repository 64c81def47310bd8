"""Compiled code, and the closures and contexts that run it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, NamedTuple

from st_embedded.instructions import ACTIVATE, CLOSURE, IDLE, PROBE, PROBED, Instruction
from st_embedded.objects import Behavior, Binding, HasOwnHash, Value

Span = tuple[int, int]


class Local(NamedTuple):
    """An argument or temporary. One that belongs to an inlined block is in scope for part of the code."""

    name: str
    register: int
    is_argument: bool
    offset: int
    first_pc: int
    end_pc: int


class NamedSlot:
    """A slot as old code knows it: see `old_code`."""

    __slots__ = ("name", "renamed")

    def __init__(self, name: str) -> None:
        self.name = name
        self.renamed: dict[Behavior, str] = {}
        """Its present name, in each class where that is another."""

    def name_in(self, cls: Behavior) -> str:
        return self.renamed.get(cls, self.name)


class Code(HasOwnHash):
    """What a method and a block have in common."""

    __slots__ = (
        "blocks",
        "instructions",
        "locals",
        "method",
        "role",
        "span",
        "spans",
        "statements",
        "template",
        "width",
    )
    cls: ClassVar[Behavior]

    method: Method
    span: Span
    width: int
    """The receiver and the arguments, counted."""
    template: list[Value]
    """The rest of a new frame."""
    instructions: list[Instruction]
    spans: list[Span]
    """The source of each instruction."""
    statements: list[tuple[int, Span]]
    locals: list[Local]
    blocks: list[BlockCode]
    role: str | None
    """Marks the methods that exceptions look for on the stack: `handler`, `signalling` or `unwind`."""

    def instruction_at(self, pc: int) -> Instruction:
        instruction = self.instructions[pc]
        original: Instruction = instruction[1] if instruction[0] == PROBE else instruction
        return original

    def with_all_blocks(self) -> list[Code]:
        found: list[Code] = [self]
        for each in found:
            found.extend(each.blocks)
        return found


class BlockCode(Code):
    __slots__ = ("outer", "outer_pc")
    outer: Code
    outer_pc: int


class Method(Code):
    """Holds only its source until it is first needed: see `compiler.compiled`."""

    __slots__ = (
        "action",
        "bindings",
        "is_compiled",
        "is_script",
        "is_traced",
        "kind",
        "literals",
        "named_slots",
        "origin",
        "owner",
        "pragmas",
        "properties",
        "protocol",
        "references",
        "selector",
        "source",
    )
    on_traced_call: ClassVar[Callable[[], None]] = staticmethod(lambda: None)
    action: Any
    """What `kind` needs: a function, a slot index or a constant."""
    literals: list[Value]
    """The constants, the selectors sent and the bindings used, in its blocks too."""
    references: list[tuple[Binding, Span, bool]]
    """Each use of a binding, and whether it is an assignment."""
    pragmas: list[tuple[str, list[Value]]]

    def __init__(self, owner: Behavior, selector: str, source: str, protocol: str) -> None:
        super().__init__()
        self.owner = owner
        self.selector = selector
        self.source = source
        self.protocol = protocol
        self.origin = owner
        """The trait that it came from, or else its owner."""
        self.method = self
        self.kind: int = ACTIVATE
        self.is_compiled = False
        self.is_script = False
        self.is_traced = False
        """Whether its frames report to a recorder: see `tracing`."""
        self.properties: dict[Value, Value] = {}
        self.bindings: dict[str, Binding] = {}
        """A script's extra variables, which come before all that it does not declare itself."""
        self.named_slots: list[NamedSlot] | None = None
        """The slots that it was written for, once its class no longer has that layout."""

    def __repr__(self) -> str:
        return f"{self.owner.name}>>#{self.selector}"

    def copy_for(self, owner: Behavior, selector: str) -> Method:
        copy = Method(owner, selector, self.source, self.protocol)
        copy.origin = self.origin
        return copy


class Closure:
    """Keeps its outer frame apart from the context, which gets a new frame when it is restarted."""

    __slots__ = ("code", "frame", "outer")
    cls: ClassVar[Behavior]
    code: BlockCode
    frame: list[Value]
    outer: Context


class Context:
    __slots__ = ("awaited", "code", "destination", "expected_pc", "frame", "pc", "sender")
    cls: ClassVar[Behavior]
    code: Code
    frame: list[Value]
    sender: Context | None
    pc: Any
    """The index of the next instruction, or None once the context has returned."""
    destination: int
    """The register that takes the result of the send that it waits in."""
    awaited: Any
    """Set by `tracing` alone: the send whose result is still to be reported, or None."""
    expected_pc: int
    """Set by `tracing` alone: the next pc, unless there was a jump."""

    def home(self) -> Context:
        context = self
        while (closure := context.frame[CLOSURE]) is not None:
            context = closure.outer
        return context

    def stack(self) -> Iterator[Context]:
        context: Context | None = self
        while context is not None:
            yield context
            context = context.sender

    def answer(self, value: Value) -> Context:
        """Complete the send that this context waits in."""
        self.frame[self.destination] = value
        return self

    def is_before_probe(self) -> bool:
        instruction = self.code.instructions[self.pc]
        return instruction[0] == PROBE and instruction[2] is not None and self.frame[PROBED] != self.pc

    def current_pc(self) -> int:
        """The pc of the send that it waits in, or else of its next instruction."""
        pc: int = self.pc or 0
        return pc - 1 if pc and self.destination != IDLE and self.frame[PROBED] != pc else pc

    def variables(self) -> dict[str, FrameVariable]:
        """The arguments and temporaries in scope, the outermost first."""
        code, frame, pc = self.code, self.frame, self.current_pc()
        found: dict[str, FrameVariable] = {}
        while True:
            visible = [each for each in code.locals if each.first_pc <= pc < each.end_pc]
            found = {each.name: FrameVariable(each, code, frame) for each in visible} | found
            if not isinstance(code, BlockCode):
                return found
            pc, frame, code = code.outer_pc, frame[CLOSURE].frame, code.outer


class FrameVariable(Binding):
    """Lets code that is evaluated inside a context use one of its variables."""

    __slots__ = ("code", "frame", "local")

    def __init__(self, local: Local, code: Code, frame: list[Value]) -> None:
        self.name = local.name
        self.declared = True
        self.local = local
        self.code = code
        self.frame = frame

    @property
    def value(self) -> Value:
        return self.frame[self.local.register]

    @value.setter
    def value(self, value: Value) -> None:
        self.frame[self.local.register] = value


def public_pc(pc: int) -> int:
    """Smalltalk sees odd pcs, which leaves the even one before each instruction to its probe."""
    return 2 * pc + 1


def new_context(code: Code, receiver_and_arguments: Any, sender: Context | None) -> Context:
    context = Context()
    context.code = code
    context.frame = [*receiver_and_arguments, *code.template]
    context.sender = sender
    context.pc = 0
    context.destination = IDLE
    return context


def block_context(closure: Closure, arguments: Any, sender: Context | None) -> Context:
    context = new_context(closure.code, (closure.frame[0], *arguments), sender)
    context.frame[CLOSURE] = closure
    return context
