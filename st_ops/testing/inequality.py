"""Why the two sides of a failed `assert:equals:` are not equal, in words and as texts for a diff."""

import unicodedata

from msgspec import Struct

from pharo_server.wire.messages import verdicts
from pharo_server.wire.messages.testing import DescribeInequality
from pharo_server.wire.messages.verdicts import Printed
from st_ops.data import Session
from st_ops.image import Image
from st_ops.text import with_line_feeds


class Difference(Struct, omit_defaults=True):
    """`path` leads there by slots, indexes and keys. A side is None if it has nothing there.

    In strings, `character` is the first that differs, and each side is the part around it.
    """

    text: str
    path: list[str]
    expected: str | None = None
    actual: str | None = None
    character: int | None = None


class Inequality(Struct):
    """`differences` is empty if the two printed values say it all. The listings are for a diff."""

    expected: str
    actual: str
    differences: list[Difference]
    expected_listing: str
    actual_listing: str


def inequality_at(image: Image, session: Session) -> Inequality | None:
    """None unless the session is suspended on such an assertion."""
    if session.state != "suspended" or session.stop is None or session.stop.reason != "assertion":
        return None
    found = image.call(DescribeInequality(session.id))
    return inequality_of(found) if found else None


def inequality_of(found: verdicts.Inequality) -> Inequality:
    expected, actual = with_line_feeds(found.expected.print), with_line_feeds(found.actual.print)
    differences = [
        _difference(each) for each in found.differences if expected == actual or _says_more(each, found)
    ]
    if found.identity_class:
        text = f"{found.identity_class} does not define =, so each instance equals only itself"
        differences.append(Difference(text, []))
    elif not found.differences and not found.cut:
        differences.append(Difference("no slot or element differs, but = does not answer true", []))
    if found.cut:
        differences.append(Difference("... the comparison stopped here", []))
    listings = [
        with_line_feeds(printed if listing is None else listing)
        for printed, listing in ((expected, found.expected_listing), (actual, found.actual_listing))
    ]
    if _look_alike(*listings):
        shown = [_difference(each) for each in found.differences]
        listings[0] += _appendix([(each, each.expected) for each in shown])
        listings[1] += _appendix([(each, each.actual) for each in shown])
    return Inequality(expected, actual, differences, *listings)


def lines_of(expected: str | None, actual: str | None, differences: list[Difference]) -> list[str]:
    """For a text that is read by people."""
    if expected is None or actual is None:
        return []
    return [
        f"expected: {_visible(expected)}",
        f"actual:   {_visible(actual)}",
        *(each.text for each in differences),
    ]


def _says_more(difference: verdicts.Difference, whole: verdicts.Inequality) -> bool:
    is_whole = (difference.expected, difference.actual) == (whole.expected, whole.actual)
    return bool(difference.path or difference.character) or not is_whole


def _difference(found: verdicts.Difference) -> Difference:
    expected, actual = _told_apart(found.expected, found.actual)
    if expected is None:
        text = f"unexpected {actual}"
    elif actual is None:
        text = f"missing {expected}"
    elif expected == actual:
        text = f"both print as {actual}, but = does not answer true"
    else:
        text = f"expected {expected}, got {actual}"
    where = _place(found.path, found.character)
    return Difference(f"at {where}: {text}" if where else text, found.path, expected, actual, found.character)


def _told_apart(expected: Printed | None, actual: Printed | None) -> tuple[str | None, str | None]:
    """Two values that would look the same get their classes, or their code points."""
    if expected is None or actual is None:
        return _visible(expected.print) if expected else None, _visible(actual.print) if actual else None
    left, right = _visible(expected.print), _visible(actual.print)
    if left != right and _look_alike(left, right):
        return _escaped(expected.print), _escaped(actual.print)
    if left == right and expected.class_name != actual.class_name:
        return f"{left} ({expected.class_name})", f"{right} ({actual.class_name})"
    return left, right


def _appendix(sides: list[tuple[Difference, str | None]]) -> str:
    return "".join(
        f"\n{_place(difference.path, difference.character) or 'value'}: {side}"
        for difference, side in sides
        if side is not None
    )


def _place(path: list[str], character: int | None) -> str:
    return ", ".join(filter(None, [_visible(".".join(path)), f"character {character}" if character else ""]))


def _look_alike(left: str, right: str) -> bool:
    return unicodedata.normalize("NFKC", left) == unicodedata.normalize("NFKC", right)


def _visible(text: str) -> str:
    """On one line, with escapes for line ends, tabs and other characters that do not show."""
    return "".join(each if each.isprintable() else _escaped(each) for each in text)


def _escaped(text: str) -> str:
    return text.encode("unicode_escape").decode()
