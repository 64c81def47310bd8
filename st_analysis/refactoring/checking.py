"""The last look at any change, before a front applies it."""

import os
from itertools import pairwise

from st_analysis.edits import Edits
from st_analysis.model.document import Document
from st_analysis.pacing import paced
from st_analysis.refactoring.change import Change, Refusal
from st_source.syntax.nodes import Problem
from st_source.tonel.reader import TonelMethod


def check_change(change: Change) -> None:
    """Raises `Refusal` unless each file can be written, and will parse as well as it does now."""
    edits = change.edits
    for path in [*edits.originals, *edits.removals, *edits.moves]:
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise Refusal(f"{path} would change, but it is read-only. Make it writable first.")
    for path in [*edits.new_files, *edits.moves.values()]:
        if os.path.lexists(path) and path not in edits.removals and not _is_other_spelling(edits, path):
            raise Refusal(f"{path} is in the way. Remove it first.")
    for path, original in paced(edits.originals.items()):
        for one, other in pairwise(edits.replacements(path)):
            if one.span[1] > other.span[0]:
                raise Refusal(
                    "Two edits would overlap here. Change this by hand first.", original, other.span[0]
                )
        result = Document(path, edits.result_for(path), earlier=original)
        faults = _faults(result, original)
        if len(faults) > (len(_faults(original, result)) if faults else 0):
            reason = f"The code would no longer parse here ({faults[0].message})."
            raise Refusal(reason, result, faults[0].start)


def _is_other_spelling(edits: Edits, path: str) -> bool:
    """Names that differ only in case are one file on macOS and Windows."""
    return any(
        new == path and os.path.exists(old) and os.path.samefile(old, new) for old, new in edits.moves.items()
    )


def changed_methods(document: Document, other: Document) -> list[TonelMethod]:
    """Those of the document whose text the other version of it lacks."""
    known = {other.text[each.start : each.end] for each in other.tonel.methods} if other.tonel else set()
    methods = document.tonel.methods if document.tonel else []
    return [each for each in methods if document.text[each.start : each.end] not in known]


def _faults(document: Document, other: Document) -> list[Problem]:
    if document.tonel is None:
        return [fault for code in document.all_code() for fault in code.tree.errors]
    methods = changed_methods(document, other)
    return [
        *document.tonel.errors,
        *(fault for each in methods for fault in document.code_of(each).tree.errors),
    ]
