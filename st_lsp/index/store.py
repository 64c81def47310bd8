"""The index on disk. It is only a cache: whatever is wrong with it, it reads as empty."""

import contextlib
import os
import sys
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from pharo_server import state
from pharo_server.project import Project
from st_lsp.index.summary import FileSummary

T = TypeVar("T")

INDEX_VERSION = 1  # raise it when summaries change, in shape or in what the skimmer finds


def index_path(project: Project) -> Path:
    return project.state / "index.cache"


def load_index(path: Path) -> list[FileSummary]:
    return load_cache(path, INDEX_VERSION, list[FileSummary]) or []


def save_index(path: Path, files: list[FileSummary]) -> None:
    save_cache(path, INDEX_VERSION, files)


def _header(version: int, payload: bytes | memoryview) -> bytes:
    return f"stlive cache {version} {sys.byteorder} {zlib.crc32(payload):08x}\n".encode()


def load_cache(path: Path, version: int, shape: type[T]) -> T | None:
    try:
        data = state.read_regular(path) or b""
        header_size = data.find(b"\n") + 1
        payload = memoryview(data)[header_size:]
        if data[:header_size] != _header(version, payload):
            return None
        return msgspec.msgpack.decode(payload, type=shape)
    except (OSError, UnicodeError, RecursionError, msgspec.DecodeError):
        return None


def save_cache(path: Path, version: int, value: object) -> None:
    """Atomic, since several editors may share a project. A full or read-only disk only costs time later."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        payload = msgspec.msgpack.encode(value)
        with open(draft, "xb", opener=state.private) as file:
            file.write(_header(version, payload))
            file.write(payload)
        draft.replace(path)
    except (OSError, UnicodeError):
        with contextlib.suppress(OSError):
            draft.unlink()
