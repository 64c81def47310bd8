"""The methods that a method's sends may run."""

from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code
from st_analysis.model.targets import Selector, Target, possible_methods
from st_analysis.pacing import paced
from st_source.syntax.nodes import Message, Span, walk

_MAX_CANDIDATES = 10  # a send such as `size` that may run more methods than this says nothing of use


def callees(codebase: Codebase, code: Code) -> list[tuple[MethodInfo, list[Span]]]:
    """Each with the first keyword of every send that may run it, in the order of the text."""
    found: dict[tuple[str, bool, str], tuple[MethodInfo, list[Span]]] = {}
    sends = [node for node in walk(code.tree) if isinstance(node, Message)]
    for send in paced(sorted(sends, key=lambda send: send.parts[0])):
        target = Target(Selector(send.selector), send.parts[0], code, send)
        methods = possible_methods(codebase, target, send.selector)
        for method in methods if len(methods) <= _MAX_CANDIDATES else ():
            found.setdefault(method.key, (method, []))[1].append(send.parts[0])
    return list(found.values())
