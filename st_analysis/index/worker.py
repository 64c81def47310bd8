"""A process that summarises files: paths and stamps in, batches of summaries out, each after its size."""

import gc
import os
import sys
import threading
from queue import SimpleQueue

import msgspec

from st_analysis.index.summary import Stamp, summarize_file

BATCH = 50
SIZE_BYTES = 4


def main() -> None:
    gc.disable()  # summaries hold no cycles
    try:
        files = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=list[tuple[str, Stamp]])
    except msgspec.DecodeError:  # the server ended before it had sent them all
        return
    # A thread writes, so that the work goes on while the server is too busy to read.
    batches: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_write, args=[batches]).start()
    try:
        for first in range(0, len(files), BATCH):
            batches.put(msgspec.msgpack.encode([summarize_file(*f) for f in files[first : first + BATCH]]))
    finally:
        batches.put(b"")


def _write(batches: SimpleQueue[bytes]) -> None:
    try:
        with open(sys.stdout.fileno(), "wb", closefd=False) as pipe:
            while batch := batches.get():
                pipe.write(len(batch).to_bytes(SIZE_BYTES) + batch)
                pipe.flush()
    except OSError:  # the server has ended
        os._exit(1)


if __name__ == "__main__":
    main()
