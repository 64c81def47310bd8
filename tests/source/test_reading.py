"""From a file's bytes to its text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from st_source.encoding import EncodingError, SourceError, decode_source
from st_source.files.reading import MAX_FILE_BYTES, read_source
from st_source.positions import UTF32, LineIndex

TEXT = "Class { #name : 'A', #superclass : 'Object' }\r\nA >> a [\r\t^ 'café' ]"


@pytest.mark.parametrize(
    ("data", "place"),
    [
        (TEXT.encode("latin-1"), "line 3, column 8 has the byte 0xE9"),
        (b"\xff\xfe" + TEXT.encode("utf-16-le"), "line 1, column 1 has the byte 0xFF"),
        (b"\xfe\xff" + TEXT.encode("utf-16-be"), "line 1, column 1 has the byte 0xFE"),
        ("é".encode("utf-16-le"), "line 1, column 1 has the byte 0xE9"),
        ("\ufeff😀é".encode() + b"\xc3", "line 1, column 3 has the byte 0xC3"),
    ],
)
def test_what_is_not_utf8_is_refused_with_the_place(data, place):
    with pytest.raises(EncodingError, match=f"not UTF-8 text: {place}. Save it as UTF-8"):
        decode_source(data)


def test_a_literal_may_hold_a_nul():
    assert decode_source(b"^ '\0'") == "^ '\0'"


@settings(derandomize=True, database=None)
@given(st.text("a\r\n\f\u2028é😀"), st.sampled_from(["", "\ufeff"]))
def test_the_place_is_counted_as_every_other(text, mark):
    with pytest.raises(EncodingError) as raised:
        decode_source((mark + text).encode() + b"\xff rest")
    line, column = LineIndex(mark + text).position(len(mark + text), UTF32)
    assert (raised.value.line, raised.value.column) == (line + 1, column + 1)


def test_the_size_is_limited(tmp_path):
    path = tmp_path / "Large.class.st"
    path.write_bytes(b" " * MAX_FILE_BYTES)
    assert len(read_source(path)) == MAX_FILE_BYTES
    path.write_bytes(b" " * (MAX_FILE_BYTES + 1))
    with pytest.raises(SourceError, match="larger than 16 MB"):
        read_source(path)
