"""Building large tables without the cycle collector, which would go through them again and again."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_pauses: set[object] = set()


def pause_collector() -> Callable[[], None]:
    """Answers the function that ends this pause. Pauses may overlap, and end in any order."""
    pause = object()
    _pauses.add(pause)
    gc.disable()

    def end() -> None:
        _pauses.discard(pause)
        if not _pauses:
            gc.enable()

    return end


@contextmanager
def collector_paused() -> Iterator[None]:
    end = pause_collector()
    try:
        yield
    finally:
        end()
