"""`class show` and `method show`."""

from typing import Annotated

from st_cli.answers.envelope import Result
from st_cli.answers.paging import next_offset
from st_cli.answers.text import lines, more, place, table
from st_cli.inputs import names
from st_cli.inputs.names import ClassName, ClassSide, MethodName, Selector
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.code import browsing
from st_ops.text import cut, method_label, with_line_feeds

_SOURCE_LIMIT = 8000
_COMMENT_LIMIT = 600
_SUBCLASS_LIMIT = 20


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
    name = names.behavior(name)[0]
    found = browsing.describe_class(shell.prepared(), name)
    location = browsing.locate_class(shell.image, found.name)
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
    wanted = names.method(method, selector, class_side)
    found = browsing.describe_method(shell.prepared(), *wanted)
    location = browsing.locate_method(shell.image, found.class_name, found.class_side, found.selector)
    source = with_line_feeds(found.source or "")
    shown = source if full else cut(source, _SOURCE_LIMIT)
    return MethodView(
        method_label(found.class_name, found.class_side, found.selector),
        found.protocol,
        found.package,
        location.path if location else None,
        location.line if location else None,
        shown,
        shown != source,
    )
