"""The classes that an image has seen in the application's methods and live objects."""

from msgspec import Struct, field

from pharo_server.wire.messages.base import Event, Request


class MethodTypes(Struct, array_like=True, gc=False):
    """Without a `source`, nothing is known of it any more.

    Each of the `notes` is a key with the names of classes. A key is `self`, `^` for the result, a local's
    name, `:=` with the name of another variable, or the position of a send, for its receiver.
    """

    label: str
    source: str | None = None
    notes: list[tuple[int | str, list[str]]] = []


class TypeChanges(Struct):
    revision: int
    methods: list[MethodTypes]
    slots: dict[str, dict[str, list[str]]]
    """Always all of them: by class or metaclass, what its variables have held in live objects."""


class Types(Request[TypeChanges], tag="types"):
    """Of every method, of those that changed `since` a revision of this run of the image, or of one `label`.

    The heap is searched first for the instances of the classes in `live`.
    """

    since: int | None = None
    label: str | None = None
    live: list[str] = field(default_factory=list)


class TypesSeen(Event, tag="types"):
    """There may be something new to ask for."""
