"""The order in which changes can go into an image."""

from collections.abc import Mapping

from msgspec.structs import replace

from st_source.encoding import SourceError
from st_sync.model import texts
from st_sync.model.texts import Key


def loading_order(changes: Mapping[str, tuple[str | None, str | None]]) -> list[str]:
    """Sorts keys, given the text that each has and the one it is to get. Removals come last."""
    keys = {key: Key.parse(key) for key in changes}

    def of(kind: str, *, going: bool) -> dict[str, str]:
        chosen = (key for key, parsed in keys.items() if parsed.kind == kind)
        return {k: changes[k][1] or changes[k][0] or "" for k in chosen if (changes[k][1] is None) == going}

    classes = _by_dependency(of("class", going=False))
    rank = {name: index for index, name in enumerate(classes)}
    return [
        *of("package", going=False),
        *classes,
        *of("comment", going=False),
        # Class-side `initialize` runs in this order too: a superclass's and a pool's first.
        *sorted(of("method", going=False), key=lambda key: rank.get(keys[key].name, -1)),
        *of("comment", going=True),
        *of("method", going=True),
        *reversed(_by_dependency(of("class", going=True))),
        *of("package", going=True),
    ]


def _by_dependency(classes: Mapping[str, str]) -> list[str]:
    """Each class after those that it needs. A cycle is left for the image to refuse."""
    ordered, seen = [], set()
    stack = [(name, False) for name in reversed(list(classes))]
    while stack:
        name, is_ready = stack.pop()
        if is_ready:
            ordered.append(name)
        elif name in classes and name not in seen:
            seen.add(name)
            stack += [(name, True), *((each, False) for each in needs_of(classes[name]))]
    return ordered


def needs_of(text: str, *, with_pools: bool = True) -> list[str]:
    if not text:
        return []
    shape = texts.shape_of(text)
    try:
        return texts.needed_by(shape if with_pools else replace(shape, pools=[]))
    except SourceError:
        return []
