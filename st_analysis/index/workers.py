"""Starting, reading and stopping the processes that summarise files.

`ProcessPoolExecutor` will not do. Its workers import from the working folder, which is the user's project,
so that opening a folder could run its code; and they outlive a server that is killed.
"""

import contextlib
import os
import subprocess
import sys
import threading

import msgspec

from st_analysis.index.summary import FileSummary, Stamp
from st_analysis.index.worker import SIZE_BYTES

_FILES_PER_WORKER = 300  # fewer do not pay for starting a process
_MAX_WORKERS = 8
_BATCH_DECODER = msgspec.msgpack.Decoder(list[FileSummary])


class Worker:
    def __init__(self, files: list[tuple[str, Stamp]]) -> None:
        # -P keeps the working folder, which is the user's project, off the module path.
        command = [sys.executable, "-P", "-m", "st_analysis.index.worker"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        # The list is more than a pipe holds, and nobody reads it until the process has started.
        threading.Thread(target=self._send, args=[msgspec.msgpack.encode(files)], daemon=True).start()

    def _send(self, files: bytes) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            pipe.write(files)

    def next_batch(self) -> list[FileSummary]:
        """Waits for it. Empty once the process has ended, whether or not its work is done."""
        assert self._process.stdout
        size = int.from_bytes(self._process.stdout.read(SIZE_BYTES))
        batch = self._process.stdout.read(size)
        return _BATCH_DECODER.decode(batch) if batch and len(batch) == size else []

    def stop(self) -> None:
        assert self._process.stdout
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


def start_workers(files: list[tuple[str, Stamp]]) -> list[Worker]:
    """Each with its share of the files. None for a small job, and fewer if the system refuses some."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(cores, _MAX_WORKERS, len(files) // _FILES_PER_WORKER)
    workers = []
    for first in range(count):
        with contextlib.suppress(OSError):
            workers.append(Worker(files[first::count]))
    return workers
