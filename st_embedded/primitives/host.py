"""Files, the standard streams and environment variables."""

import contextlib
import os
import sys
from collections.abc import Callable

from st_embedded.objects import String, Value
from st_embedded.primitives.hashed import new_dictionary
from st_embedded.primitives.registry import primitive
from st_source.files import in_use


def _read(path: str) -> bytearray:
    with open(path, "rb") as file:
        return bytearray(file.read())


def _write(path: str, offset_and_bytes: Value) -> None:
    offset, data = offset_and_bytes
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


def _append(path: str, text: String) -> None:
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text.text.encode(errors="replace"))


def _sync(path: str) -> None:
    with open(path, "r+b") as file:
        os.fsync(file.fileno())


def _delete(path: str) -> None:
    remove = os.rmdir if os.path.isdir(path) and not os.path.islink(path) else os.remove
    in_use.retrying(lambda: remove(path))


def _empty_log(path: str) -> None:
    """Windows would go on writing standard error at its old position, and fill the gap."""
    os.truncate(path, 0)
    with contextlib.suppress(OSError):  # It is a pipe.
        os.lseek(sys.stderr.fileno(), 0, os.SEEK_SET)


def _delete_all(path: str) -> None:
    """A link is removed, never followed."""
    if os.path.isdir(path) and not os.path.islink(path):
        for name in os.listdir(path):
            _delete_all(os.path.join(path, name))
    _delete(path)


def _temporary_folder(_: str) -> str:
    import tempfile  # slow to import, and seldom needed

    return tempfile.gettempdir()


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "absolute": os.path.abspath,
    "append": _append,
    "delete": _delete,
    "deleteAll": _delete_all,
    "emptyLog": _empty_log,
    "exists": os.path.exists,
    "home": lambda _: os.path.expanduser("~"),
    "isAbsolute": os.path.isabs,
    "isDirectory": os.path.isdir,
    "isFile": os.path.isfile,
    "join": lambda path, name: os.path.join(path, name.text.lstrip("/")),
    "list": lambda path: [String(name) for name in sorted(os.listdir(path))],
    "makeDirectories": lambda path: os.makedirs(path, exist_ok=True),
    "modified": lambda path: int(os.path.getmtime(path)),
    "parent": lambda path: os.path.normpath(os.path.join(path, os.pardir)),
    "read": _read,
    "rename": lambda path, target: in_use.replace(path, target.text),
    "size": os.path.getsize,
    "sync": _sync,
    "temp": _temporary_folder,
    "touch": lambda path: open(path, "ab").close(),
    "truncate": os.truncate,
    "write": _write,
}


@primitive("File.run")
def run(_: Value, operation: String, path: String, argument: Value) -> Value:
    """The reason of a failure or nil, and the result. Every text that an operation answers is a path."""
    arguments = () if argument is None else (argument,)
    try:
        result = _OPERATIONS[operation.text](path.text, *arguments)
    except OSError as error:
        return [String(error.strerror or str(error)), None]
    return [None, String(result.replace(os.sep, "/")) if type(result) is str else result]


@primitive("Console.write")
def write(stream: Value, data: Value, descriptor: Value) -> Value:
    target = (sys.stdout if descriptor == 1 else sys.stderr).buffer
    target.write(data.text.encode("utf-8", "replace") if isinstance(data, String) else data)
    target.flush()
    return stream


@primitive("Environment.all")
def environment(_: Value) -> Value:
    return new_dictionary({name: String(value) for name, value in os.environ.items()})


@primitive("Environment.put")
def put(_: Value, name: String, value: Value) -> Value:
    if value is None:
        os.environ.pop(name.text, None)
    else:
        os.environ[name.text] = value.text
    return value


primitive("Environment.platform")(lambda _: String(sys.platform))
