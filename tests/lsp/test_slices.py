"""What no client can see of sliced work: the collector, locks, and encoding."""

import asyncio
import gc
import json
from functools import cached_property

import msgspec
import pytest

from st_analysis.pacing import checkpoint
from st_lsp import slices
from st_lsp.slices import in_slices
from st_lsp.wire import encode


@pytest.fixture(autouse=True)
def _pause_at_every_checkpoint(monkeypatch):
    monkeypatch.setattr(slices, "_SLICE_SECONDS", -1)


@pytest.mark.parametrize("ending", ["answered", "failed", "cancelled"])
def test_the_collector_is_off_during_the_work_and_on_afterwards(ending):
    seen = []

    def work():
        for _ in range(3):
            seen.append(gc.isenabled())
            checkpoint()
        if ending == "failed":
            raise ValueError

    async def main():
        task = asyncio.ensure_future(in_slices(work))
        await asyncio.sleep(0)
        if ending == "cancelled":
            task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        await asyncio.sleep(0)

    asyncio.run(main())
    assert (seen, gc.isenabled()) == ([False] * (1 if ending == "cancelled" else 3), True)


def test_work_does_not_pause_inside_a_cached_property():
    steps = []

    class Cached:
        @cached_property
        def value(self):
            checkpoint()
            steps.append("computed")

    async def main():
        asyncio.get_running_loop().call_soon(steps.append, "other request")
        await in_slices(lambda: Cached().value)
        await asyncio.sleep(0)

    asyncio.run(main())
    assert steps == ["computed", "other request"]


@pytest.mark.parametrize(("seconds", "expected"), [(60, ["work", "other"]), (-1, ["other", "work"])])
def test_brief_work_that_proves_long_lets_others_pass(monkeypatch, seconds, expected):
    monkeypatch.setattr(slices, "_BRIEF_SECONDS", seconds)
    steps = []

    async def main():
        asyncio.get_running_loop().call_soon(steps.append, "other")
        await slices.briefly(lambda: (checkpoint(), steps.append("work")))
        await asyncio.sleep(0)

    asyncio.run(main())
    assert (steps, gc.isenabled()) == (expected, True)


def test_half_a_surrogate_pair_can_stand_beside_encoded_parts():
    part = msgspec.Raw(encode(["\ud83d"]))
    assert json.loads(encode({"title": "\ud83d", "edit": part})) == {"title": "\ud83d", "edit": ["\ud83d"]}
