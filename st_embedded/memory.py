"""Turns runaway allocation into an error of the running process, before it endangers the machine.

Many small objects are found by counting them now and then. A few huge ones come too fast for that, so the
operating system is also asked to refuse them.
"""

import contextlib
import os
import sys
from typing import Final

_FIRST_BYTE_LIMIT: Final = int(float(os.environ.get("STLIVE_MEMORY_MB") or 2048)) << 20
_LAST_BYTE_LIMIT: Final = 2 * _FIRST_BYTE_LIMIT
_MAX_OBJECTS: Final = _FIRST_BYTE_LIMIT // 143
"""Python's own, which then take about half of the bytes."""
_BYTES_FOR_HANDLING: Final = 128 << 20


class Memory:
    def __init__(self) -> None:
        self._object_limit = _MAX_OBJECTS
        self._byte_limit = _FIRST_BYTE_LIMIT

    def has_too_many_objects(self) -> bool:
        """After an alarm the limit leaves room to handle it, and sinks again as memory is freed."""
        count = sys.getallocatedblocks()
        is_over = count > self._object_limit
        room = max(_MAX_OBJECTS, count + _MAX_OBJECTS // 4)
        self._object_limit = room if is_over else min(room, self._object_limit)
        return is_over

    def limit_bytes(self) -> None:
        # Windows has no such limit, and a stricter one may be in force already.
        with contextlib.suppress(ImportError, ValueError, OSError):
            import resource

            resource.setrlimit(
                resource.RLIMIT_DATA, (self._byte_limit, resource.getrlimit(resource.RLIMIT_DATA)[1])
            )

    def make_room_for_handling(self) -> None:
        self._byte_limit = min(self._byte_limit + _BYTES_FOR_HANDLING, _LAST_BYTE_LIMIT)
        self.limit_bytes()


MEMORY: Final = Memory()
