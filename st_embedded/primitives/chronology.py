"""The clock and the Gregorian calendar. A day is given by its distance from 1970-01-01."""

import re
import time
from datetime import date

from st_embedded.objects import String, Value
from st_embedded.primitives.registry import primitive

_DAY_ZERO = date(1970, 1, 1).toordinal()
_MICROSECONDS_FROM_1901_TO_1970 = (_DAY_ZERO - date(1901, 1, 1).toordinal()) * 86_400_000_000
_MOMENT = (
    r"(\d+)[-/](\d+)[-/](\d+)"
    r"(?:[T ](\d+):(\d+)(?::(\d+)(?:\.(\d+))?)?)?"
    r" ?(?:(Z)|([-+])(\d\d?):?(\d\d)?)?"
)

primitive("Clock.microseconds")(lambda _: time.time_ns() // 1000 + _MICROSECONDS_FROM_1901_TO_1970)
primitive("Clock.localOffset")(lambda _: time.localtime().tm_gmtoff)
primitive("Calendar.days")(lambda _, year, month, day: date(year, month, day).toordinal() - _DAY_ZERO)


@primitive("Calendar.date")
def civil_date(_: Value, days: Value) -> Value:
    found = date.fromordinal(days + _DAY_ZERO)
    return [found.year, found.month, found.day]


@primitive("Calendar.parse")
def parse(_: Value, string: String) -> Value:
    """Year, month, day, hour, minute, second, nanosecond, and the offset in minutes or nil."""
    found = re.fullmatch(_MOMENT, string.text.strip())
    if not found:
        return None
    *fields, decimals, utc, sign, hours, minutes = found.groups("")
    offset = int(sign + "1") * (int(hours or 0) * 60 + int(minutes or 0)) if utc or sign else None
    return [*(int(each or 0) for each in fields), int(decimals[:9].ljust(9, "0")), offset]
