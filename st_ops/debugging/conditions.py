"""A breakpoint's condition, hit count and log message, as users write them."""

import re
from typing import cast

from msgspec.structs import replace

from pharo_server.errors import StliveError
from pharo_server.wire.messages.breakpoints import BreakpointSpec, HitTest
from st_source.positions import to_cr
from st_source.syntax.parser import parse_script

_HIT_COUNT = re.compile(r"\s*(>=|<=|==|=|>|<|%)?\s*([1-9][0-9]{0,15}|0)\s*")
_INTERPOLATION = re.compile(r"\{((?:[^{}]|\{[^{}]*\})*)\}")


def with_conditions(spec: BreakpointSpec, *, condition: str, hit: str, log: str) -> BreakpointSpec:
    """An empty text means none."""
    if condition.strip():
        spec = replace(spec, condition=_checked_code(condition, "condition"))
    if hit.strip():
        found = _HIT_COUNT.fullmatch(hit)
        if found is None or (found[1], found[2]) == ("%", "0"):
            raise StliveError("bad_request", "Give the hit count as 3, > 3, >= 3, < 3, <= 3 or % 3.")
        test = cast(HitTest, (found[1] or "=").replace("==", "="))
        spec = replace(spec, hit_test=test, hit_count=int(found[2]))
    if log:
        parts = _INTERPOLATION.split(log)
        parts[1::2] = [_checked_code(each, "log message") for each in parts[1::2]]
        spec = replace(spec, log=parts)
    return spec


def hit_text(spec: BreakpointSpec) -> str | None:
    return f"{spec.hit_test} {spec.hit_count}" if spec.hit_test else None


def log_text(spec: BreakpointSpec) -> str | None:
    if spec.log is None:
        return None
    return "".join(f"{{{each}}}" if index % 2 else each for index, each in enumerate(spec.log))


def _checked_code(source: str, role: str) -> str:
    """The image compiles it only when it is first needed."""
    if errors := parse_script(source).errors:
        raise StliveError("compile_error", f"The {role} has a syntax error: {errors[0].message}")
    return to_cr(source)
