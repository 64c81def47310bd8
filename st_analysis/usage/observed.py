"""The classes that an image has seen in variables, results and receivers. They order and inform, no more."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain
from pathlib import Path
from zlib import crc32

from msgspec import Struct

from st_analysis.index.store import load_cache, save_cache
from st_analysis.index.summary import Behavior
from st_source.syntax.nodes import Message
from st_source.tonel.reader import TonelMethod

_CACHE_VERSION = 1


class SeenInMethod(Struct, array_like=True, gc=False):
    """Each list holds names such as `Cart` or `Cart class`."""

    digest: str = ""
    """See `digest_of`."""
    variables: dict[str, list[str]] = {}
    """Arguments, temporaries and `self`."""
    result: list[str] = []
    receivers: dict[int, list[str]] = {}
    """By the image's position of a send's first keyword."""
    assigned: dict[str, list[str]] = {}
    """What it has assigned to slots and class variables."""


class Observed(Struct, dict=True):
    methods: dict[str, SeenInMethod] = {}
    """By label, as in `Cart>>#total`."""
    slots: dict[str, dict[str, list[str]]] = {}
    """From live objects, by their class or metaclass. A class's variables are among its slots."""

    @classmethod
    def load(cls, path: Path) -> "Observed":
        return load_cache(path, _CACHE_VERSION, cls) or cls()

    def save(self, path: Path) -> None:
        save_cache(path, _CACHE_VERSION, self)

    def update(
        self, methods: Mapping[str, SeenInMethod | None], slots: dict[str, dict[str, list[str]]] | None = None
    ) -> None:
        """None forgets a method. `slots` replace all that there were."""
        for label, seen in methods.items():
            if seen is None:
                self.methods.pop(label, None)
            else:
                self.methods[label] = seen
        self.slots = self.slots if slots is None else slots
        vars(self).pop("_by_variable", None)

    def in_variables_named(self, name: str) -> Mapping[Behavior, list[str]]:
        """Of the slots and class variables with that name, by the class in which they were seen."""
        return self._by_variable.get(name, {})

    @cached_property
    def _by_variable(self) -> dict[str, dict[Behavior, list[str]]]:
        found: dict[str, dict[Behavior, list[str]]] = {}
        assigned = ((k.partition(">>")[0], v.assigned) for k, v in self.methods.items() if v.assigned)
        for holder, variables in chain(assigned, self.slots.items()):
            for name, classes in variables.items():
                found.setdefault(name, {}).setdefault(behavior_named(holder), []).extend(classes)
        return found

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
        labels = ((f"{Behavior(e.class_name, e.is_class_side)}>>#{e.selector}", e) for e in saved)
        self.forget(
            [k for k, e in labels if k in self.methods and self.methods[k].digest != digest_of(e.source)]
        )

    def forget(self, labels: list[str]) -> None:
        """With what the live objects of their classes held, which that code may have put there."""
        if owners := {behavior_named(each.partition(">>")[0]).name for each in labels}:
            slots = {k: v for k, v in self.slots.items() if behavior_named(k).name not in owners}
            self.update(dict.fromkeys(labels), slots)


_NOTHING = SeenInMethod()


def digest_of(source: str) -> str:
    """Of a method as the image has it, with CR line ends."""
    return f"{crc32(source.encode(errors='replace')):x}"


def behavior_named(name: str) -> Behavior:
    class_name, _, side = name.partition(" ")
    return Behavior(class_name, bool(side))
