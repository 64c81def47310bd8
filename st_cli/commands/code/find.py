"""Searching the code in the image: `find` and `package list`."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.text import lines, more, place, table
from st_cli.inputs import names
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.code import browsing
from st_ops.code.browsing import ClassEntry, MethodSearch, PackageEntry, SelectorEntry
from st_ops.text import count, cut, method_label

Pattern = Annotated[str, "a part of the name, in any case, or the whole name with * for any text"]
WholeSelector = Annotated[str, "such as at:put:"]
Own = Annotated[bool, "only the application's code"]

PAGE = 20
_MAX_LINE_LENGTH = 160


class Method(Struct, omit_defaults=True):
    """Only the application's methods are located: a library's would each need a file in the mirror."""

    label: str
    package: str | None
    path: str | None = None
    line: int | None = None
    text: str | None = None


class Methods(Result):
    items: list[Method]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [(each.label, place(each.path, each.line) or each.package, each.text) for each in self.items]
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
    page = browsing.find_classes(
        shell.prepared(), pattern, offset=offset, limit=limit, own=own, package=package
    )
    return Classes(page.items, page.total, next_offset(offset, len(page.items), page.total))


@command("find package", "find package Collections")
def find_package(
    shell: Shell, pattern: Pattern = "", *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Packages:
    """Find packages by name."""
    page = browsing.find_packages(shell.prepared(), pattern, offset=offset, limit=limit, own=own)
    return Packages(page.items, page.total, next_offset(offset, len(page.items), page.total))


@command("find selector", "find selector price --own", "find selector 'inject*'")
def find_selector(
    shell: Shell, pattern: Pattern, *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Selectors:
    """Find implemented selectors by a part of their text."""
    pattern = names.plain_selector(pattern)
    page = browsing.find_selectors(shell.prepared(), pattern, offset=offset, limit=limit, own=own)
    return Selectors(page.items, page.total, next_offset(offset, len(page.items), page.total))


@command("find implementors", "find implementors total")
def find_implementors(
    shell: Shell, selector: WholeSelector, *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Methods:
    """Find the methods that have a selector."""
    return _methods(shell, MethodSearch("implementors", names.plain_selector(selector)), offset, limit, own)


@command("find senders", "find senders add: --own")
def find_senders(
    shell: Shell, selector: WholeSelector, *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Methods:
    """Find the methods that send a selector."""
    return _methods(shell, MethodSearch("senders", names.plain_selector(selector)), offset, limit, own)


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
    return _methods(shell, MethodSearch("references", name, owner, side), offset, limit, own)


@command("find text", "find text 'out of stock' --own", "find text TODO --match-case")
def find_text(
    shell: Shell,
    text: Annotated[str, "plain text, which may be part of a comment or a string"],
    *,
    match_case: Annotated[bool, "tell capitals from small letters"] = False,
    own: Own = False,
    offset: Offset = 0,
    limit: Limit = PAGE,
) -> Methods:
    """Find the methods whose source holds a text.

    Without --own it reads all of the library's source, which takes seconds.
    """
    if not text:
        raise usage_error("The text is empty. Give something to look for.")
    return _methods(shell, MethodSearch("text", text, match_case=match_case), offset, limit, own)


@command("find pragma", "find pragma example", "find pragma inspectorPresentationOrder:title: --own")
def find_pragma(
    shell: Shell, selector: WholeSelector, *, own: Own = False, offset: Offset = 0, limit: Limit = PAGE
) -> Methods:
    """Find the methods that have a pragma."""
    name = names.plain_selector(selector).removeprefix("<").removesuffix(">")
    return _methods(shell, MethodSearch("pragma", name), offset, limit, own)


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


def _methods(shell: Shell, search: MethodSearch, offset: int, limit: int, own: bool) -> Methods:
    image = shell.prepared()
    page = browsing.find_methods(image, search, offset=offset, limit=limit, own=own, with_source=True)
    items = []
    for each in page.items:
        items.append(Method(method_label(each.class_name, each.class_side, each.selector), each.package))
        if location := browsing.locate_found(image, search, each):
            items[-1].path, items[-1].line = location.path, location.line
        if line := browsing.line_found(search, each):
            items[-1].text = cut(line, _MAX_LINE_LENGTH)
    return Methods(items, page.total, next_offset(offset, len(items), page.total))


def _listing(rows: Sequence[Sequence[object]], total: int, after: int | None) -> str:
    return lines(table(rows), more(after, total)) or "Nothing found."
