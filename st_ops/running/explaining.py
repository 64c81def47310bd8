"""What helps a user on from a failure: its place, and what may have been meant."""

from msgspec import Struct

from pharo_server.wire.messages.debugger import MissingMethod
from pharo_server.wire.messages.runs import Frame, Stop
from st_ops.image import Image
from st_ops.running.execution import Ran
from st_ops.running.stops import FrameInfo, frame_info
from st_ops.text import cut


class Explanation(Struct):
    frame: FrameInfo | None = None
    did_you_mean: list[str] = []
    hint: str | None = None


def explain(image: Image, ran: Ran) -> Explanation:
    stop, found = ran.session.stop, Explanation()
    if stop is None:
        return found
    if stop.first_application_frame is not None:
        found.frame = frame_info(image, stop.first_application_frame)
    if stop.type == "MessageNotUnderstood" and ran.kept_session:
        found.did_you_mean, found.hint = why_not_understood(image, ran.kept_session, stop)
    elif stop.type == "UndeclaredVariableRead" and found.frame is not None and found.frame.at[:1].isupper():
        from st_ops.code import missing

        found.did_you_mean = missing.close_classes(image, found.frame.at)
        found.hint = missing.why_missing(image.project, found.frame.at)
    return found


def why_not_understood(image: Image, session: str, stop: Stop) -> tuple[list[str], str | None]:
    """If the session stopped on a message not understood: similar ones that its receiver understands.

    For nil there are none, since the receiver is what is wrong. A sentence names it instead.
    """
    from st_source.syntax import spelling

    missing = image.call(MissingMethod(session))
    if missing is None:
        return [], None
    if missing.class_name != "UndefinedObject" or missing.class_side:
        return spelling.close_selectors(missing.selector, missing.understood), None
    frame = stop.first_application_frame
    receiver = frame and _receiver_text(frame, missing.selector)
    return (
        [],
        f"The receiver, `{receiver}`, is nil." if receiver and receiver != "nil" else "The receiver is nil.",
    )


def _receiver_text(frame: Frame, selector: str) -> str | None:
    """None if the frame is in another send, and so a method that it called sent this one."""
    from st_source.syntax.nodes import CascadeReceiver, Message, walk
    from st_source.syntax.parser import parse_method, parse_script

    source = frame.code.source
    for node in walk(parse_method(source) if frame.code.script is None else parse_script(source)):
        if isinstance(node, Message) and (node.selector, node.parts[0][0]) == (selector, frame.start - 1):
            receiver = node.receiver.target if isinstance(node.receiver, CascadeReceiver) else node.receiver
            return cut(" ".join(source[receiver.start : receiver.end].split()), 60)
    return None
