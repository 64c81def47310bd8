"""Questions about the code in the image. Lists come in pages, with the application's code first."""

from typing import Generic, Literal, TypeVar

from msgspec import Struct

from pharo_server.wire.messages.base import Request

Item = TypeVar("Item")
Origin = Literal["application", "framework"]


class Page(Struct, Generic[Item]):
    items: list[Item]
    total: int


class MethodEntry(Struct):
    """`source` has CR line ends."""

    class_name: str
    class_side: bool
    selector: str
    protocol: str
    package: str | None
    origin: Origin
    source: str | None = None


class ClassEntry(Struct):
    name: str
    superclass: str | None
    package: str | None
    origin: Origin


class SelectorEntry(Struct):
    selector: str
    implementors: int
    origin: Origin


class PackageEntry(Struct):
    name: str
    classes: int
    extensions: int
    origin: Origin


class ClassDescription(Struct):
    """`superclasses` begins with the nearest. `methods` are its own, of both sides."""

    name: str
    is_trait: bool
    package: str | None
    origin: Origin
    comment: str
    superclasses: list[str]
    subclasses: list[str]
    traits: list[str]
    slots: list[str]
    class_slots: list[str]
    class_variables: list[str]
    methods: list[MethodEntry]


class MethodQuery(Request[Page[MethodEntry]], kw_only=True):
    offset: int = 0
    limit: int = 100
    only_application: bool = False
    with_source: bool = False


class Implementors(MethodQuery, tag="browse.implementors"):
    selector: str


class Senders(MethodQuery, tag="browse.senders"):
    selector: str


class FindText(MethodQuery, tag="browse.text"):
    """`text` has CR line ends."""

    text: str
    match_case: bool = False


class FindPragmas(MethodQuery, tag="browse.pragmas"):
    selector: str


class References(MethodQuery, tag="browse.references"):
    """To a class or global or, with `class_name`, to one of its slots or class variables."""

    name: str
    class_name: str | None = None
    class_side: bool = False


class FindClasses(Request[Page[ClassEntry]], tag="browse.classes"):
    """A `pattern` is a part of the name in any case, or the whole name with `*` for any text."""

    pattern: str = ""
    offset: int = 0
    limit: int = 100
    only_application: bool = False
    package: str | None = None


class FindSelectors(Request[Page[SelectorEntry]], tag="browse.selectors"):
    pattern: str = ""
    offset: int = 0
    limit: int = 100
    only_application: bool = False


class FindPackages(Request[Page[PackageEntry]], tag="browse.packages"):
    pattern: str = ""
    offset: int = 0
    limit: int = 100
    only_application: bool = False


class DescribeClass(Request[ClassDescription], tag="browse.class"):
    class_name: str


class DescribeMethod(Request[MethodEntry], tag="browse.method"):
    """The method that the class runs for the selector, which may be inherited."""

    class_name: str
    class_side: bool
    selector: str
