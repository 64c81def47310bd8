"""What all processes of an image write to the Transcript."""

import io
import re
import threading
from collections.abc import Callable

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.service import ReadTranscript, TranscriptText
from st_ops.image import Image
from st_ops.text import with_line_feeds

_LINE_LENGTH = 400  # so that a few endless lines do not flood an answer


class Written(Struct):
    """`left_out` counts the characters before `text` that are missing. `position` is where it ends."""

    text: str
    left_out: int
    position: str

    def marked(self) -> str:
        return (f"[{self.left_out} characters left out]\n" if self.left_out else "") + self.text


def read(image: Image, *, after: str | None, lines: int) -> Written:
    """The last `lines` since the position `after`; with 0, all that the image has kept."""
    start = _offset_of(image, after)
    return _last(image, image.call(ReadTranscript(start)), start, lines)


def follow(
    image: Image, listener: Callable[[Written], None], *, after: str | None = None, lines: int = 0
) -> None:
    """Give `listener` what `read` answers, and then all that comes. It must not wait for the image."""
    start = _offset_of(image, after)
    follower = _Follower(image.info.epoch, listener)
    image.listen(TranscriptText, follower.hear)
    earlier = image.call(ReadTranscript(start))
    follower.begin(earlier, _last(image, earlier, start, lines))


class _Follower:
    """Events may come before the earlier text does, and may repeat its end."""

    def __init__(self, epoch: str, listener: Callable[[Written], None]) -> None:
        self._epoch = epoch
        self._listener = listener
        self._lock = threading.Lock()
        self._early: list[TranscriptText] | None = []
        self._end = 0
        self._ends_in_return = False

    def begin(self, earlier: TranscriptText, shown: Written) -> None:
        with self._lock:
            self._end, self._ends_in_return = earlier.start + len(earlier.text), earlier.text.endswith("\r")
            self._listener(shown)
            for each in self._early or ():
                self._pass_on(each)
            self._early = None

    def hear(self, event: TranscriptText) -> None:
        with self._lock:
            if self._early is None:
                self._pass_on(event)
            else:
                self._early.append(event)

    def _pass_on(self, event: TranscriptText) -> None:
        text, left_out = event.text[max(self._end - event.start, 0) :], max(event.start - self._end, 0)
        if not text:
            return
        new = text.removeprefix("\n") if self._ends_in_return else text  # a CRLF that came in two parts
        self._end, self._ends_in_return = event.start + len(event.text), text.endswith("\r")
        self._listener(Written(with_line_feeds(new), left_out, _position(self._epoch, self._end)))


def _last(image: Image, found: TranscriptText, start: int, lines: int) -> Written:
    text = found.text
    if lines:
        tail = text[-max(lines, 50) * _LINE_LENGTH :]
        text = "".join(io.StringIO(tail, newline="").readlines()[-lines:])
    end = found.start + len(found.text)
    return Written(with_line_feeds(text), max(end - len(text) - start, 0), _position(image.info.epoch, end))


def _position(epoch: str, offset: int) -> str:
    return f"log-{epoch}-{offset}"


def _offset_of(image: Image, position: str | None) -> int:
    """All that a restarted image has written comes after a position of the earlier one."""
    if position is None:
        return 0
    if (parts := re.fullmatch(r"log-(\w+)-([0-9]{1,15})", position)) is None:
        raise StliveError("bad_request", f"{position!r} is not the `position` of an earlier answer.")
    return int(parts[2]) if parts[1] == image.info.epoch else 0
