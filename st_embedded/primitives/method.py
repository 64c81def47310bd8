"""Compiling, and what tools ask of compiled code: positions, literals and probes."""

from collections.abc import Callable, Iterator
from typing import Any

from st_embedded import instructions as op
from st_embedded import old_code
from st_embedded.classes import all_behaviors
from st_embedded.code import Code, Context, Method, Span, public_pc
from st_embedded.compiler import CompileError, choose_quick_kind, compile_tree, compiled, parse
from st_embedded.objects import Behavior, Binding, String, Symbol, Value, symbol
from st_embedded.primitives.calls import own_kind
from st_embedded.primitives.registry import primitive


def _ready(code: Code) -> Code:
    compiled(code.method)
    return code


def interval(span: Span) -> list[int]:
    """Smalltalk counts from 1 and includes the end."""
    return [span[0] + 1, span[1]]


_READERS: dict[str, Callable[[Any], Value]] = {
    "owner": lambda method: method.owner,
    "origin": lambda method: method.origin,
    "selector": lambda method: symbol(method.selector),
    "source": lambda method: String(method.source),
    "protocol": lambda method: symbol(method.protocol),
    "isScript": lambda method: method.is_script,
    "isQuick": lambda method: own_kind(method) in op.QUICK,
    "literals": lambda method: list(compiled(method).literals),
    "references": lambda method: [
        [each, *interval(span), is_store] for each, span, is_store in compiled(method).references
    ],
    "method": lambda code: code.method,
    "outer": lambda code: code.outer,
    "argumentCount": lambda code: _ready(code).width - 1,
    "blocks": lambda code: _ready(code).with_all_blocks()[1:],
    "interval": lambda code: interval(_ready(code).span),
    "localNames": lambda code: [symbol(each.name) for each in _ready(code).locals],
    "endPc": lambda code: public_pc(len(_ready(code).instructions) - 1),
    "isPrimitive": lambda method: own_kind(method) not in (op.ACTIVATE, *op.QUICK) and not method.is_traced,
}
for _name, _reader in _READERS.items():
    primitive(f"Code.{_name}")(_reader)


@primitive("Code.compile")
def compile_source(
    _: Value, source: String, cls: Behavior, is_script: bool, context: Context | None, bindings: list[Binding]
) -> Value:
    """Answers the method, or the message and position of its first error."""
    try:
        tree = parse(source.text, is_script=is_script)
        method = Method(cls, "DoIt" if is_script else tree.selector, source.text, "as yet unclassified")
        method.is_script = is_script
        method.bindings = {each.name: each for each in bindings}
        if context is not None:
            method.bindings.update(context.variables())
        compile_tree(method, tree)
    except CompileError as error:
        return [String(error.message), error.offset + 1]
    return method


@primitive("Code.setProtocol")
def set_protocol(method: Method, protocol: String) -> Value:
    method.protocol = protocol.text
    return method


@primitive("Code.property")
def property_at(method: Method, key: Symbol, _absent_block: Value) -> Value:
    return method.properties[key]


@primitive("Code.setProperty")
def set_property(method: Method, key: Symbol, value: Value) -> Value:
    method.properties[key] = value
    return value


@primitive("Code.pragmas")
def pragmas(method: Method) -> list[Value]:
    found = compiled(method).pragmas if "<" in method.source else []
    return [[symbol(selector), list(arguments)] for selector, arguments in found]


