"""Orders what an image offers for a word in its console, as completion in a file would."""

from st_analysis.completion.proposals import Proposer
from st_analysis.index.names import best
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document
from st_analysis.usage.observed import behavior_named
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Variable

_PATH = "console:"


class ConsoleWord:
    """The one at the end of a console's text."""

    def __init__(self, codebase: Codebase, text: str) -> None:
        self._codebase, self._document = codebase, Document(_PATH, text)
        proposer = Proposer(codebase, self._document, len(text))
        self._places = places = proposer.places()
        self.prefix = proposer.typed
        self.is_selector = bool(places) or text[: proposer.start].endswith("#")
        free = places[0].code.scopes.free if places else []
        self.variables = sorted({"self", *(each.name for each in free)})
        """Those whose values may tell the receiver's class."""
        receiver = getattr(places[0].receiver, "target", places[0].receiver) if places else None
        self.receiver = (
            receiver.name if isinstance(receiver, Variable) and receiver.name in self.variables else None
        )
        """The variable that the word is sent to."""

    def order_selectors(self, offered: list[str], classes: dict[str, str]) -> list[str]:
        """`classes` are those of the `variables`. A `receiver` among them understands just the `offered`."""
        self._codebase.library.playground = classes
        behavior = behavior_named(classes["self"]) if "self" in classes else None
        proposer = Proposer(self._codebase, self._document, len(self._document.text), behavior)
        place = self._places[0] if self._places else None
        if place and (place.begun or place.form):  # a keyword here would not go to the receiver alone
            offered = [each for each in offered if not place.begun and not each.endswith(":")]
        is_exact = self.receiver in classes
        first = []
        for each in proposer.proposals():
            name = "".join(selector_parts(each.name)[each.typed_keywords :])
            is_sent_alone = not each.typed_keywords and not (place and place.form and name.endswith(":"))
            fits = name in offered if is_exact and is_sent_alone else name.startswith(self.prefix)
            if fits and each.kind == "message":
                first.append(name)
        return list(dict.fromkeys(first + offered))

    def order_globals(self, offered: list[str]) -> list[str]:
        """The project's classes first."""
        own = (each for each in self._codebase.index.classes if each.startswith(self.prefix))
        return list(dict.fromkeys(best(self.prefix, own, len(offered)) + offered))
