"""The image's samples as stacks that a user knows: placed in files, and without the server's frames."""

import contextlib
from dataclasses import dataclass
from typing import NamedTuple

from pharo_server.errors import StliveError
from pharo_server.wire.messages.profiler import SampledMethod, Samples, Site
from pharo_server.wire.messages.runs import Code
from st_ops.image import Image
from st_ops.text import cut, with_line_feeds

_LINE_LIMIT = 80


class Excerpt(NamedTuple):
    """Where source that is no whole file was taken from. `line` is that of its start."""

    path: str
    line: int


class Script(NamedTuple):
    """The source that was profiled."""

    code: Code
    excerpt: Excerpt | None


@dataclass(eq=False)
class Method:
    """`origin` is application, framework or stlive. The library's get a place only from `locate_library`."""

    label: str
    origin: str
    code: Code | None = None
    path: str | None = None
    line: int | None = None


@dataclass(eq=False)
class Frame:
    """Only the application's have a `line`, and its `text`."""

    method: Method
    is_block: bool = False
    line: int | None = None
    text: str = ""


class Sample(NamedTuple):
    """`stack` has the outermost frame first. `gc_microseconds` are part of `microseconds`."""

    stack: tuple[Frame, ...]
    microseconds: int
    gc_microseconds: int


class Stacks(NamedTuple):
    """`waiting` are those of the main process while none of the profiled ones ran. Both are in time order."""

    running: list[Sample]
    waiting: list[Sample]


_SERVER = Frame(Method("(stlive)", "stlive"))
_BOOKKEEPING = Frame(_SERVER.method)
_TOO_DEEP = Frame(Method("(frames left out)", "stlive"))


def stacks_of(image: Image, samples: Samples, script: Script | None) -> Stacks:
    placer = _Placer(image, script)
    methods = [placer.method(each) for each in samples.methods]
    frames = [
        _TOO_DEEP if each is None else placer.frame(each, samples.methods[each.method], methods[each.method])
        for each in samples.sites
    ]
    by_node: dict[int, tuple[Frame, ...]] = {}
    found = Stacks([], [])
    for start in range(0, len(samples.samples), 4):
        node, microseconds, in_gc, is_waiting = samples.samples[start : start + 4]
        if node not in by_node:
            stack = _stack_at(node, samples.nodes, frames)
            is_late = script is not None and _has_just_returned(stack)
            by_node[node] = (placer.end_of_script(),) if is_late else _without_server(stack)
        (found.waiting if is_waiting else found.running).append(Sample(by_node[node], microseconds, in_gc))
    while found.running and found.running[-1].stack == (_SERVER,):  # The server has wound the run up.
        found.running.pop()
    return found


def locate_library(image: Image, method: Method) -> None:
    """This writes its class into the mirror, so it is done only for the methods that are shown."""
    if method.path is None and method.code is not None:
        with contextlib.suppress(StliveError):  # A method that cannot be placed has still taken its time.
            found = image.locator.locate(method.code)
            method.path, method.line = found.path, found.line


def _stack_at(node: int, nodes: list[int], frames: list[Frame]) -> list[Frame]:
    stack = []
    while node >= 0:
        stack.append(frames[nodes[2 * node + 1]])
        node = nodes[2 * node]
    return stack[::-1]


def _has_just_returned(stack: list[Frame]) -> bool:
    """Pharo cannot be sampled in a primitive. If a script ends in one, the sample finds the server's code."""
    origins = {each.method.origin for each in stack}
    return "stlive" in origins and "application" not in origins and not {_BOOKKEEPING, _TOO_DEEP} & {*stack}


def _without_server(stack: list[Frame]) -> tuple[Frame, ...]:
    """The frames that started the user's code go. What the server does for that code becomes one frame."""
    first_own = next((i for i, each in enumerate(stack) if each.method.origin == "application"), len(stack))
    starters = [i for i, each in enumerate(stack[:first_own]) if each.method is _SERVER.method]
    if first_own == len(stack) and _BOOKKEEPING in stack:
        return (_SERVER,)
    kept: list[Frame] = []
    for each in stack[starters[-1] + 1 if starters else 0 :]:
        if each.method.origin == "application" or not kept or kept[-1] is not _SERVER:
            kept.append(_SERVER if each.method is _SERVER.method else each)
    return tuple(kept) or (_SERVER,)


class _Placer:
    def __init__(self, image: Image, script: Script | None) -> None:
        self._image = image
        self._script = script
        self._methods: dict[tuple[str, str, str], Method] = {}

    def method(self, sampled: SampledMethod) -> Method:
        """Two compilations of one text are one method."""
        if sampled.code is None:
            return _SERVER.method
        key = sampled.label, sampled.origin, with_line_feeds(sampled.code.source)
        if key not in self._methods:
            method = self._methods[key] = Method(sampled.label, sampled.origin, sampled.code)
            if sampled.origin == "application":
                method.path, method.line = self._place(sampled.code, 1)
        return self._methods[key]

    def frame(self, site: Site, sampled: SampledMethod, method: Method) -> Frame:
        if method.code is None:
            return _BOOKKEEPING if sampled.is_bookkeeping else _SERVER
        if site.position is None:
            return Frame(method, site.is_block)
        source = method.code.source
        before, after = (
            with_line_feeds(e) for e in (source[: site.position - 1], source[site.position - 1 :])
        )
        text = before.rpartition("\n")[2] + after.partition("\n")[0]
        line = self._place(method.code, site.position)[1]
        return Frame(method, site.is_block, line, cut(" ".join(text.split()), _LINE_LIMIT))

    def end_of_script(self) -> Frame:
        assert self._script is not None
        sampled = SampledMethod("DoIt", "application", self._script.code)
        method = self.method(sampled)
        assert method.code is not None
        return self.frame(Site(0, False, max(len(method.code.source.rstrip()), 1)), sampled, method)

    def _place(self, code: Code, position: int) -> tuple[str, int]:
        script = self._script
        if script and script.excerpt and with_line_feeds(code.source) == with_line_feeds(script.code.source):
            path, first_line = script.excerpt
            return path, first_line + with_line_feeds(code.source[: position - 1]).count("\n")
        found = self._image.locator.locate(code, position)
        return found.path, found.line
