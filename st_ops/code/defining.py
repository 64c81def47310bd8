"""Changing code in the image, as a browser would. Each change is drift until it is saved."""

from msgspec import Struct, structs

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import StaleFrame
from pharo_server.wire.messages.editor import Unimplemented
from pharo_server.wire.messages.sync import (
    BuiltShape,
    ClassShape,
    CompileMethod,
    DefineClass,
    Read,
    RemoveClass,
    RemoveMethod,
)
from st_ops.code.browsing import MethodSearch, describe_class, find_methods
from st_ops.code.losses import check_nothing_is_lost
from st_ops.debugging.sessions import stale_frames
from st_ops.errors import ConfirmationRequired, placed
from st_ops.image import Image
from st_ops.running.evaluation import evaluate
from st_ops.running.execution import Ran, RunOptions
from st_ops.text import method_label, some
from st_source.syntax.lexer import PSEUDO_VARIABLES, is_identifier
from st_source.syntax.nodes import Message, walk
from st_source.syntax.parser import parse_method
from st_source.syntax.pragmas import ignored_selectors
from st_sync.model.texts import shape_of, shape_text, slot_name

_MOST_USERS = 5000


class Defined(Struct):
    """`stale` holds the frames that keep the old code, the newest session's first."""

    class_name: str
    class_side: bool
    selector: str | None
    stale: list[StaleFrame]
    protocol: str | None = None
    warnings: list[str] = []


class ClassChange(Struct, kw_only=True):
    """What is None stays as it is."""

    superclass: str | None = None
    package: str | None = None
    slots: list[str] | None = None
    class_slots: list[str] | None = None
    class_variables: list[str] | None = None
    comment: str | None = None


def compile_method(
    image: Image, class_name: str, class_side: bool, source: str, protocol: str | None
) -> Defined:
    image.prepare()
    try:
        compiled = image.call(CompileMethod(class_name, class_side, source, protocol))
    except StliveError as error:
        raise placed(error, source, start=len(source) - len(source.lstrip())) from None
    defined = _defined(image, class_name, class_side, compiled.selector)
    defined.protocol, defined.warnings = compiled.protocol, compiled.warnings + _unimplemented(image, source)
    return defined


def _unimplemented(image: Image, source: str) -> list[str]:
    tree = parse_method(source)
    sent = {node.selector for node in walk(tree) if isinstance(node, Message)} - set(ignored_selectors(tree))
    where = "" if image.runtime == "pharo" else " on the embedded runtime"
    missing = image.call(Unimplemented(sorted(sent))) if sent else []
    return [f"no class implements #{selector}{where}" for selector in missing]


def remove_method(image: Image, class_name: str, class_side: bool, selector: str) -> Defined:
    image.prepare()
    image.call(RemoveMethod(class_name, class_side, selector))
    return _defined(image, class_name, class_side, selector)


def define_class(image: Image, name: str, change: ClassChange, *, confirmed: bool) -> Defined:
    """Create a class, or change one. Its instances keep their values by slot name."""
    _check_names(name, change)
    image.prepare()
    [known] = image.call(Read([name]))
    old = shape_of(known.text) if known.text else None
    if old is None and change.package is None:
        raise StliveError("usage", f"{name} is a new class. Say where it belongs, with --package.")
    shape = _changed(old or ClassShape(name), change)
    if old is not None and not confirmed:
        _check_library_keeps(old, shape, is_in_library=known.in_library)
        _check_variables_stay(old, shape)
        check_nothing_is_lost(image, {name: shape_text(shape)})
    if shape != old or change.comment is not None:
        image.call(DefineClass(shape, change.comment))
    return Defined(name, False, None, [])


