"""The part of an image's log that is about the server alone."""

import os
import re
from pathlib import Path

_FRAME = re.compile(r"stlive: +(Stlive\w+(?: class)?>>[\w:]+)")
_BYTES_READ = 1 << 20
_MOST_FRAMES = 60


def server_frames(log: Path) -> list[str]:
    """The server's methods in the stacks of its last failures. Other lines may quote the user's code."""
    try:
        with log.open("rb") as file:
            file.seek(max(file.seek(0, os.SEEK_END) - _BYTES_READ, 0))
            lines = file.read().decode(errors="replace").splitlines()
    except OSError:
        return []
    return [found[1] for each in lines if (found := _FRAME.fullmatch(each))][-_MOST_FRAMES:]
