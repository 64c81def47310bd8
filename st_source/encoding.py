"""Bytes of a source file to text."""

BOM = "\ufeff"


class SourceError(ValueError):
    """Source that cannot be read at all. The message is for the user."""

    text_before = ""
    """The text up to the fault, from which a caller gets the place in its own units."""


class EncodingError(SourceError):
    """`line` and `column` count from 1, and the column counts characters."""

    def __init__(self, data: bytes, index: int) -> None:
        self.text_before = data[:index].decode()
        lines = (data[:index] + b".").splitlines()  # the "." stands for the faulty byte
        self.line, self.column = len(lines), len(lines[-1].decode("utf-8-sig"))
        super().__init__(
            f"The file is not UTF-8 text: line {self.line}, column {self.column} has the byte "
            f"0x{data[index]:02X}. Save it as UTF-8."
        )


def decode_source(data: bytes) -> str:
    """Decode UTF-8, keeping the BOM and the line ends, so that encoding the text gives `data` again."""
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise EncodingError(data, error.start) from None
