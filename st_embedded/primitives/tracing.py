"""What a recorder needs: being told what code does, and reading and making the objects of the past."""

from typing import Any

from st_embedded import instructions as op
from st_embedded import tracing
from st_embedded.code import BlockCode, Code, Context, Method
from st_embedded.compiler import choose_quick_kind, compiled, literal_value, parse
from st_embedded.objects import (
    Binding,
    Bytes,
    Indexed,
    Obj,
    String,
    Value,
    forget_lent_hashes,
    lend_hash,
    symbol,
)
from st_embedded.primitives.registry import primitive
from st_embedded.scheduler import as_users_code
from st_source.syntax import nodes


@primitive("Context.reportTo")
def report_to(context: Context, recorder: Value, role_key: Value, guard_priority: int) -> Value:
    tracing.report_to(recorder, role_key, guard_priority)
    return context


@primitive("Context.reportEntry")
def report_entry(context: Context) -> Value:
    if context.pc == 0 and context.code.method.is_traced:
        with as_users_code():
            tracing.catch_up(context)
    return context


@primitive("Code.setTraced")
def set_traced(method: Method, is_traced: bool) -> Value:
    """A marked method always has a frame."""
    has_frame = method.is_traced or method.kind in (op.ACTIVATE, *op.QUICK)
    method.is_traced = is_traced and "<primitive:" not in method.source
    if method.is_compiled and has_frame and not method.is_script:
        method.kind = op.ACTIVATE
        choose_quick_kind(method)
    return method


primitive("Context.registers")(lambda context: context.frame)


@primitive("Code.variablesAt")
def variables_at(code: Code, pc: int) -> list[Value]:
    """The name of each, how many blocks further out it is, and its index among that frame's registers."""
    compiled(code.method)
    pc, depth = pc // 2, 0
    found: dict[str, list[Value]] = {}
    while True:
        visible = [each for each in code.locals if each.first_pc <= pc < each.end_pc]
        found = {each.name: [symbol(each.name), depth, each.register + 1] for each in visible} | found
        if not isinstance(code, BlockCode):
            return list(found.values())
        pc, code, depth = code.outer_pc, code.outer, depth + 1


@primitive("Code.outline")
def outline(method: Method) -> list[Value]:
    """The syntax tree, as StliveSyntax takes it."""
    return _outline(parse(method.source, is_script=method.is_script))


def _outline(node: nodes.Node) -> list[Value]:
    start = node.start
    name: Value = None
    children: list[Any] = []
    match node:
        case nodes.CascadeReceiver():
            return _outline(node.target)
        case nodes.Method() | nodes.Block():
            kind = "method" if isinstance(node, nodes.Method) else "block"
            name, children = [String(each.name) for each in node.parameters], node.body.statements
        case nodes.Message():
            kind, name, start = "send", symbol(node.selector), node.parts[0][0]
            children = [node.receiver, *node.arguments]
        case nodes.Cascade():
            kind, children = "cascade", node.messages
        case nodes.Assignment():
            kind, name, children = "assignment", String(node.variable.name), [node.value]
        case nodes.Return():
            kind, children = "return", [node.value]
        case nodes.BraceArray():
            kind, children = "array", node.statements
        case nodes.Variable():
            kind, name = "variable", String(node.name)
        case _:
            kind, name = "literal", literal_value(node) if isinstance(node, nodes.Literal) else None
    return [symbol(kind), start + 1, node.end, name, [_outline(each) for each in children]]


@primitive("Context.sizeOf")
def size_of(_: Value, anything: Value) -> int:
    if isinstance(anything, String):
        return len(anything.text)
    return len(anything) if isinstance(anything, list | bytearray) else 0


@primitive("Context.contentsOf")
def contents_of(_: Value, anything: Value) -> list[Value]:
    """Copies of its slots, and of its elements or nil."""
    if isinstance(anything, Binding):
        return [[symbol(anything.name), anything.value], None]
    slots = list(getattr(anything, "slots", ()))
    if isinstance(anything, String):
        return [slots, String(anything.text)]
    if isinstance(anything, bytearray):
        return [slots, bytearray(anything)]
    return [slots, list(anything) if isinstance(anything, list) else None]


@primitive("Context.forgetObjectsLike")
def forget_objects_like(context: Context) -> Value:
    forget_lent_hashes()
    return context


@primitive("Context.objectLike")
def object_like(_: Value, original: Value, items: Value) -> Value:
    """With those elements, nil in its slots, and the identity hash of the original. nil for a binding."""
    kind = type(original)
    copy: Any
    if kind is Obj:
        copy = Obj(original.cls, [None] * len(original.slots))
    elif kind is String:
        copy = String(items.text)
    elif kind in (list, bytearray, Indexed, Bytes):
        copy = kind(items)
        if kind in (Indexed, Bytes):
            copy.cls, copy.slots = original.cls, [None] * len(original.slots)
    else:
        return None
    lend_hash(original, copy)
    return copy
