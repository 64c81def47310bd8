"""Descriptions, in the format that the editor can show."""

from collections.abc import Sequence

from lsprotocol import types

from st_analysis.completion.describing import Description


def new_description(formats: Sequence[str] | None) -> Description:
    return Description(is_markdown=types.MarkupKind.Markdown in (formats or ()))


def markup_of(description: Description) -> types.MarkupContent:
    kind = types.MarkupKind.Markdown if description.is_markdown else types.MarkupKind.PlainText
    return types.MarkupContent(kind, description.text())
