"""Searching the code in the image: `find` and `package list`."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from pharo_server.wire.messages import browse
from pharo_server.wire.messages.browse import ClassEntry, MethodEntry, PackageEntry, Page, SelectorEntry
from pharo_server.wire.messages.runs import Code
from st_cli import names
from st_cli.answers import Result
from st_cli.catalog import Option, command
from st_cli.paging import Limit, Offset, next_offset
from st_cli.shell import Shell
from st_cli.wording import count, lines, more, place, table
from st_source.syntax.nodes import Literal, Message, Variable, walk
from st_source.syntax.parser import parse_method

Pattern = Annotated[str, "a part of the name, in any case, or the whole name with * for any text"]
WholeSelector = Annotated[str, "such as at:put:"]
Own = Annotated[bool, "only the application's code"]

PAGE = 20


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
    shell: Shell, selector: WholeSelector, *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Methods:
    """Find the methods that have a selector."""
    request = browse.Implementors(
        names.plain_selector(selector), offset=offset, limit=limit, only_application=own, with_source=True
    )
    return _methods(shell, shell.image().call(request), offset)


@command("find senders", "find senders add: --own")
def find_senders(
    shell: Shell, selector: WholeSelector, *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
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
