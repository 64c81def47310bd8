"""Writing the method that a session did not find."""

from collections import Counter

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import MissingMethod, NotUnderstood
from st_ops.debugging.sessions import describe
from st_ops.image import Image
from st_source.syntax.lexer import selector_parts
from st_sync.locating.locations import Location
from st_sync.saving.editing import add_method

_FAMILIES = ("Integer", "Float", "String", "Symbol", "Block")


class Stub(Struct):
    class_name: str
    selector: str
    body: Location


def stub_missing_method(image: Image, session: str) -> Stub:
    """Write it to its class's file, and load it."""
    missing, stop = image.call(MissingMethod(session)), describe(image, session).stop
    if missing is None or stop is None:
        raise StliveError("not_found", f"{session} did not stop on a message that was not understood.")
    if missing.selector in missing.understood:
        raise StliveError("exists", f"{missing.class_name} understands #{missing.selector} by now. Continue.")
    # A method for a library class becomes an extension in the package of the code that sent the message.
    package = stop.first_application_frame.code.package if stop.first_application_frame else None
    source = f"{_pattern(missing)}\r\r\t^ self shouldBeImplemented"
    body = add_method(
        image.project, missing.class_name, missing.class_side, source, "as yet unclassified", package
    )
    image.sync()
    return Stub(missing.class_name, missing.selector, body)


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
