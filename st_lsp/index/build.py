"""Bringing an index up to the files, on all cores when there is much to read."""

import asyncio
import contextlib
import os
import stat
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from st_lsp.index.summary import FileSummary, Stamp, stamp_of, summarize_file
from st_lsp.index.table import Index
from st_lsp.index.worker import BATCH, SIZE_BYTES

TONEL_SUFFIXES = (".class.st", ".trait.st", ".extension.st")

_FILES_PER_WORKER = 300  # fewer do not pay for starting a process
_MAX_WORKERS = 8
_BATCH_DECODER = msgspec.msgpack.Decoder(list[FileSummary])


def is_tonel_name(name: str) -> bool:
    return name.endswith(TONEL_SUFFIXES) and not name.startswith(".")


def scan(roots: Iterable[str | Path]) -> dict[str, Stamp]:
    """The Tonel files at or under these paths, by real path. Links are followed, each folder once."""
    stamps: dict[str, Stamp] = {}
    seen: set[str] = set()
    pending = [os.path.realpath(root) for root in roots]
    while pending:
        path = pending.pop()
        if path in seen:
            continue
        seen.add(path)
        with contextlib.suppress(OSError):  # it may vanish at any moment
            if is_tonel_name(os.path.basename(path)):
                _note(path, stamps)
                continue
            for entry in list(os.scandir(path)):
                if entry.name.startswith(".") or entry.name == "node_modules":
                    continue
                if entry.is_symlink():
                    pending.append(os.path.realpath(entry.path))
                elif entry.is_dir():
                    pending.append(entry.path)
                elif entry.name.endswith(TONEL_SUFFIXES):
                    _note(entry.path, stamps)
    return stamps


def _note(path: str, stamps: dict[str, Stamp]) -> None:
    try:
        path.encode()  # a name that is not Unicode has no URI
        status = os.stat(path)
    except (OSError, UnicodeError):
        return
    if stat.S_ISREG(status.st_mode):
        stamps[path] = stamp_of(status)


def outdated(index: Index, stamps: dict[str, Stamp]) -> list[tuple[str, Stamp]]:
    files = index.files
    return [
        (path, stamp) for path, stamp in stamps.items() if path not in files or files[path].stamp != stamp
    ]


async def read_into(index: Index, stamps: dict[str, Stamp], on_progress: Callable[[int, int], None]) -> None:
    """Read each of these files whose stamp differs from the index's, leaving the event loop free."""
    files = outdated(index, stamps)
    done: set[str] = set()

    def accept(batch: list[FileSummary]) -> None:
        for summary in batch:
            index.put(summary)
        done.update(summary.path for summary in batch)
        on_progress(len(done), len(files))

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, _MAX_WORKERS, len(files) // _FILES_PER_WORKER)
    await asyncio.gather(*(_run_worker(files[first::workers], accept) for first in range(workers)))
    left = [file for file in files if file[0] not in done]  # a small job, or a failed worker's share
    for first in range(0, len(left), BATCH):
        accept([summarize_file(*file) for file in left[first : first + BATCH]])
        await asyncio.sleep(0)


async def _run_worker(files: list[tuple[str, Stamp]], accept: Callable[[list[FileSummary]], None]) -> None:
    pipe = asyncio.subprocess.PIPE
    try:
        # -P keeps the working folder, which is the user's project, off the module path.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", "st_lsp.index.worker", stdin=pipe, stdout=pipe, limit=1 << 22
        )
    except OSError:
        return
    assert process.stdin and process.stdout
    try:
        process.stdin.write(msgspec.msgpack.encode(files))
        process.stdin.close()
        with contextlib.suppress(asyncio.IncompleteReadError):
            while True:
                size = int.from_bytes(await process.stdout.readexactly(SIZE_BYTES))
                accept(_BATCH_DECODER.decode(await process.stdout.readexactly(size)))
                await asyncio.sleep(0)
    except asyncio.CancelledError:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        raise
    finally:
        await process.wait()
