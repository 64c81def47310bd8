"""Those of a selector's senders that may reach one method. It goes by likely classes, so only on request."""

from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Reader
from st_analysis.model.inference import MOST_GUESSES, Evidence, Guess, Inference
from st_analysis.model.targets import Selector, Target, possible_methods
from st_analysis.navigation.references import FileSearch, senders_of
from st_analysis.pacing import paced
from st_source.syntax.nodes import Message, Span, path_to


def senders_reaching(codebase: Codebase, read: Reader, method: MethodInfo) -> FileSearch[Span]:
    """A symbol, a pragma, and a send whose receiver is unknown all stay."""
    senders = senders_of(codebase, method.selector)
    for buffer in codebase.buffers.values():  # so that the answer does not depend on where the cursor was
        codebase.usage.catch_up(buffer)

    def found_in(path: str) -> list[Span]:
        if not (spans := senders.found_in(path)):
            return []
        document = read(path)
        inference = Inference(codebase, document, is_at_cursor=False)
        return [e for e in paced(spans) if _may_reach(codebase, inference, document.code_at(e[0]), e, method)]

    return FileSearch(senders.paths, found_in)


def _may_reach(
    codebase: Codebase, inference: Inference, code: Code | None, span: Span, method: MethodInfo
) -> bool:
    send = path_to(code.tree, span[0] + 1)[-1] if code else None
    if code is None or not isinstance(send, Message) or send.selector != method.selector:
        return True
    if any(each.key == method.key for each in inference.ran_at(code, send)):
        return True
    guesses = inference.guesses(code, send.receiver)
    if guesses and guesses[0].evidence == Evidence.CERTAIN:
        target = Target(Selector(send.selector), span, code, send)
        return any(each.key == method.key for each in possible_methods(codebase, target, send.selector))
    if not 0 < len(guesses) < MOST_GUESSES:  # nothing is known, or more than the guesses hold
        return True
    # What was seen is a sample, so it does not rule out a class that the files put there.
    written = [
        e for e in inference.from_files().guesses(code, send.receiver) if e.evidence < Evidence.SUSPECTED
    ]
    return any(_may_run(codebase, each, method) for each in guesses + written)


def _may_run(codebase: Codebase, receiver: Guess, method: MethodInfo) -> bool:
    """The receiver may also be an instance of a subclass."""
    name, is_class_side = receiver.behavior
    found = codebase.lookup(receiver.behavior, method.selector)
    if found is None or receiver.evidence == Evidence.SUSPECTED or found.key == method.key:
        return True  # a guess that does not understand it is a wrong one
    heirs = codebase.family(method.class_name) if is_class_side == method.is_class_side else ()
    return any(codebase.descends_from(each, name) for each in heirs)