def remove_class(image: Image, name: str, *, confirmed: bool) -> Defined:
    """Its methods go with it. Those of other classes that name it stay, and get a warning."""
    image.prepare()
    described = describe_class(image, name)
    name = described.name
    if not confirmed:
        if described.origin == "framework":
            raise ConfirmationRequired(f"{name} is part of the library, in {described.package}.")
        check_nothing_is_lost(image, {name: None})
    found = find_methods(image, MethodSearch("references", name), offset=0, limit=_MOST_USERS).items
    users = [method_label(e.class_name, e.class_side, e.selector) for e in found if e.class_name != name]
    image.call(RemoveClass(name))
    return Defined(
        name, False, None, [], warnings=[f"{name} is still used by {some(users)}"] if users else []
    )


def install_definition(image: Image, source: str, options: RunOptions, *, confirmed: bool) -> str | Ran:
    """Evaluate a fluid class definition and install it. Answers the class's name, or the run that failed."""
    ran = evaluate(image, source, options, keep_session=False)
    if ran.value is not None and ran.value.ref and ran.value.class_name.endswith("Builder"):
        if not confirmed and (shape := image.call(BuiltShape(ran.value.ref))) is not None:
            check_nothing_is_lost(image, {shape.name: shape_text(shape)})
        ran = evaluate(image, "self install", options, receiver=ran.value.ref, keep_session=False)
    if ran.failure is not None:
        return ran
    if ran.value is None or not ran.value.class_name.endswith((" class", " classTrait")):
        raise StliveError(
            "usage", "That is no class definition. Write: Object << #Name slots: { #a }; package: 'P'"
        )
    return ran.value.class_name.split()[0]


def _check_names(name: str, change: ClassChange) -> None:
    if not is_identifier(name):
        raise StliveError("usage", f"{name!r} cannot name a class. Use letters, digits and _.")
    for names in filter(None, (change.slots, change.class_slots, change.class_variables)):
        for each in names:
            if not is_identifier(each):
                raise StliveError("usage", f"{each!r} cannot name a variable. Use letters, digits and _.")
            if each in PSEUDO_VARIABLES or names.count(each) > 1:
                fault = "is a reserved word" if each in PSEUDO_VARIABLES else "is listed twice"
                raise StliveError("usage", f"{each} {fault}. Choose another name for the variable.")


def _changed(old: ClassShape, change: ClassChange) -> ClassShape:
    def variables(had: list[str], wanted: list[str] | None) -> list[str]:
        """A slot that stays keeps its definition, such as `#next => WeakSlot`."""
        definitions = {slot_name(each): each for each in had}
        return had if wanted is None else [definitions.get(each, each) for each in wanted]

    shape = structs.replace(
        old,
        superclass=change.superclass or old.superclass,
        slots=variables(old.slots, change.slots),
        class_slots=variables(old.class_slots, change.class_slots),
        class_variables=variables(old.class_variables, change.class_variables),
    )
    if change.package is not None and change.package != old.package:
        shape.package, shape.tag = change.package, None
    return shape


def _check_library_keeps(old: ClassShape, new: ClassShape, *, is_in_library: bool) -> None:
    if is_in_library and new.package != old.package:
        raise ConfirmationRequired(
            f"The library already has a class {old.name}, in {old.package}. This would move it to "
            f"{new.package}. Choose another name for a class of your own."
        )


def _check_variables_stay(old: ClassShape, new: ClassShape) -> None:
    """Even one that is nil everywhere: who names only the slot to add does not mean to drop the others."""
    pairs = (
        (old.slots, new.slots),
        (old.class_slots, new.class_slots),
        (old.class_variables, new.class_variables),
    )
    if lost := [slot_name(each) for had, has in pairs for each in had if each not in has]:
        raise ConfirmationRequired(
            f"{old.name} would lose {', '.join(lost)}, with the values. List them too."
        )


def _defined(image: Image, name: str, class_side: bool, selector: str) -> Defined:
    stale = [
        each
        for each in reversed(stale_frames(image))
        if (each.frame.code.class_name, each.frame.code.class_side, each.frame.code.selector)
        == (name, class_side, selector)
    ]
    return Defined(name, class_side, selector, stale)
