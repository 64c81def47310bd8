"""A profile as a file for viewers: speedscope's format, and the `.cpuprofile` of Chrome and VS Code."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from pharo_server.errors import StliveError
from st_ops.profiling.stacks import Frame, Method, Sample, Stacks

_SPEEDSCOPE_SCHEMA = "https://www.speedscope.app/file-format-schema.json"
_COLLECTING = Frame(Method("(garbage collection)", "stlive"))
_Routine = tuple[Method, bool]
"""A method, or its blocks."""


class _CallFrame(Struct, rename="camel"):
    """Lines and columns count from 0, and are -1 for what has no place."""

    function_name: str
    script_id: str = "0"
    url: str = ""
    line_number: int = -1
    column_number: int = -1


class _Node(Struct, rename="camel"):
    id: int
    call_frame: _CallFrame
    hit_count: int = 0
    children: list[int] = []
    position_ticks: list[dict[str, int]] = []


def check_output(path: Path) -> None:
    """Before the code runs, so that no profile is taken in vain."""
    if path.suffix not in (".json", ".cpuprofile"):
        raise StliveError(
            "usage",
            f"{path.name} names no format. End it in .json for speedscope, or in .cpuprofile for VS Code.",
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise StliveError("io_error", f"{path} cannot be written: it is a folder, or read-only.")


def write_output(path: Path, title: str, stacks: Stacks) -> None:
    content = _cpuprofile(stacks.running) if path.suffix == ".cpuprofile" else _speedscope(title, stacks)
    path.write_bytes(msgspec.json.encode(content))


def _speedscope(title: str, stacks: Stacks) -> dict[str, object]:
    indexes: dict[_Routine, int] = {}

    def profile(name: str, samples: list[Sample]) -> dict[str, object]:
        parts = list(_with_collections(samples))
        return {
            "type": "sampled",
            "name": name,
            "unit": "microseconds",
            "startValue": 0,
            "endValue": sum(time for _, time in parts),
            "samples": [
                [indexes.setdefault((each.method, each.is_block), len(indexes)) for each in stack]
                for stack, _ in parts
            ],
            "weights": [time for _, time in parts],
        }

    profiles = [profile(title, stacks.running)]
    if stacks.waiting:
        profiles.append(profile(f"{title} (waiting)", stacks.waiting))
    frames = [
        {"name": _name(method, is_block)}
        | ({"file": method.path, "line": method.line} if method.path else {})
        for method, is_block in indexes
    ]
    return {
        "$schema": _SPEEDSCOPE_SCHEMA,
        "name": title,
        "exporter": "stlive",
        "shared": {"frames": frames},
        "profiles": profiles,
    }


def _cpuprofile(samples: list[Sample]) -> dict[str, object]:
    """A sample lasts until the next, so one of the root ends the last."""
    root = _Node(1, _CallFrame("(root)"))
    nodes: dict[tuple[int, _Routine], _Node] = {}
    ticks: dict[int, Counter[int]] = {}
    ids, deltas = [], [0]
    for stack, time in _with_collections(samples):
        node = root
        for frame in stack:
            key = node.id, (frame.method, frame.is_block)
            if key not in nodes:
                nodes[key] = _Node(len(nodes) + 2, _call_frame(frame))
                node.children.append(nodes[key].id)
            node = nodes[key]
        node.hit_count += 1
        if stack[-1].line is not None:
            ticks.setdefault(node.id, Counter())[stack[-1].line] += 1
        ids.append(node.id)
        deltas.append(time)
    for node in nodes.values():
        node.position_ticks = [
            {"line": line, "ticks": n} for line, n in ticks.get(node.id, Counter()).items()
        ]
    return {
        "nodes": [root, *nodes.values()],
        "startTime": 0,
        "endTime": sum(deltas),
        "samples": [*ids, root.id],
        "timeDeltas": deltas,
    }


def _call_frame(frame: Frame) -> _CallFrame:
    method, name = frame.method, _name(frame.method, frame.is_block)
    if method.path is None or method.line is None or not os.path.isabs(method.path):
        return _CallFrame(name)
    return _CallFrame(name, url=Path(method.path).as_uri(), line_number=method.line - 1, column_number=0)


def _with_collections(samples: list[Sample]) -> Iterator[tuple[tuple[Frame, ...], int]]:
    """Garbage collection is a frame on top of the code that set it off."""
    for each in samples:
        if each.microseconds > each.gc_microseconds:
            yield each.stack, each.microseconds - each.gc_microseconds
        if each.gc_microseconds:
            yield (*each.stack, _COLLECTING), each.gc_microseconds


def _name(method: Method, is_block: bool) -> str:
    return "[] in " * is_block + method.label
