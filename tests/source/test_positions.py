import re

from hypothesis import given, settings
from hypothesis import strategies as st

from st_source.positions import (
    UTF8,
    UTF16,
    UTF32,
    LineIndex,
    LineTable,
    file_offset,
    file_span,
    image_position,
    to_cr,
)

texts = st.builds(
    str.__add__, st.sampled_from(["", "\ufeff"]), st.text(alphabet="a \t\r\n\f\x85é€😀\u2028", max_size=20)
)
encodings = st.sampled_from([UTF8, UTF16, UTF32])
seeded = settings(derandomize=True, deadline=None, database=None)


def cursor_offsets(text):
    """Everywhere but before a byte order mark and inside a CRLF."""
    return [n for n in range(text.startswith("\ufeff"), len(text) + 1) if text[n - 1 : n + 1] != "\r\n"]


@seeded
@given(texts, encodings)
def test_positions_count_code_units_and_come_back(text, encoding):
    codec, unit = {UTF8: ("utf-8", 1), UTF16: ("utf-16-le", 2), UTF32: ("utf-32-le", 4)}[encoding]
    lines, table = LineIndex(text), LineTable.of(text)
    for offset in cursor_offsets(text):
        before = re.split(r"\r\n|\r|\n", text[:offset].removeprefix("\ufeff"))
        position = (len(before) - 1, len(before[-1].encode(codec)) // unit)
        assert lines.position(offset, encoding) == position
        assert table.positions((offset, offset), encoding) == position * 2
        assert lines.offset(*position, encoding) == offset


@seeded
@given(texts, encodings, st.integers(-1, 9), st.integers(-1, 40))
def test_any_position_gives_a_valid_offset(text, encoding, line, column):
    assert LineIndex(text).offset(line, column, encoding) in cursor_offsets(text)


@seeded
@given(texts, texts, texts)
def test_image_positions(first, gap, second):
    text = f"<{first}>{gap}<{second}>"
    pieces = [(0, len(first) + 2), (len(text) - len(second) - 2, len(text))]
    source = to_cr(f"<{first}><{second}>")
    for position, character in enumerate(source, 1):
        assert to_cr(text[slice(*file_span(text, pieces, position, position))]) == character
        assert image_position(text, pieces, file_offset(text, pieces, position)) == position
    assert file_offset(text, pieces, len(source) + 1) == len(text)
