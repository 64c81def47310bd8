"""What an editor wants to know of an image: its names, and Renraku's critiques."""

from msgspec import Struct

from pharo_server.wire.messages.base import Request


class ClassNames(Struct, array_like=True, gc=False):
    """Each list of names is one string, with spaces between. Methods and slots from traits are left out."""

    name: str
    superclass: str | None
    is_trait: bool
    slots: str
    class_slots: str
    class_variables: str
    pools: str
    traits: str
    """The composition, as in Tonel."""
    package: str
    selectors: str
    class_selectors: str


class NameChanges(Struct):
    revision: int
    classes: list[ClassNames]
    removed: list[str]
    globals: list[str]
    """Always all of them, but for classes."""
    playground: dict[str, str]
    """The class of each playground variable's value."""


class Names(Request[NameChanges], tag="names"):
    """Every class, or with `since`, those that changed after that revision of this run of the image."""

    since: int | None = None


class CodeChange(Struct):
    """One of Pharo's change objects. `kind` is the name of its class."""

    kind: str
    class_name: str
    class_side: bool
    selector: str | None = None
    source: str | None = None
    protocol: str | None = None
    variable: str | None = None
    new_name: str | None = None


class Sample(Request[list[tuple[str, bool, str]]], tag="names.sample"):
    """The class, side and source of one of `parts` shares of about so many `methods` of the image."""

    methods: int
    part: int
    parts: int


class Critique(Struct):
    title: str
    rule: str | None = None
    severity: str | None = None
    hint: str | None = None
    start: int | None = None
    stop: int | None = None
    changes: list[CodeChange] = []


class Critiques(Request[list[Critique] | None], tag="critiques"):
    """Of a class, or of a method. Answers None unless the image has the method with this very source."""

    class_name: str
    class_side: bool = False
    selector: str | None = None
    source: str | None = None
    reread_bans: bool = False


class Unimplemented(Request[list[str]], tag="unimplemented"):
    selectors: list[str]
