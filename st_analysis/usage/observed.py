"""The classes that an image has seen in variables, results and receivers. They order and inform, no more."""

from collections.abc import Iterable
from zlib import crc32

from msgspec import Struct

from st_analysis.index.summary import Behavior
from st_source.syntax.nodes import Message
from st_source.tonel.reader import TonelMethod


class SeenInMethod(Struct, array_like=True, gc=False):
    """Each list holds names such as `Cart` or `Cart class`."""

    digest: str = ""
    """See `digest_of`."""
    variables: dict[str, list[str]] = {}
    """Arguments, temporaries and `self`."""
    result: list[str] = []
    receivers: dict[int, list[str]] = {}
    """By the image's position of a send's first keyword."""


class Observed(Struct):
    methods: dict[str, SeenInMethod] = {}
    """By label, as in `Cart>>#total`."""
    slots: dict[str, dict[str, list[str]]] = {}
    """By the class or metaclass that declares them. A class's variables are among its slots."""

    def in_method(self, behavior: Behavior | None, selector: str) -> SeenInMethod:
        return self.methods.get(f"{behavior}>>#{selector}", _NOTHING)

    def receivers_of(self, method: TonelMethod, send: Message) -> list[str]:
        """None once the method has been edited, since its sends are no longer where they were."""
        seen = self.in_method(Behavior(method.class_name, method.is_class_side), method.selector)
        if not seen.receivers or seen.digest != digest_of(method.source):
            return []
        return seen.receivers.get(method.image_position(send.parts[0][0]), [])

    def forget_changed(self, saved: Iterable[TonelMethod]) -> None:
        """An image does this by itself as it loads them, but it may be off."""
        for method in saved if self.methods else ():
            label = f"{Behavior(method.class_name, method.is_class_side)}>>#{method.selector}"
            if label in self.methods and self.methods[label].digest != digest_of(method.source):
                del self.methods[label]


_NOTHING = SeenInMethod()


def digest_of(source: str) -> str:
    """Of a method as the image has it, with CR line ends."""
    return f"{crc32(source.encode(errors='replace')):x}"


def behavior_named(name: str) -> Behavior:
    class_name, _, side = name.partition(" ")
    return Behavior(class_name, bool(side))
