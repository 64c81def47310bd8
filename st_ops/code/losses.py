"""Refusing a change that would drop live data, until the user has confirmed it."""

from collections.abc import Mapping

from pharo_server.wire.messages.sync import Losses
from st_ops.errors import ConfirmationRequired
from st_ops.image import Image

_MOST_NAMED = 5


def check_nothing_is_lost(image: Image, classes: Mapping[str, str | None]) -> None:
    """`classes` holds the definition that each class is to get, or None if it is to go."""
    losses = image.call(Losses(dict(classes))) if classes else {}
    if losses:
        named = [f"{name} has {', '.join(reasons)}" for name, reasons in sorted(losses.items())]
        more = f"; and {len(named) - _MOST_NAMED} more classes" * (len(named) > _MOST_NAMED)
        raise ConfirmationRequired(f"This drops live data for good: {'; '.join(named[:_MOST_NAMED])}{more}.")
