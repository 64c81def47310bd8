"""Scopes and variables. A collection shows its elements, then its raw slots. Own views come last."""

from msgspec.structs import asdict

from st_dap.adapter import Adapter
from st_dap.ids import number_of
from st_dap.protocol import Count, Dap, OfFrame
from st_dap.routing import handles
from st_ops import objects, views
from st_ops.data import Value
from st_ops.debugging import sessions
from st_ops.image import Image
from st_ops.text import with_line_feeds

BUCKET = 100


class Scope(Dap):
    name: str
    variables_reference: int
    expensive: bool
    presentation_hint: str | None = None


class ScopesBody(Dap):
    scopes: list[Scope]


class Variables(Dap):
    variables_reference: int
    filter: str | None = None
    start: Count = 0
    count: Count = 0


class Hint(Dap):
    kind: str | None = None
    attributes: list[str] = []
    visibility: str | None = None


class Expandable(Dap, kw_only=True):
    variables_reference: int
    type: str | None = None
    named_variables: int | None = None
    indexed_variables: int | None = None


class Variable(Expandable):
    name: str
    value: str
    evaluate_name: str | None = None
    presentation_hint: Hint | None = None


class VariablesBody(Dap):
    variables: list[Variable]


@handles("scopes", OfFrame)
def scopes(adapter: Adapter, frame: OfFrame) -> Dap:
    refs = sessions.scopes(adapter.debuggee.image, adapter.debuggee.ref(frame.frame_id))
    return ScopesBody(
        [
            Scope("Locals", number_of(refs.locals), False, "locals"),
            Scope("Receiver", number_of(refs.receiver), False),
        ]
    )


@handles("variables", Variables)
def variables(adapter: Adapter, page: Variables) -> Dap:
    debuggee = adapter.debuggee
    ref = debuggee.ref(page.variables_reference)
    wants_items = page.filter != "named"
    is_paged = page.count > 0
    found = objects.parts(
        debuggee.image,
        ref,
        named=page.filter != "indexed",
        offset=page.start,
        limit=(page.count or BUCKET) if wants_items else 0,
        unless_over=None if is_paged or page.start else BUCKET,
    )
    items = [_variable(part) for part in found.items]
    if wants_items and not items and not is_paged and not page.start and (found.total or 0) > BUCKET:
        items = _buckets(debuggee.image, ref, found.total or 0)
    named = [_variable(part, is_raw=found.total is not None and found.kind is None) for part in found.named]
    named += _views(debuggee.image, ref, found) if page.filter != "indexed" else []
    if page.filter == "named" or found.total is None:
        named = named[page.start :][: page.count or None]
    elif is_paged:  # One page of the whole list, in which the slots follow the elements.
        named = named[max(page.start - found.total, 0) :][: page.count - len(items)]
    return VariablesBody(items + named)


def text_of(value: Value) -> str:
    return with_line_feeds(value.print)


def expansion(value: Value) -> Expandable:
    """A string that is shown whole has nothing more to open."""
    has_parts = (value.slots or value.size) and (value.cut or not objects.is_text(value))
    if value.ref is None or not has_parts:
        return Expandable(variables_reference=0, type=value.class_name)
    return Expandable(
        variables_reference=number_of(value.ref),
        type=value.class_name,
        named_variables=value.slots,
        indexed_variables=_pageable(value.size),
    )


def _pageable(count: int | None) -> int | None:
    """DAP's counts have 32 bits. Without one, a client gets buckets."""
    return count if count is not None and count < 2**31 else None


def _variable(part: objects.Part, is_raw: bool = False) -> Variable:
    hint = None
    if is_raw or not part.writable:
        hint = Hint(
            attributes=[] if part.writable else ["readOnly"], visibility="internal" if is_raw else None
        )
    opening = expansion(part.value)
    if part.value.class_name == "picture" and part.value.ref is not None:
        opening.variables_reference = number_of(part.value.ref)
    return Variable(part.name, views.shown_text(part), part.expression, hint, **asdict(opening))


def _views(image: Image, ref: str, found: objects.PartsPage) -> list[Variable]:
    """They run the object's code, so they are built only when their row is opened. A picture is a file."""
    hint = Hint("virtual", ["readOnly"])
    if found.kind == "picture":
        return [Variable("file", views.save_picture(image, ref).path, None, hint, variables_reference=0)]
    if found.views is None:
        return []
    return [Variable("(views)", "", None, hint, variables_reference=number_of(found.views))]


def _buckets(image: Image, ref: str, total: int) -> list[Variable]:
    length = BUCKET
    while total > length * BUCKET:
        length *= BUCKET
    return [
        Variable(
            name=f"[{each.offset + 1}..{each.offset + each.count}]",
            value="",
            presentation_hint=Hint("virtual", ["readOnly"]),
            variables_reference=number_of(each.ref),
            indexed_variables=_pageable(each.count),
        )
        for each in objects.slices(image, ref, total, length)
    ]
