"""Reads files into the index, leaving the event loop free."""

import asyncio
from collections.abc import Callable

from st_analysis.index.summary import FileSummary, Stamp, summarize_file
from st_analysis.index.table import Index
from st_analysis.index.worker import BATCH
from st_analysis.index.workers import Worker, start_workers


async def read_into(
    index: Index, files: list[tuple[str, Stamp]], on_progress: Callable[[int, int], None]
) -> None:
    left = dict(files)

    def accept(batch: list[FileSummary]) -> None:
        for summary in batch:
            index.put(summary)
            del left[summary.path]
        on_progress(len(files) - len(left), len(files))

    async def collect(worker: Worker) -> None:
        while batch := await asyncio.to_thread(worker.next_batch):
            accept(batch)

    workers = start_workers(files)
    try:
        await asyncio.gather(*map(collect, workers))
    finally:
        for worker in workers:
            worker.stop()
    rest = list(left.items())  # a small job, or a failed worker's share
    for first in range(0, len(rest), BATCH):
        accept([summarize_file(*file) for file in rest[first : first + BATCH]])
        await asyncio.sleep(0)
