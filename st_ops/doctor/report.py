"""What a bug report needs. It is put together from facts that are known to be harmless to publish.

Of the project it has only the doctor's statuses, since the messages name its folders and packages.
"""

import os
import platform
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from pharo_server.install import home, server_code
from pharo_server.process.instance import Instance, write_private
from pharo_server.wire.messages.features import Needs
from st_ops.doctor.examining import Examination
from st_ops.doctor.server_log import server_frames

_LIBRARIES = ("pygls", "lsprotocol", "msgspec", "mcp", "watchfiles", "psutil", "click")
_HARMLESS_VARIABLE = re.compile(r"STLIVE_(RUNTIME|\w+_SECONDS|\w+_MB)")
_SECRET_VARIABLE = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL")
_SHORTEST_SECRET = 8
_TOKEN = re.compile(r"\b[0-9a-f]{48}\b")


def write_report(found: Examination, instance: Instance) -> Path:
    sections = {
        "Setup": _setup(found),
        "Checks": _checks(found),
        "Unmet needs": _unmet(found),
        "Where the scratch image's server failed": found.rehearsal.frames if found.rehearsal else [],
        "Where the project's server last failed": server_frames(instance.log_path),
    }
    text = "# stlive doctor\n"
    for title, lines in sections.items():
        if body := "\n".join(lines):
            text += f"\n## {title}\n\n```text\n{body}\n```\n"
    path = home.folder() / "doctor-report.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_private(path, _scrubbed(text, found, instance).encode(errors="replace"))
    return path


def _setup(found: Examination) -> Iterator[str]:
    yield f"stlive {server_code.release()}, server {server_code.digest('pharo')}"
    yield f"{platform.python_implementation()} {platform.python_version()} on {platform.platform()}"
    yield ", ".join(f"{name} {metadata.version(name)}" for name in _LIBRARIES)
    if found.rehearsal is not None:
        yield found.rehearsal.version
        if isinstance(needs := found.rehearsal.needs, Needs):
            yield from (needs.build, needs.vm)
    for name, value in sorted(os.environ.items()):
        if name.startswith("STLIVE_"):
            yield f"{name}={value}" if _HARMLESS_VARIABLE.fullmatch(name) else f"{name} is set"


def _checks(found: Examination) -> Iterator[str]:
    yield from (f"{each.status:8} {each.name:9} {each.message}" for each in found.of_runtime)
    yield from (f"{each.status:8} {each.name}" for each in found.of_project)


def _unmet(found: Examination) -> Iterator[str]:
    if found.rehearsal is not None and isinstance(needs := found.rehearsal.needs, Needs):
        yield from sorted({f"{each.state} {each.name} in {each.method}" for each in needs.unmet})


def _scrubbed(text: str, found: Examination, instance: Instance) -> str:
    """The runtime's checks name its files, and may quote what a failing VM has printed."""
    hidden = {
        value: f"${name}" for name, value in os.environ.items() if _SECRET_VARIABLE.search(name.upper())
    }
    hidden = {value: name for value, name in hidden.items() if len(value) >= _SHORTEST_SECRET}
    places = {Path.home(): "~", home.folder(): "STLIVE_HOME", instance.project.root: "PROJECT"}
    for name, path in found.files.items():
        places |= {path.parent: f"{name}_FOLDER", path: name}
    hidden |= {str(path): name for path, name in places.items() if len(path.parts) > 1}
    for each in sorted(hidden, key=len, reverse=True):
        text = text.replace(each, hidden[each])
    return _TOKEN.sub("TOKEN", text)
