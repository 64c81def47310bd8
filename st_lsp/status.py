"""The `stlive/status` notification, for an editor's status bar."""

import re
from typing import Literal

from msgspec import Struct

from st_lsp.image.link import ImageLink
from st_ops.text import count

STATUS = "stlive/status"


class Status(Struct):
    """`summary` is a few words for a status bar, and `detail` says in a sentence or two how things stand."""

    root: str
    indexed: bool
    image: Literal["off", "starting", "running"]
    runtime: str | None
    version: str | None
    drift: int
    problems: int
    summary: str
    detail: str
    warning: bool


def status_of(root: str, is_indexed: bool, link: ImageLink) -> Status:
    """`root` is the project's URI."""
    connection, drift, problems = link.connection, len(link.report.drift), len(link.report.errors)
    runtime, version = (connection.image.runtime, connection.version) if connection else (None, None)
    if link.state == "running":
        state = f"{drift} drifted" if drift else "load failed" if problems else "in step"
        summary = f"{_runtime_name(runtime, version)}: {state}"
        host = version if runtime == "pharo" else "the embedded runtime, not on Pharo"
        detail = f"{_differences(drift, problems)} The image runs on {host}."
    elif link.state == "starting":
        summary, detail = "image starting", "The image is starting."
    elif link.trouble is not None:
        summary, detail = link.trouble
    else:
        summary, detail = "image off", "No image is running. It starts when you evaluate, test or debug."
    return Status(
        root=root,
        indexed=is_indexed,
        image=link.state,
        runtime=runtime,
        version=version,
        drift=drift,
        problems=problems,
        summary=summary,
        detail=detail,
        warning=bool(drift or problems or (link.state == "off" and link.trouble)),
    )


def _runtime_name(runtime: str | None, version: str | None) -> str:
    if runtime != "pharo":
        return "embedded runtime"
    major = re.search(r"\d+", version or "")
    return f"Pharo {major[0]}" if major else "Pharo"


def _differences(drift: int, problems: int) -> str:
    sentences = [
        f"Files and image differ in {count(drift, 'definition')}." if drift else "",
        f"{count(problems, 'problem')} in loading the files." if problems else "",
    ]
    return " ".join(filter(None, sentences)) or "Files and image are in step."
