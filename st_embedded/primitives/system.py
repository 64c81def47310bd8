"""Globals, variables, snapshots and the operating system's process."""

import contextlib
import gc
import os
import sys

from st_embedded.objects import GLOBALS, Behavior, Binding, String, Value, global_binding, symbol
from st_embedded.primitives.registry import FAIL, primitive
from st_embedded.snapshot.writer import write_snapshot


@primitive("Globals.bindingOf")
def binding_of(_: Value, name: String) -> Value:
    binding = GLOBALS.get(name.text)
    return binding if binding and binding.declared else None


@primitive("Globals.at")
def value_of(_: Value, name: String, _absent_block: Value) -> Value:
    return GLOBALS[name.text].value if GLOBALS[name.text].declared else FAIL


@primitive("Globals.declare")
def declare(_: Value, name: String) -> Binding:
    binding = global_binding(name.text)
    binding.declared = True
    return binding


@primitive("Globals.undeclare")
def undeclare(receiver: Value, name: String) -> Value:
    GLOBALS[name.text].value, GLOBALS[name.text].declared = None, False
    return receiver


@primitive("Globals.bindings")
def bindings(_: Value) -> list[Binding]:
    return [each for each in GLOBALS.values() if each.declared]


primitive("Variable.new")(lambda _, name, value: Binding(name.text, value))
primitive("Variable.name")(lambda binding: symbol(binding.name))
primitive("Variable.value")(lambda binding: binding.value)
primitive("Variable.isDeclared")(lambda binding: binding.declared)
primitive("Variable.isArgument")(lambda binding: binding.local.is_argument)


@primitive("Variable.setValue")
def set_value(binding: Binding, value: Value) -> Value:
    binding.value = value
    return value


@primitive("System.snapshot")
def snapshot(_: Value, path: String, omitted: list[Behavior]) -> Value:
    """Answers nil, or why it failed."""
    try:
        write_snapshot(path.text, omitted)
    except OSError as error:
        return String(error.strerror or str(error))
    return None


@primitive("System.exit")
def exit_with(_: Value, status: int) -> Value:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


@primitive("System.print")
def print_line(receiver: Value, text: String, is_error: bool) -> Value:
    """Needs no stream classes, so that it works however broken the image is."""
    stream = sys.stderr if is_error else sys.stdout
    stream.flush()
    stream.buffer.write(text.text.replace("\r", "\n").encode(errors="replace") + b"\n")
    stream.flush()
    return receiver


@primitive("System.collectGarbage")
def collect_garbage(_: Value) -> int:
    return gc.collect()


@primitive("System.processId")
def process_id(_: Value) -> int:
    return os.getpid()


@primitive("System.environment")
def environment(_: Value, name: String) -> Value:
    return String(os.environ[name.text]) if name.text in os.environ else None
