"""Which of the user's own processes listens on a port. Another user's must not be shown a token."""

import contextlib
import itertools

import psutil


def own_listener(port: int, likely: int = 0) -> int | None:
    """Its pid. The process `likely` is looked at first, which spares the search."""
    user = psutil.Process().username()
    for pid in itertools.chain([likely] if likely else [], psutil.pids()):
        with contextlib.suppress(psutil.Error, ValueError, OverflowError):
            process = psutil.Process(pid)
            if process.username() == user and any(
                each.status == psutil.CONN_LISTEN and each.laddr.port == port
                for each in process.net_connections("tcp4")
            ):
                return pid
    return None
