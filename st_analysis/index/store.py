"""The index on disk. It is only a cache: whatever is wrong with it, it reads as empty."""

import contextlib
import os
import stat
import sys
import tempfile
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from st_analysis.index.summary import FileSummary
from st_analysis.pacing import paced

T = TypeVar("T")

INDEX_VERSION = 2  # raise it when summaries change, in shape or in what the skimmer finds
_MSGPACK_ARRAY = b"\xdd"  # followed by its length in four bytes
_DAMAGE = (OSError, UnicodeError, RecursionError, msgspec.DecodeError)


def load_index(path: Path) -> list[FileSummary]:
    """Each summary is decoded by itself, which gives checkpoints."""
    decode = msgspec.msgpack.Decoder(FileSummary).decode
    try:
        return [decode(each) for each in paced(load_cache(path, INDEX_VERSION, list[msgspec.Raw]) or ())]
    except _DAMAGE:
        return []


def save_index(path: Path, files: list[FileSummary]) -> None:
    """Each summary is encoded by itself, into one buffer: a list of them would double the memory needed."""
    payload, encoder = bytearray(_MSGPACK_ARRAY + len(files).to_bytes(4)), msgspec.msgpack.Encoder()
    with contextlib.suppress(UnicodeError):
        for each in paced(files):
            encoder.encode_into(each, payload, -1)
        _write(path, INDEX_VERSION, payload)


def _header(version: int, payload: bytes | bytearray | memoryview) -> bytes:
    return f"stlive cache {version} {sys.byteorder} {zlib.crc32(payload):08x}\n".encode()


def load_cache(path: Path, version: int, shape: type[T]) -> T | None:
    try:
        if not stat.S_ISREG(path.lstat().st_mode):  # a cloned project may link it to a device that never ends
            return None
        data = path.read_bytes()
        header_size = data.find(b"\n") + 1
        payload = memoryview(data)[header_size:]
        if data[:header_size] != _header(version, payload):
            return None
        return msgspec.msgpack.decode(payload, type=shape)
    except _DAMAGE:
        return None


def save_cache(path: Path, version: int, value: object) -> None:
    with contextlib.suppress(UnicodeError):
        _write(path, version, msgspec.msgpack.encode(value))


def _write(path: Path, version: int, payload: bytes | bytearray) -> None:
    """Atomic, since several editors may share a project. A full or read-only disk only costs time later."""
    with contextlib.suppress(OSError):
        descriptor, draft = tempfile.mkstemp(".tmp", f"{path.name}.", path.parent)
        try:
            with open(descriptor, "wb") as file:
                file.write(_header(version, payload))
                file.write(payload)
            os.replace(draft, path)
        except OSError:
            os.unlink(draft)
