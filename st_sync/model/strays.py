"""Tonel files in the source folder that are not loaded, because of their name or their place."""

from pathlib import Path

from msgspec import Struct

from pharo_server.state import read_regular
from st_source.tonel.reader import read_tonel
from st_sync.model import stamps

_HEAD_BYTES = 65536


class Stray(Struct):
    path: str
    defines: str
    wanted: str
    """Where it would be loaded."""

    def advice(self) -> str:
        return f"{self.path} is not loaded, because of its name or its place. Move it to {self.wanted}."


def find_strays(sources: Path) -> list[Stray]:
    loaded = {path for path in stamps.scan(str(sources)) if stamps.is_text(path)}
    found = []
    for path in sorted(each for pattern in ("*.st", "*/*.st", "*/*/*.st") for each in sources.glob(pattern)):
        inner = path.relative_to(sources)
        if inner.as_posix() in loaded or any(part[0] in ".#~" for part in inner.parts):
            continue
        head = read_tonel((read_regular(path, _HEAD_BYTES) or b"").decode(errors="replace")).definition
        if head is None or head.kind == "Package" or not head.name:
            continue
        package = inner.parts[0] if len(inner.parts) > 1 else head.package or head.category or "PACKAGE"
        wanted = sources / package / f"{head.name}.{head.kind.lower()}.st"
        found.append(Stray(_shown(path), head.name, _shown(wanted)))
    return found


def _shown(path: Path) -> str:
    return str(path).encode(errors="replace").decode()
