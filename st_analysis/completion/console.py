"""Orders what an image offers for a word in its console, as completion in a file would."""

from st_analysis.completion.proposals import Proposer
from st_analysis.index.names import best
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document
from st_analysis.usage.observed import behavior_named

_PATH = "console:"


def order_selectors(
    codebase: Codebase, text: str, offered: list[str], receiver: str | None, receiver_class: str | None
) -> list[str]:
    """`text` ends at the cursor.

    If the `receiver` is a variable with a value, it understands just the `offered`.
    """
    codebase.library.playground = {receiver: receiver_class} if receiver and receiver_class else {}
    is_self = receiver == "self" and receiver_class
    proposer = Proposer(
        codebase, Document(_PATH, text), len(text), behavior_named(receiver_class or "") if is_self else None
    )
    ranked = [
        each.name for each in proposer.proposals() if each.kind == "message" and not each.typed_keywords
    ]
    first = [e for e in ranked if (e in offered if receiver_class else e.startswith(proposer.typed))]
    return list(dict.fromkeys(first + offered))


def order_globals(codebase: Codebase, prefix: str, offered: list[str]) -> list[str]:
    """The project's classes first."""
    own = best(prefix, (each for each in codebase.index.classes if each.startswith(prefix)), len(offered))
    return list(dict.fromkeys(own + offered))
