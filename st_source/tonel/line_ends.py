"""Replacing a part of a file whose line ends may be mixed."""

import re
from collections import Counter
from difflib import SequenceMatcher

from st_source.positions import line_end_of

_LINE_END = re.compile(r"(\r\n|\r|\n)")


def splice(text: str, start: int, end: int, new: str) -> str:
    """A line that stays keeps its end, and a new one gets the end that is commonest in what it replaces."""
    old_parts, new_lines = _LINE_END.split(text[start:end]), _LINE_END.split(new)[::2]
    old_lines, old_ends = old_parts[::2], old_parts[1::2]
    usual = Counter(old_ends).most_common(1)[0][0] if old_ends else line_end_of(text, start)
    ends = [usual] * (len(new_lines) - 1)
    if len(set(old_ends)) > 1:
        for old_at, new_at, size in SequenceMatcher(
            None, old_lines[:-1], new_lines[:-1]
        ).get_matching_blocks():
            ends[new_at : new_at + size] = old_ends[old_at : old_at + size]
        for index in range(1, len(ends)):
            if (ends[index - 1], new_lines[index], ends[index]) == ("\r", "", "\n"):
                ends[index] = "\r"  # else the two would read as one CRLF
    return text[:start] + "".join(map(str.__add__, new_lines, [*ends, ""])) + text[end:]
