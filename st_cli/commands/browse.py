"""Reading the code in the image: `find`, `class show`, `method show` and `package list`."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from pharo_server.messages import browse
from pharo_server.messages.browse import ClassEntry, MethodEntry, PackageEntry, Page, SelectorEntry
from pharo_server.messages.runs import Code
from st_cli import names
from st_cli.answers import Result
from st_cli.catalog import Option, command
from st_cli.names import ClassName, ClassSide, MethodName, Selector
from st_cli.paging import Limit, Offset, next_offset
from st_cli.shell import Shell
from st_cli.wording import count, cut, lines, more, place, table, with_line_feeds
from st_source.nodes import Literal, Message, Variable, walk
from st_source.parser import parse_method

Pattern = Annotated[str, "a part of the name, in any case, or the whole name with * for any text"]
Own = Annotated[bool, "only the application's code"]

PAGE = 20
_COMMENT_LIMIT = 600
_SUBCLASS_LIMIT = 20


class Method(Struct, omit_defaults=True):
    """Only the application's methods are located: a library's would each need a file in the mirror."""

    label: str
    package: str | None
    path: str | None = None
    line: int | None = None


class Methods(Result):
    items: list[Method]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [(each.label, place(each.path, each.line) or each.package) for each in self.items]
        return _listing(rows, self.total, self.next_offset)


class Classes(Result):
    items: list[ClassEntry]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [(each.name, each.superclass and f"< {each.superclass}", each.package) for each in self.items]
        return _listing(rows, self.total, self.next_offset)


class Selectors(Result):
    items: list[SelectorEntry]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [(each.selector, count(each.implementors, "implementor")) for each in self.items]
        return _listing(rows, self.total, self.next_offset)


class Packages(Result):
    items: list[PackageEntry]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [
            (
                each.name,
                count(each.classes, "class"),
                count(each.extensions, "extension") if each.extensions else "",
            )
            for each in self.items
        ]
        return _listing(rows, self.total, self.next_offset)


class ClassView(Result, kw_only=True):
    """`methods` and `class_methods` hold selectors by protocol."""

    name: str
    is_trait: bool = False
    package: str | None
    path: str | None
    superclasses: list[str]
    subclasses: list[str] = []
    more_subclasses: int = 0
    traits: list[str] = []
    slots: list[str]
    class_slots: list[str] = []
    class_variables: list[str] = []
    comment: str
    comment_cut: bool = False
    methods: dict[str, list[str]]
    class_methods: dict[str, list[str]]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        subclasses = self.subclasses + ([f"({self.more_subclasses} more)"] if self.more_subclasses else [])
        facts = {
            "package": [self.package or ""],
            "file": [place(self.path)],
            "traits": self.traits,
            "slots": self.slots,
            "class slots": self.class_slots,
            "class variables": self.class_variables,
            "subclasses": subclasses,
        }
        sides = {"class side": self.class_methods, "instance side": self.methods}
        return lines(
            "trait " * self.is_trait + " < ".join([self.name, *self.superclasses]),
            table([(name, " ".join(words)) for name, words in facts.items() if any(words)], "  "),
            self.comment and f'"{self.comment}"',
            *(
                f"{side}:\n" + table([(protocol, " ".join(each)) for protocol, each in methods.items()], "  ")
                for side, methods in sides.items()
                if methods
            ),
            more(self.next_offset, self.total),
        )


class MethodView(Result):
    label: str
    protocol: str
    package: str | None
    path: str | None
    line: int | None
    source: str
    cut: bool = False

    def text(self) -> str:
        return lines(f"{self.label}  ({self.protocol})  {place(self.path, self.line)}", self.source)


@command("find class", "find class Cart", "find class '*Stream' --limit 50", "find class --package Demo")
def find_class(
    shell: Shell,
    pattern: Pattern = "",
    *,
    package: Annotated[str | None, "only in this package"] = None,
    own: Own = False,
    offset: Offset = 0,
    limit: Limit = PAGE,
) -> Classes:
    """Find classes and traits by name."""
    page = shell.image().call(browse.FindClasses(pattern, offset, limit, own, package))
    return Classes(page.items, page.total, next_offset(offset, len(page.items), page.total))


@command("find package", "find package Collections")
def find_package(
    shell: Shell, pattern: Pattern = "", *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Packages:
    """Find packages by name."""
    page = shell.image().call(browse.FindPackages(pattern, offset, limit, own))
    return Packages(page.items, page.total, next_offset(offset, len(page.items), page.total))


@command("find selector", "find selector price --own", "find selector 'inject*'")
def find_selector(
    shell: Shell, pattern: Pattern, *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Selectors:
    """Find implemented selectors by a part of their text."""
    page = shell.image().call(browse.FindSelectors(names.plain_selector(pattern), offset, limit, own))
    return Selectors(page.items, page.total, next_offset(offset, len(page.items), page.total))


@command("find implementors", "find implementors total")
def find_implementors(
    shell: Shell,
    selector: Annotated[str, "such as at:put:"],
    *,
    own: Own = False,
    offset: Offset = 0,
    limit: Limit = PAGE,
) -> Methods:
    """Find the methods that have a selector."""
    request = browse.Implementors(
        names.plain_selector(selector), offset=offset, limit=limit, only_application=own, with_source=True
    )
    return _methods(shell, shell.image().call(request), offset)


@command("find senders", "find senders add: --own")
def find_senders(
    shell: Shell,
    selector: Annotated[str, "such as at:put:"],
    *,
    own: Own = False,
    offset: Offset = 0,
    limit: Limit = PAGE,
) -> Methods:
    """Find the methods that send a selector."""
    request = browse.Senders(
        names.plain_selector(selector), offset=offset, limit=limit, only_application=own, with_source=True
    )
    return _methods(shell, shell.image().call(request), offset, request.selector)


@command("find references", "find references Coupon", "find references prices --class Cart")
def find_references(
    shell: Shell,
    name: Annotated[str, "a class or global; with --class, a slot or class variable"],
    *,
    class_: Annotated[str | None, "the class that has the variable", Option(metavar="CLASS")] = None,
    own: Own = False,
    offset: Offset = 0,
    limit: Limit = PAGE,
) -> Methods:
    """Find the methods that use a class, a global or a variable."""
    owner, side = names.behavior(class_) if class_ else (None, False)
    request = browse.References(
        name, owner, side, offset=offset, limit=limit, only_application=own, with_source=True
    )
    return _methods(shell, shell.image().call(request), offset, name)


@command("package list", "package list", "package list --all")
def package_list(
    shell: Shell,
    *,
    all_: Annotated[bool, "the library's packages too"] = False,
    offset: Offset = 0,
    limit: Limit = 50,
) -> Packages:
    """List the application's packages."""
    return find_package(shell, own=not all_, offset=offset, limit=limit)


