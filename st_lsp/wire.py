"""Parts of the answers that are long or frequent. They take a fraction of the time of lsprotocol's types
to make and to encode, and `Protocol` sends them as they are. They cannot stand inside one of those types.
"""

from msgspec import Struct


class Position(Struct, gc=False):
    line: int
    character: int


class Range(Struct, gc=False):
    start: Position
    end: Position


class Location(Struct, gc=False):
    uri: str
    range: Range
