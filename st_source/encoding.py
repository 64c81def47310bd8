"""Bytes of a source file to text."""

import codecs

MAX_FILE_BYTES = 16 * 1024 * 1024  # Pharo's largest file has 816 KB

BOM = "\ufeff"

_OTHER_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)


class SourceError(ValueError):
    """Source that cannot be read at all. The message is for the user."""


def decode_source(data: bytes) -> str:
    """Decode UTF-8, keeping the BOM and the line ends, so that encoding the text gives `data` again."""
    if len(data) > MAX_FILE_BYTES:
        raise SourceError(
            f"The file is larger than {MAX_FILE_BYTES >> 20} MB. Split it into smaller classes."
        )
    for mark, name in _OTHER_MARKS:
        if data.startswith(mark):
            raise SourceError(f"The file is encoded as {name}. Save it as UTF-8.")
    if b"\0" in data[:4]:
        raise SourceError("The file is binary, or encoded as UTF-16 or UTF-32. Save it as UTF-8.")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = len((data[: error.start] + b".").splitlines())
        raise SourceError(
            f"The file is not UTF-8: line {line} has the byte 0x{data[error.start]:02X}, "
            "as Latin-1 or Windows-1252 would write it. Save it as UTF-8."
        ) from None
