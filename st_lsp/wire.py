"""Parts of the answers that are long or frequent. They take a fraction of the time of lsprotocol's types
to make and to encode, and `Protocol` sends them as they are. They cannot stand inside one of those types.
"""

import json

import msgspec
from lsprotocol import types
from msgspec import Raw, Struct


class Position(Struct, gc=False):
    line: int
    character: int


class Range(Struct, gc=False):
    start: Position
    end: Position


class Location(Struct, gc=False):
    uri: str
    range: Range


class HierarchyItem(Struct, gc=False, rename="camel", omit_defaults=True):
    """Of the call hierarchy or the type hierarchy."""

    name: str
    kind: types.SymbolKind
    uri: str
    range: Range
    selection_range: Range
    detail: str = ""


class EncodedEdit(types.WorkspaceEdit):
    """The exception: it may stand wherever a `WorkspaceEdit` does. Only its `json` is filled in."""

    def __init__(self, edit: object) -> None:
        super().__init__()
        self.json = Raw(encode(edit))

    def __repr__(self) -> str:
        return f"EncodedEdit({bytes(self.json)!r})"


def encode(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # a client's text may hold half a surrogate pair, which only an escape can say
        return json.dumps(msgspec.to_builtins(value, enc_hook=lambda raw: json.loads(bytes(raw)))).encode()
