"""How large a run's record may grow."""

import os

from pharo_server.errors import StliveError

DEFAULT_MEGABYTES = 256
_MOST_MEGABYTES = 65_536


def record_limit(megabytes: int | None = None) -> int:
    """What `RunOptions.record_mb` takes: `megabytes`, or else the user's setting."""
    given = str(megabytes) if megabytes is not None else os.environ.get("STLIVE_RECORD_MB", "").strip()
    if not given:
        return DEFAULT_MEGABYTES
    if not (given.isascii() and given.isdigit() and 1 <= int(given) <= _MOST_MEGABYTES):
        name = "STLIVE_RECORD_MB" if megabytes is None else "recordMegabytes"
        raise StliveError("bad_request", f"{name} is {given!r}. Give a number from 1 to {_MOST_MEGABYTES}.")
    return int(given)
