"""Samples added up by method, and by line of the application. A share is a fraction of the running time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from st_ops.image import Image
from st_ops.profiling.stacks import Frame, Method, Sample, locate_library

Order = Literal["own", "total"]
_LEAST_PART_OF_A_CAUSE = 0.1
_Line = tuple[Method, int | None]


class Place(Struct):
    label: str
    path: str | None
    line: int | None


class HotMethod(Struct, omit_defaults=True):
    """`own` is spent in the method and its blocks, and `total` with all that they call.

    A method of the library is `caused_by` the application's line that is charged with most of its time.
    """

    label: str
    path: str | None
    line: int | None
    origin: str
    own: float
    total: float
    caused_by: Place | None = None


class HotLine(Struct, omit_defaults=True):
    """`share` is charged to the line: its own time, that in the `library` below it, and that in `gc`.

    `total` also has the application's methods that it calls. `calls` is its costliest call of the library.
    """

    label: str
    path: str | None
    line: int | None
    text: str
    share: float
    library: float
    gc: float
    total: float
    calls: str | None = None


class Wait(Struct):
    label: str
    path: str | None
    line: int | None
    text: str
    ms: int


class Shares:
    def __init__(self, samples: list[Sample]) -> None:
        self.microseconds = sum(each.microseconds for each in samples)
        self.gc_microseconds = sum(each.gc_microseconds for each in samples)
        self._own: Counter[Method] = Counter()
        self._total: Counter[Method] = Counter()
        self._causes: defaultdict[Method, Counter[_Line]] = defaultdict(Counter)
        self._texts: dict[_Line, str] = {}
        self._charged: Counter[_Line] = Counter()
        self._in_gc: Counter[_Line] = Counter()
        self._line_total: Counter[_Line] = Counter()
        self._library: defaultdict[_Line, Counter[Method]] = defaultdict(Counter)
        for each in _merged(samples):
            self._add(each)

    def methods_by(self, order: Order) -> list[Method]:
        """Hottest first."""
        first, second = (self._own, self._total) if order == "own" else (self._total, self._own)
        return sorted(self._total, key=lambda each: (-first[each], -second[each], each.label))

    def total_of(self, method: Method) -> float:
        return self.share(self._total[method])

    def describe(self, image: Image, method: Method) -> HotMethod:
        locate_library(image, method)
        own, total = self.share(self._own[method]), self.total_of(method)
        found = HotMethod(method.label, method.path, method.line, method.origin, own, total)
        for (cause, line), microseconds in self._causes[method].most_common(1):
            if microseconds >= self._total[method] * _LEAST_PART_OF_A_CAUSE:
                found.caused_by = Place(cause.label, cause.path, line)
        return found

    def lines(self, order: Order) -> list[HotLine]:
        """Hottest first. By their own share, those that only call other lines are left out."""
        times = self._charged if order == "own" else self._line_total
        return [self._line(each) for each, _ in times.most_common()]

    def waits(self) -> list[Wait]:
        """For samples of a process that was waiting. Longest first."""
        return [
            Wait(method.label, method.path, line, self._texts[method, line], round(microseconds / 1000))
            for (method, line), microseconds in self._charged.most_common()
        ]

    def share(self, microseconds: int) -> float:
        return round(microseconds / max(self.microseconds, 1), 3)

    def _add(self, sample: Sample) -> None:
        """Recursion counts once. No line is charged with the server's time."""
        stack, time = sample.stack, sample.microseconds
        self._own[stack[-1].method] += time - sample.gc_microseconds
        self._total.update(dict.fromkeys((each.method for each in stack), time))
        own = [index for index, each in enumerate(stack) if each.line is not None]
        if not own or stack[-1].method.origin == "stlive":
            return
        texts = {(stack[index].method, stack[index].line): stack[index].text for index in own}
        self._texts |= texts
        self._line_total.update(dict.fromkeys(texts, time))
        line, below = (stack[own[-1]].method, stack[own[-1]].line), stack[own[-1] + 1 :]
        self._charged[line] += time
        self._in_gc[line] += sample.gc_microseconds
        if below:
            self._library[line][below[0].method] += time - sample.gc_microseconds
        for method in {each.method for each in below}:
            self._causes[method][line] += time

    def _line(self, key: _Line) -> HotLine:
        (method, line), library = key, self._library[key]
        return HotLine(
            method.label,
            method.path,
            line,
            self._texts[key],
            share=self.share(self._charged[key]),
            library=self.share(library.total()),
            gc=self.share(self._in_gc[key]),
            total=self.share(self._line_total[key]),
            calls=next((each.label for each, _ in library.most_common(1)), None),
        )


def _merged(samples: list[Sample]) -> Iterator[Sample]:
    times: Counter[tuple[Frame, ...]] = Counter()
    in_gc: Counter[tuple[Frame, ...]] = Counter()
    for each in samples:
        times[each.stack] += each.microseconds
        in_gc[each.stack] += each.gc_microseconds
    return (Sample(stack, time, in_gc[stack]) for stack, time in times.items())
