"""Number literals: radix, fraction, exponent and scale."""

import math
import re
from fractions import Fraction
from functools import cache

from st_source.syntax.nodes import Scaled

MAX_EXPONENT = 10_000  # as in Pharo
MAX_DIGITS = 100_000

_RADIX = re.compile(r"(-?)(?:([0-9]{1,9})r(-?))?")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"

Number = int | float | Scaled


class NumberError(ValueError):
    def __init__(self, message: str, end: int) -> None:
        super().__init__(message)
        self.end = end


@cache
def _number_in(radix: int) -> re.Pattern[str]:
    digits = f"[{_DIGITS[:radix]}{_DIGITS[10:radix].upper()}]++"
    return re.compile(rf"({digits})(?:\.({digits}))?(?:[edq](-?[0-9]++)|s([0-9]++|(?![^\W\d_])))?")


def read_number(text: str, start: int, limit: int) -> tuple[Number, int]:
    """The value and the end of the literal at `start`, where a digit stands, or a minus and a digit."""
    prefix = _RADIX.match(text, start, limit)
    assert prefix
    radix = int(prefix[2] or 10)
    if not 2 <= radix <= 36:
        raise NumberError(f"A radix must be between 2 and 36, not {radix}", prefix.end())
    found = _number_in(radix).match(text, prefix.end(), limit)
    if not found:
        raise NumberError(f"Expected a digit in base {radix} after '{prefix[0]}'", prefix.end())
    whole, decimals, exponent, scale = found.groups()
    end = found.end()
    if end - start > MAX_DIGITS:
        raise NumberError(f"A number literal can have at most {MAX_DIGITS:,} digits", end)
    if abs(_integer(exponent or scale or "0", 10)) > MAX_EXPONENT:
        raise NumberError(f"An exponent or scale can be at most {MAX_EXPONENT:,}", end)

    sign = -1 if bool(prefix[1]) != bool(prefix[3]) else 1
    decimals = decimals or ""
    exact = _integer(whole + decimals, radix) * Fraction(radix) ** (int(exponent or 0) - len(decimals))
    if scale is not None:
        return Scaled(sign * exact, int(scale or len(decimals))), end
    if not decimals and exact.denominator == 1:
        return sign * exact.numerator, end
    try:
        return sign * float(exact), end
    except OverflowError:
        return sign * math.inf, end


def _integer(digits: str, radix: int) -> int:
    """Like `int`, which by default refuses more than 4,300 digits."""
    if len(digits) <= 4000:
        return int(digits, radix)
    if digits[0] == "-":
        return -_integer(digits[1:], radix)
    half = len(digits) // 2
    shift: int = radix ** (len(digits) - half)
    return _integer(digits[:half], radix) * shift + _integer(digits[half:], radix)
