"""Bytes that the user gave, as text."""

from st_cli.answers.envelope import usage_error
from st_source.encoding import BOM, EncodingError, decode_source


def text_of(data: bytes, origin: str) -> str:
    try:
        return decode_source(data).removeprefix(BOM)
    except EncodingError as error:
        place = f"line {error.line}, column {error.column}"
        raise usage_error(f"{origin} is not UTF-8 ({place}). Convert it first.") from error
