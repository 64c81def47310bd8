"""Changing code in the image: making and removing classes and methods. No file changes."""

from typing import Annotated

from msgspec import Struct

from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.runs import (
    TIMEOUT_MS,
    failure_of,
    options_for,
)
from st_cli.answers.text import lines
from st_cli.inputs import names
from st_cli.inputs.names import ClassName, ClassSide, MethodName, Selector
from st_cli.inputs.source import source_from
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops import windows
from st_ops.code import defining
from st_ops.code.defining import ClassChange, Defined

_STALE_SHOWN = 10


class Stale(Struct):
    """A frame that runs old code."""

    session: str
    frame: int
    label: str
    stale: str | None


class Edited(Result, kw_only=True, rename={"class_name": "class"}):
    class_name: str
    selector: str | None = None
    protocol: str | None = None
    action: str
    stale_frames: list[Stale]
    more_stale_frames: int = 0
    warnings: list[str] = []
    next: str | None = None

    def text(self) -> str:
        subject = f"{self.class_name}>>#{self.selector}" if self.selector else self.class_name
        sessions = list(dict.fromkeys(each.session for each in self.stale_frames))
        return lines(
            f"{self.action.capitalize()} {subject} in the image. `stlive save --all` writes it to the files.",
            *(f"warning: {each}" for each in self.warnings),
            *(f"{each} still has the old code: stlive debug rerun {each}" for each in sessions),
        )


@command(
    "method compile",
    "method compile Cart 'isEmpty ^ prices isEmpty' --protocol testing",
    "method compile 'Coupon class' --file half.st",
    "method compile Cart - < total.st",
)
def compile_method(
    shell: Shell,
    class_: ClassName,
    source: Annotated[
        str | None, "the method, from its selector on; - reads stdin", Option(stdin=True)
    ] = None,
    *,
    file: Annotated[str | None, "read the method from this file"] = None,
    protocol: Annotated[str | None, "its protocol (default: the one that it has)"] = None,
    class_side: ClassSide = False,
    ui: Annotated[bool, "insist on an image with windows"] = False,
) -> Edited:
    """Add or replace a method in the image.

    Sessions keep the old code in the frames that they already have; the answer lists those. While windows
    are open, it is compiled between two of Morphic's cycles.
    """
    text = source_from(shell, source, file)
    name, side = names.behavior(class_, class_side)
    if ui:
        windows.list_windows(shell.prepared())
    return _edited("compiled", defining.compile_method(shell.image, name, side, text, protocol or None))


@command("method remove", "method remove 'Cart>>isEmpty'")
def remove_method(
    shell: Shell, method: MethodName, selector: Selector = None, *, class_side: ClassSide = False
) -> Edited:
    """Remove a method from the image."""
    target = names.method(method, selector, class_side)
    return _edited("removed", defining.remove_method(shell.image, *target))


@command(
    "class create",
    "class create Invoice --package Demo --slots 'order date' --comment 'I bill an order.'",
    "class create --definition \"Object << #Invoice slots: { #order }; package: 'Demo'\"",
)
def create_class(
    shell: Shell,
    name: Annotated[str | None, "the class's name"] = None,
    *,
    superclass: Annotated[str | None, "the superclass (default: Object)", Option(metavar="CLASS")] = None,
    package: Annotated[str | None, "the package, which is made if it is new"] = None,
    slots: Annotated[str | None, "instance variables, separated by spaces", Option(metavar="NAMES")] = None,
    class_slots: Annotated[
        str | None, "instance variables of the class side", Option(metavar="NAMES")
    ] = None,
    class_variables: Annotated[str | None, "class variables", Option(metavar="NAMES")] = None,
    comment: Annotated[str | None, "the class comment", Option(metavar="TEXT", stdin=True)] = None,
    definition: Annotated[
        str | None, "a fluid definition instead", Option(metavar="SOURCE", stdin=True)
    ] = None,
    force: Annotated[bool, "let an existing class lose variables, or leave the library"] = False,
) -> Edited:
    """Create a class in the image, or change one.

    Of an existing class, only what is given changes, and its instances keep their values.
    """
    if package is not None and not package.strip():
        raise usage_error("--package is empty. Give the package's name.")
    change = ClassChange(
        superclass=superclass,
        package=package,
        slots=_names_in(slots),
        class_slots=_names_in(class_slots),
        class_variables=_names_in(class_variables),
        comment=comment,
    )
    if definition is not None:
        if name is not None or change != ClassChange(comment=comment):
            raise usage_error("A --definition says all about the class but its comment. Leave out the rest.")
        name = _install(shell, definition, force)
    if name is None:
        raise usage_error("Name the class, or give a --definition.")
    return _edited("defined", defining.define_class(shell.image, name, change, confirmed=force))


@command("class remove", "class remove Invoice")
def remove_class(
    shell: Shell,
    class_: Annotated[str, "a class or trait", Option(metavar="CLASS")],
    *,
    force: Annotated[bool, "even if it has live data, or is the library's"] = False,
) -> Edited:
    """Remove a class from the image, with its methods.

    Its subclasses, and the users of a trait or pool, have to go or change first.
    """
    name, side = names.behavior(class_)
    if side:
        raise usage_error(f"A class side cannot go alone. To remove both sides, name {name}.")
    return _edited("removed", defining.remove_class(shell.image, name, confirmed=force))


def _names_in(given: str | None) -> list[str] | None:
    return None if given is None else [each.removeprefix("#") for each in given.replace(",", " ").split()]


def _install(shell: Shell, definition: str, force: bool) -> str:
    options = options_for(TIMEOUT_MS, full=False)
    installed = defining.install_definition(shell.image, definition, options, confirmed=force)
    if not isinstance(installed, str):
        raise failure_of(shell.image, installed)
    return installed


def _edited(action: str, defined: Defined) -> Edited:
    stale = [
        Stale(each.session, each.frame.index, each.frame.label, each.frame.stale) for each in defined.stale
    ]
    shown = sorted(stale[:_STALE_SHOWN], key=lambda each: (each.session, each.frame))
    advice = stale and f"These frames keep the old code. Try the new: stlive debug rerun {stale[0].session}"
    return Edited(
        class_name=defined.class_name + " class" * defined.class_side,
        selector=defined.selector,
        protocol=defined.protocol,
        action=action,
        stale_frames=shown,
        more_stale_frames=len(stale) - len(shown),
        warnings=defined.warnings,
        next=advice or None,
    )
