"""Arithmetic on integers and floats, and reading and printing them."""

import math
import operator
import os
import re
from collections.abc import Callable

from st_embedded.objects import Obj, String, Value, class_named
from st_embedded.primitives.registry import FAIL, primitive

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def _define(name: str, operation: Callable[[Value, Value], Value], *kinds: type) -> None:
    primitive(name)(lambda a, b: operation(a, b) if type(b) in kinds and type(a) in kinds else FAIL)


def _ratio(numerator: int, denominator: int) -> Value:
    if numerator % denominator == 0:
        return numerator // denominator
    divisor = math.gcd(numerator, denominator) * (1 if denominator > 0 else -1)
    return Obj(class_named("Fraction"), [numerator // divisor, denominator // divisor])


_define("Number.add", operator.add, int, float)
_define("Number.subtract", operator.sub, int, float)
_define("Number.multiply", operator.mul, int, float)
_define("Number.less", operator.lt, int, float)
_define("Number.lessOrEqual", operator.le, int, float)
_define("Number.greater", operator.gt, int, float)
_define("Number.greaterOrEqual", operator.ge, int, float)
_define("Number.equal", operator.eq, int, float)
_define("Float.divide", operator.truediv, int, float)
_define("Float.arcTan", math.atan2, float)
_define("Integer.divide", _ratio, int)
_define("Integer.floorDivide", operator.floordiv, int)
_define("Integer.modulo", operator.mod, int)
_define("Integer.gcd", math.gcd, int)
_define("Integer.and", operator.and_, int)
_define("Integer.or", operator.or_, int)
_define("Integer.xor", operator.xor, int)
_define("Integer.shift", lambda bits, count: bits << count if count >= 0 else bits >> -count, int)
_define("Integer.power", lambda base, power: base**power if power >= 0 else FAIL, int)
primitive("Integer.powerModulo")(lambda base, power, modulus: pow(base, power, modulus))
primitive("Integer.squareRoot")(lambda number: math.isqrt(number))
primitive("Integer.ln")(lambda number: math.log(number))  # also beyond the range of floats
primitive("Integer.asFloat")(lambda number: float(number))
primitive("Float.truncated")(lambda number: int(number))
primitive("Float.asFraction")(lambda number: _ratio(*number.as_integer_ratio()))
primitive("Fraction.asFloat")(lambda fraction: fraction.slots[0] / fraction.slots[1])
primitive("Random.bytes")(lambda _, count: bytearray(os.urandom(count)))


@primitive("Integer.hashMultiply")
def hash_multiply(number: int) -> int:
    return number * 1664525 & 0xFFFFFFF


@primitive("Float.function")
def apply_function(number: float, name: String) -> Value:
    if number == 0 and name.text == "log":
        return -math.inf
    try:
        return getattr(math, name.text)(number)
    except OverflowError:
        return math.inf


@primitive("Integer.print")
def print_integer(number: int, base: Value) -> Value:
    if base == 10:
        return String(str(number))
    if not 2 <= base <= len(_DIGITS):
        return FAIL
    digits = []
    rest = abs(number)
    while rest:
        rest, digit = divmod(rest, base)
        digits.append(_DIGITS[digit])
    return String("-" * (number < 0) + ("".join(reversed(digits)) or "0"))


@primitive("Float.print")
def print_float(number: float) -> String:
    if math.isnan(number):
        return String("Float nan")
    if math.isinf(number):
        return String("Float infinity" if number > 0 else "Float infinity negated")
    mantissa, _, exponent = repr(number).partition("e")
    if not exponent and abs(number) >= 1e6:  # Python keeps to plain digits up to 1e16
        whole, _, decimals = mantissa.lstrip("-").partition(".")
        mantissa = f"{'-' * (number < 0)}{whole[0]}.{(whole[1:] + decimals).rstrip('0') or '0'}"
        exponent = str(len(whole) - 1)
    if "." not in mantissa:
        mantissa += ".0"
    return String(f"{mantissa}e{int(exponent)}" if exponent else mantissa)


@primitive("Integer.scan")
def scan_integer(_: Value, string: String, base: Value) -> Value:
    found = re.match(f"-?[{_DIGITS[:base]}]+", string.text, re.IGNORECASE | re.ASCII)
    return found and [found.end(), int(found[0], base), 1, None]


@primitive("Number.scan")
def scan_number(_: Value, string: String) -> Value:
    """The characters used, a numerator, a denominator and a scale; or nil when no number starts the text."""
    if radix := re.match(r"(-?)([0-9]+)r", string.text):
        found = scan_integer(None, String(string.text[radix.end() :]), int(radix[2]))
        return found and [radix.end() + found[0], -found[1] if radix[1] else found[1], 1, None]
    found = re.match(r"(-?[0-9]+)(?:\.([0-9]+))?(?:e(-?[0-9]+)|s([0-9]*))?", string.text)
    if not found:
        return None
    whole, decimals, exponent, scale = found.groups()
    if scale is not None:
        places = len(decimals or "")
        return [found.end(), int(whole + (decimals or "")), 10**places, int(scale or places)]
    if decimals or int(exponent or 0) < 0:
        return [found.end(), float(found[0]), 1, None]
    return [found.end(), int(whole) * 10 ** int(exponent or 0), 1, None]
