"""One finding of the doctor's."""

from typing import Literal

from msgspec import Struct


class Check(Struct):
    name: str
    status: Literal["ok", "warning", "problem"]
    message: str
