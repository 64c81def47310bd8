"""Writing the method that a session did not find."""

from collections import Counter
from itertools import pairwise

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.browse import DescribeMethod, Implementors
from pharo_server.wire.messages.debugger import MissingMethod, NotUnderstood
from st_ops import objects
from st_ops.debugging.sessions import describe, frames, scopes
from st_ops.image import Image
from st_source.syntax.lexer import selector_parts
from st_source.tonel.protocols import protocol_for_stub
from st_source.tonel.writer import split_method
from st_sync.locating.locations import Location
from st_sync.saving.editing import add_method

_FAMILIES = ("Integer", "Float", "String", "Symbol", "Block")
_SIGNAL_DEPTH = 8


class Stub(Struct):
    class_name: str
    selector: str
    body: Location


class _Wanted(Struct):
    class_name: str
    class_side: bool
    selector: str
    pattern: str
    overridden_protocol: str | None = None


def stub_missing_method(image: Image, session: str) -> Stub:
    """Write it to its class's file, and load it. It was not understood, or a superclass left it abstract."""
    stop = describe(image, session).stop
    is_abstract = stop is not None and stop.type == "SubclassResponsibility"
    wanted = _override(image, session) if is_abstract else _not_understood(image, session)
    if wanted is None or stop is None:
        raise StliveError(
            "not_found",
            f"{session} did not stop on a message that was not understood, or an abstract method.",
        )
    # A method for a library class becomes an extension in the package of the code that sent the message.
    package = stop.first_application_frame.code.package if stop.first_application_frame else None
    namesakes = image.call(Implementors(wanted.selector, only_application=True)).items
    protocol = protocol_for_stub(wanted.overridden_protocol, (each.protocol for each in namesakes))
    source = f"{wanted.pattern}\r\r\t^ self shouldBeImplemented"
    body = add_method(image.project, wanted.class_name, wanted.class_side, source, protocol, package)
    image.sync()
    return Stub(wanted.class_name, wanted.selector, body)


def _not_understood(image: Image, session: str) -> _Wanted | None:
    missing = image.call(MissingMethod(session))
    if missing is None:
        return None
    if missing.selector in missing.understood:
        raise StliveError("exists", f"{missing.class_name} understands #{missing.selector} by now. Continue.")
    return _Wanted(missing.class_name, missing.class_side, missing.selector, _pattern(missing))


def _override(image: Image, session: str) -> _Wanted | None:
    top = frames(image, session, 0, _SIGNAL_DEPTH).frames
    sender = next((b for a, b in pairwise(top) if a.code.selector == "subclassResponsibility"), None)
    if sender is None or (selector := sender.code.selector) is None:
        return None
    receiver = objects.describe(image, scopes(image, sender.ref).receiver, print_limit=1)
    class_name, _, side = receiver.class_name.partition(" ")
    abstract = image.call(DescribeMethod(class_name, bool(side), selector))
    if abstract.class_name == class_name:
        raise StliveError(
            "exists", f"{receiver.class_name} has its own #{selector}. Edit that, or use a subclass."
        )
    pattern, _ = split_method(sender.code.source)
    return _Wanted(class_name, bool(side), selector, pattern, abstract.protocol)


def _pattern(missing: NotUnderstood) -> str:
    if not missing.argument_classes:
        return missing.selector
    seen: Counter[str] = Counter()
    words = []
    for keyword, class_name in zip(selector_parts(missing.selector), missing.argument_classes, strict=True):
        name = _argument_name(class_name)
        seen[name] += 1
        words += [keyword, name + (str(seen[name]) if seen[name] > 1 else "")]
    return " ".join(words)


def _argument_name(class_name: str) -> str:
    kind = {"True": "Boolean", "False": "Boolean", "UndefinedObject": "Object"}.get(class_name, class_name)
    kind = "Class" if " " in kind else next((family for family in _FAMILIES if family in kind), kind)
    return ("an" if kind[0] in "AEIOU" else "a") + kind
