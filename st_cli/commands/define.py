"""Changing code in the image: `class create`, `method compile` and `method remove`. No file changes."""

from typing import Annotated

from msgspec import Struct, structs

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import StaleFrames
from pharo_server.wire.messages.pharo import Windows, require_pharo
from pharo_server.wire.messages.runs import Evaluation, Run
from pharo_server.wire.messages.sync import ClassShape, CompileMethod, DefineClass, Read, RemoveMethod
from st_cli import names
from st_cli.answers import Result, usage_error
from st_cli.catalog import Option, command
from st_cli.names import ClassName, ClassSide, MethodName, Selector
from st_cli.outcomes import TIMEOUT_MS, execute, located
from st_cli.shell import Shell
from st_cli.source_input import source_from
from st_cli.wording import lines
from st_source.syntax.lexer import is_identifier
from st_sync.model.texts import shape_of, slot_name

_STALE_SHOWN = 10
_RESERVED = ("self", "super", "nil", "true", "false", "thisContext")


class Stale(Struct):
    """A frame that runs old code. `stale` is layout if it can only be restarted or rerun."""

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
            f"{self.action.capitalize()} {subject} in the image. `stlive save` writes that to the files.",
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
    if ui:
        require_pharo(shell.image(), "windows")
        shell.running().call(Windows())
    text = source_from(shell, source, file)
    name, side = names.behavior(class_, class_side)
    try:
        compiled = shell.image().call(CompileMethod(name, side, text, protocol or None))
    except StliveError as error:
        if isinstance(position := error.details.get("position"), int):
            # The image counts in the trimmed source, with one character for each line end.
            text = text.replace("\r\n", "\n")
            error.details["position"] = position + len(text) - len(text.lstrip())
        raise located(error, text) from None
    edited = _edited(shell, "compiled", name, side, compiled.selector)
    edited.protocol, edited.warnings = compiled.protocol, compiled.warnings
    return edited


@command("method remove", "method remove 'Cart>>isEmpty'")
def remove_method(
    shell: Shell, method: MethodName, selector: Selector = None, *, class_side: ClassSide = False
) -> Edited:
    """Remove a method from the image."""
    target = names.method(method, selector, class_side)
    shell.image().call(RemoveMethod(*target))
    return _edited(shell, "removed", *target)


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
    variables = {"slots": slots, "class_slots": class_slots, "class_variables": class_variables}
    if definition is not None:
        if any(each is not None for each in (name, superclass, package, *variables.values())):
            raise usage_error("A --definition says all about the class but its comment. Leave out the rest.")
        name = _install(shell, definition)
    if name is None:
        raise usage_error("Name the class, or give a --definition.")
    old = _shape_to_change(shell, name, package, force)
    shape = structs.replace(old) if old else ClassShape(name)
    shape.superclass = superclass or shape.superclass
    if package is not None and package != shape.package:
        shape.package, shape.tag = package, None
    for field, given in variables.items():
        if given is not None:
            setattr(shape, field, _variables(name, getattr(shape, field), given, force))
    if shape != old or comment is not None:
        shell.image().call(DefineClass(shape, comment))
    return _edited(shell, "defined", name, False, None)


def _variables(class_name: str, old: list[str], given: str, force: bool) -> list[str]:
    """A slot that stays keeps its definition, such as `#next => WeakSlot`."""
    wanted = [each.removeprefix("#") for each in given.replace(",", " ").split()]
    for each in wanted:
        if not is_identifier(each):
            raise usage_error(f"{each!r} cannot name a variable. Use letters, digits and _.")
        if each in _RESERVED or wanted.count(each) > 1:
            fault = "is a reserved word" if each in _RESERVED else "is listed twice"
            raise usage_error(f"{each} {fault}. Choose another name for the variable.")
    known = {slot_name(each): each for each in old}
    lost = [each for each in known if each not in wanted]
    if lost and not force:
        raise StliveError(
            "confirmation_required",
            f"{class_name} would lose {', '.join(lost)}, with the values. List them too, or give --force.",
        )
    return [known.get(each, each) for each in wanted]


def _shape_to_change(shell: Shell, name: str, package: str | None, force: bool) -> ClassShape | None:
    """None for a new class."""
    if not is_identifier(name):
        raise usage_error(f"{name!r} cannot name a class. Use letters, digits and _.")
    if package is not None and not package.strip():
        raise usage_error("--package is empty. Give the package's name.")
    [known] = shell.image().call(Read([name]))
    if known.text is None and package is None:
        raise usage_error(f"{name} is a new class. Say where it belongs, with --package.")
    if known.text is not None and known.in_library and package not in (None, known.package) and not force:
        raise StliveError(
            "confirmation_required",
            f"The library already has a class {name}, in {known.package}. Choose another name, "
            f"or give --force to move that class to {package}.",
        )
    return shape_of(known.text) if known.text else None


def _install(shell: Shell, definition: str) -> str:
    """A fluid definition answers a builder, unless it ends in `install` itself."""
    shell.image()
    value = execute(shell, Run(Evaluation(definition), quiet=True), TIMEOUT_MS, False, definition).value
    if value is not None and value.class_name.endswith("Builder"):
        install = Run(Evaluation("self install", receiver=value.ref), quiet=True)
        value = execute(shell, install, TIMEOUT_MS, False).value
    if value is None or not value.class_name.endswith((" class", " classTrait")):
        raise usage_error("That is no class definition. Write: Object << #Name slots: { #a }; package: 'P'")
    return value.class_name.split()[0]


def _edited(shell: Shell, action: str, name: str, class_side: bool, selector: str | None) -> Edited:
    stale = [
        Stale(each.session, each.frame.index, each.frame.label, each.frame.stale)
        for each in reversed(shell.running().call(StaleFrames()))
        if selector is None or (each.frame.code.class_name, each.frame.code.selector) == (name, selector)
        if selector is not None or each.frame.stale == "layout"
    ]
    shown = sorted(stale[:_STALE_SHOWN], key=lambda each: (each.session, each.frame))
    return Edited(
        class_name=f"{name} class" if class_side else name,
        selector=selector,
        action=action,
        stale_frames=shown,
        more_stale_frames=len(stale) - len(shown),
        next=f"These frames keep the old code. Try the new: stlive debug rerun {stale[0].session}"
        if stale
        else None,
    )
