"""What a misspelt selector was meant to be."""

import difflib
from collections.abc import Iterable

from st_source.syntax.lexer import arity


def close_selectors(selector: str, known: Iterable[str]) -> list[str]:
    """The closest, and those nearly as close. A missing colon counts too, so arity only breaks ties."""

    def likeness(other: str) -> float:
        ratio = difflib.SequenceMatcher(None, selector.lower(), other.lower()).ratio()
        return ratio - 0.05 * (arity(other) != arity(selector))

    ranked = sorted(((likeness(each), each) for each in known), reverse=True)[:3]
    return [each for score, each in ranked if score >= max(0.65, ranked[0][0] - 0.1)]