@command("class show", "class show Cart --text", "class show OrderedCollection --offset 100")
def class_show(
    shell: Shell,
    name: ClassName,
    *,
    offset: Annotated[int, "skip this many methods"] = 0,
    limit: Annotated[int, "list at most this many methods"] = 100,
    full: Annotated[bool, "the whole comment, and every subclass"] = False,
) -> ClassView:
    """Show a class: its superclasses, slots and comment, and its selectors by protocol."""
    found = shell.image().call(browse.DescribeClass(names.behavior(name)[0]))
    location = shell.locator.class_location(found.name)
    comment = with_line_feeds(found.comment).strip()
    subclasses = found.subclasses if full else found.subclasses[:_SUBCLASS_LIMIT]
    ordered = sorted(found.methods, key=lambda each: (not each.class_side, each.protocol, each.selector))
    shown = ordered[offset : offset + limit]
    sides: dict[bool, dict[str, list[str]]] = {False: {}, True: {}}
    for each in shown:
        sides[each.class_side].setdefault(each.protocol, []).append(each.selector)
    return ClassView(
        name=found.name,
        is_trait=found.is_trait,
        package=found.package,
        path=location.path if location else None,
        superclasses=found.superclasses,
        subclasses=subclasses,
        more_subclasses=len(found.subclasses) - len(subclasses),
        traits=found.traits,
        slots=found.slots,
        class_slots=found.class_slots,
        class_variables=found.class_variables,
        comment=comment if full else cut(comment, _COMMENT_LIMIT),
        comment_cut=not full and len(comment) > _COMMENT_LIMIT,
        methods=sides[False],
        class_methods=sides[True],
        total=len(ordered),
        next_offset=next_offset(offset, len(shown), len(ordered)),
    )


@command("method show", "method show 'Cart>>total' --text", "method show 'Coupon class' percent:")
def method_show(
    shell: Shell,
    method: MethodName,
    selector: Selector = None,
    *,
    class_side: ClassSide = False,
    full: Annotated[bool, "do not cut a very long method"] = False,
) -> MethodView:
    """Show the source that the image has for a method, which may be inherited."""
    request = browse.DescribeMethod(*names.method(method, selector, class_side))
    found = shell.image().call(request)
    location = shell.locator.method_location(found.class_name, found.class_side, found.selector)
    source = with_line_feeds(found.source or "")
    shown = source if full else cut(source, 8000)
    return MethodView(
        names.label(found.class_name, found.class_side, found.selector),
        found.protocol,
        found.package,
        location.path if location else None,
        location.line if location else None,
        shown,
        shown != source,
    )


def _methods(shell: Shell, page: Page[MethodEntry], offset: int, used: str | None = None) -> Methods:
    """With `used`, a selector or a name, each method is located at its first use of that."""
    items = []
    for each in page.items:
        items.append(Method(names.label(each.class_name, each.class_side, each.selector), each.package))
        if each.origin == "application" and each.source is not None:
            code = Code(each.source, None, each.class_name, each.class_side, each.selector, each.package)
            location = shell.locator.locate(code, _first_use(each.source, used) + 1)
            items[-1].path, items[-1].line = location.path, location.line
    return Methods(items, page.total, next_offset(offset, len(items), page.total))


def _first_use(source: str, used: str | None) -> int:
    starts = []
    for node in walk(parse_method(source)) if used else ():
        if isinstance(node, Message) and node.selector == used:
            starts.append(node.parts[0][0])
        elif (isinstance(node, Variable) and node.name == used) or (
            isinstance(node, Literal) and node.value == used
        ):
            starts.append(node.start)
    return min(starts, default=0)


def _listing(rows: Sequence[Sequence[object]], total: int, after: int | None) -> str:
    return lines(table(rows), more(after, total)) or "Nothing found."
