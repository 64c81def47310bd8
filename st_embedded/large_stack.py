"""Room for deep recursion, as in a nested JSON text or a long expression."""

import sys
import threading
from collections.abc import Callable

RECURSION_LIMIT = 20_000
_STACK_BYTES = 32 << 20
"""Python 3.11 on Windows takes up to 1 KB of it for each level."""


def run_on_large_stack(action: Callable[[], None]) -> None:
    """On Windows the main thread has 2 MB, and the process would die long before a `RecursionError`."""
    if sys.platform != "win32":
        action()
        return
    raised: list[BaseException] = []

    def run() -> None:
        try:
            action()
        except BaseException as error:
            raised.append(error)

    thread = threading.Thread(target=run, daemon=True)
    usual = threading.stack_size(_STACK_BYTES)
    thread.start()
    threading.stack_size(usual)
    while thread.is_alive():
        thread.join(0.25)  # Ctrl-C does not end a wait.
    if raised:
        raise raised[0]
