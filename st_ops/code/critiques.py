"""What Renraku, Pharo's linter, says of a method."""

from pharo_server.wire.messages.editor import Critique, Critiques
from st_ops.image import Image
from st_source.tonel.reader import TonelMethod

__all__ = ["ENGINE", "Critique", "critiques_of"]

ENGINE = "ReCriticEngine"
"""An image without this class has no Renraku."""

# The checks of st_analysis say the same, without an image and at the exact place.
_REPEATED_RULES = frozenset(
    {"ReSentNotImplementedRule", "ReUndeclaredVariableRule", "ReTemporaryNeitherReadNorWrittenRule"}
)


def critiques_of(image: Image, method: TonelMethod) -> list[Critique] | None:
    """In the order of their places. None unless the image has the method with this very source."""
    found = image.call(Critiques(method.class_name, method.is_class_side, method.selector, method.source))
    if found is None:
        return None
    kept = (each for each in found if each.rule and each.rule not in _REPEATED_RULES)
    return sorted(kept, key=lambda each: (each.start or 0, each.title))
