"""What helps a user on from a failure: its place, and what may have been meant."""

from msgspec import Struct

from pharo_server.wire.messages.debugger import MissingMethod
from st_ops.image import Image
from st_ops.running.execution import Ran
from st_ops.running.stops import FrameInfo, frame_info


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
        found.did_you_mean = close_selectors(image, ran.kept_session)
    elif stop.type == "UndeclaredVariableRead" and found.frame is not None and found.frame.at[:1].isupper():
        from st_ops.code import missing

        found.did_you_mean = missing.close_classes(image, found.frame.at)
        found.hint = missing.why_missing(image.project, found.frame.at)
    return found


def close_selectors(image: Image, session: str) -> list[str]:
    """If the session stopped on a message not understood: similar ones that its receiver understands."""
    from st_source.syntax import spelling

    missing = image.call(MissingMethod(session))
    return spelling.close_selectors(missing.selector, missing.understood) if missing else []
