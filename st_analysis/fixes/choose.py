"""Which fixes go with which kind of name."""

from collections.abc import Sequence

from st_analysis.fixes import messages, variables
from st_analysis.fixes.offer import Offer, Scene
from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.targets import Global, Target
from st_source.syntax.nodes import Message
from st_source.syntax.scopes import Local


def library_methods_wanted(scene: Scene, target: Target) -> list[MethodInfo]:
    """The methods that only the image has, and whose source may give `offers_for` more to offer."""
    code, send = target.code, target.node
    if code and isinstance(send, Message) and scene.codebase.library.implementors(send.selector):
        receiver = messages.likely_receiver(scene, code, send)
        return [each for each in messages.possibly_deprecated(scene, code, send, receiver) if not each.path]
    return []


def offers_for(scene: Scene, target: Target, mirrored: Sequence[MethodInfo] = ()) -> list[Offer]:
    """`mirrored` holds those of the `library_methods_wanted` that the caller has given a file."""
    code, node = target.code, target.node
    match target.meaning:
        case Local() as local if code:
            return list(variables.remove_unused(scene, code, local))
        case VariableInfo() as variable:
            return list(variables.create_accessors(scene, variable))
        case Global():
            return list(variables.fix_unknown_name(scene, target))
    if code and isinstance(node, Message):
        receiver = messages.likely_receiver(scene, code, node)
        return [
            *messages.fix_unknown_message(scene, code, node, receiver),
            *messages.follow_deprecation(scene, code, node, receiver, mirrored),
        ]
    return []