@primitive("Code.intervalAt")
def interval_at(code: Code, pc: int) -> list[int]:
    return interval(_ready(code).spans[pc // 2])


@primitive("Code.statements")
def statements(code: Code) -> list[Value]:
    found = []
    spans = dict(_ready(code).statements)
    for pc, span in code.statements:
        opens_loop = code.instruction_at(pc) == op.NOTHING and spans.get(pc + 1, span)[1] < span[1]
        found.append([public_pc(pc), *interval(span), opens_loop])
    return found


def selector_at(code: Code, pc: int) -> str | None:
    instruction = code.instruction_at(pc)
    if instruction[0] not in op.SENDS:
        return None
    selector: str = instruction[4] if instruction[0] in (op.SEND, op.SUPER_SEND) else instruction[4][4]
    return selector


@primitive("Code.sends")
def sends(code: Code) -> list[Value]:
    """The pc and the selector of each that is in the source: a counting loop makes some more."""
    selectors = ((pc, selector_at(code, pc)) for pc in range(len(_ready(code).instructions)))
    return [
        [public_pc(pc), symbol(selector)]
        for pc, selector in selectors
        if selector and code.method.source.startswith(selector.partition(":")[0], code.spans[pc][0])
    ]


@primitive("Code.slotAccesses")
def slot_accesses(code: Code, name: String, wants_stores: bool) -> list[int]:
    method, owner = code.method, code.method.owner
    wanted: list[op.Instruction]
    if method.named_slots is not None:
        operation = op.STORE_NAMED_SLOT if wants_stores else op.LOAD_NAMED_SLOT
        wanted = [(operation, each) for each in method.named_slots if each.name_in(owner) == name.text]
    elif name.text in owner.all_slots and name.text in method.source:
        wanted = [(op.STORE_SLOT if wants_stores else op.LOAD_SLOT, owner.all_slots.index(name.text))]
    else:
        return []
    pcs = range(len(_ready(code).instructions))
    return [public_pc(pc) for pc in pcs if code.instruction_at(pc)[::2] in wanted]


@primitive("Code.renameSlots")
def rename_slots(receiver: Value, renames: list[list[Any]]) -> Value:
    """Each is a class, an old name and a new one."""
    by_class: dict[Behavior, dict[str, str]] = {}
    for cls, old, new in renames:
        if old.text != new.text:
            by_class.setdefault(cls, {})[old.text] = new.text
    if by_class:
        old_code.rename_slots(by_class)
    return receiver


# Searching


def _methods_mentioning(text: str) -> Iterator[Method]:
    """Most methods are ruled out by their source, and stay uncompiled."""
    words = [word + ":" for word in text.split(":")[:-1]] or [text]
    first = max(words, key=len)
    for cls in all_behaviors():
        for method in cls.local_methods.values():
            if first in method.source and all(word in method.source for word in words):
                yield compiled(method)


def _holds(literals: list[Value], wanted: Value) -> bool:
    return any(each is wanted or (type(each) is list and _holds(each, wanted)) for each in literals)


@primitive("Code.refersTo")
def refers_to(method: Method, literal: Value) -> bool:
    if isinstance(literal, Symbol) and literal.text.partition(":")[0] not in method.source:
        return False
    in_pragmas = any(
        symbol(name) is literal or _holds(values, literal) for name, values in compiled(method).pragmas
    )
    return in_pragmas or _holds(method.literals, literal)


@primitive("Code.allReferringTo")
def all_referring_to(_: Value, literal: Symbol | Binding) -> list[Value]:
    text = literal.name if isinstance(literal, Binding) else literal.text
    return [method for method in _methods_mentioning(text) if refers_to(method, literal)]


@primitive("Code.allImplementing")
def all_implementing(_: Value, selector: String) -> list[Value]:
    return [cls.local_methods[selector.text] for cls in all_behaviors() if selector.text in cls.local_methods]


# Probes replace an instruction in place, so they also reach the contexts that already run the code.


@primitive("Code.probes")
def probes(code: Code) -> list[Value]:
    instructions = code.instructions if code.method.is_compiled else []
    return [probe for each in instructions if each[0] == op.PROBE for probe in each[2:] if probe is not None]


@primitive("Code.probeAt")
def probe_at(code: Code, pc: int, is_after: bool) -> Value:
    instruction = _ready(code).instructions[pc // 2]
    return instruction[2 + is_after] if instruction[0] == op.PROBE else None


@primitive("Code.setProbe")
def set_probe(code: Code, pc: int, is_after: bool, probe: Value) -> Value:
    both = [probe_at(code, pc, False), probe_at(code, pc, True)]
    both[is_after] = probe
    original = code.instruction_at(pc // 2)
    is_probed = any(each is not None for each in both)
    code.instructions[pc // 2] = (op.PROBE, original, *both) if is_probed else original
    if isinstance(code, Method) and code.kind in (op.ACTIVATE, *op.QUICK) and not code.is_script:
        code.kind = op.ACTIVATE
        choose_quick_kind(code)
    return probe
