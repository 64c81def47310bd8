"""What a change does to class-side `initialize` methods, which an image must not run again because of it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from st_analysis.edits import Edits
from st_analysis.model.document import Document
from st_source.tonel.reader import TonelMethod

_MOST_DOUBTS = 6  # in one method. Of more, only all and none are foreseen.


class EditedInitializer(NamedTuple):
    class_name: str
    before: str
    after: str


def edited_initializers(edits: Edits) -> Iterator[EditedInitializer]:
    """An editor does not tell which doubtful edits its user accepts, so each choice gives a version."""
    for path, document in edits.originals.items():
        initializers = _initializers_in(document)
        for number, old in enumerate(initializers):
            inside = [e for e in edits.replacements(path) if e.span[0] < old.end and old.start < e.span[1]]
            doubts = {doubt for each in inside if (doubt := edits.doubt_about(each))}
            sizes = range(len(doubts) + 1) if len(doubts) <= _MOST_DOUBTS else (0, len(doubts))
            for declined in (each for size in sizes for each in combinations(doubts, size)):
                after = _initializers_in(Document(path, edits.result_for(path, declined), earlier=document))
                if len(after) == len(initializers) and after[number].source != old.source:
                    yield EditedInitializer(after[number].class_name, old.source, after[number].source)


def _initializers_in(document: Document) -> list[TonelMethod]:
    methods = document.tonel.methods if "initialize" in document.text and document.tonel else []
    return [each for each in methods if each.is_class_side and each.selector == "initialize"]
