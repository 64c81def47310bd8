"""A process that summarises files: paths and stamps in, batches of summaries out, each after its size."""

import gc
import sys

import msgspec

from st_lsp.index.summary import Stamp, summarize_file

BATCH = 50
SIZE_BYTES = 4


def main() -> None:
    gc.disable()  # summaries hold no cycles
    files = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=list[tuple[str, Stamp]])
    for first in range(0, len(files), BATCH):
        batch = msgspec.msgpack.encode([summarize_file(*file) for file in files[first : first + BATCH]])
        sys.stdout.buffer.write(len(batch).to_bytes(SIZE_BYTES) + batch)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
