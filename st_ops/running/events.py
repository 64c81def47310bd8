"""What an image tells of its runs as they go. Listeners run on the connection's thread, and must not wait."""

from collections.abc import Callable

from pharo_server.wire.messages.runs import Output, Own, RunEnded, Session, SessionChanged
from st_ops.image import Image

__all__ = [
    "SHELL",
    "Output",
    "RunEnded",
    "on_output",
    "on_run_ended",
    "on_session",
    "on_transcript",
    "own_runs",
]

SHELL = "shell"
"""The owner of all runs and breakpoints that no debugger has claimed. They outlast every connection."""


def own_runs(image: Image, *, attached: bool) -> str:
    """From now on, this connection's runs and breakpoints are its own. Answers the owner's id.

    An `attached` owner's breakpoints stop every process, and its runs go to the shell when it leaves.
    """
    return image.call(Own(attached))


def on_session(image: Image, listener: Callable[[Session], None]) -> None:
    image.listen(SessionChanged, lambda event: listener(event.session))


def on_run_ended(image: Image, listener: Callable[[RunEnded], None]) -> None:
    image.listen(RunEnded, listener)


def on_output(image: Image, listener: Callable[[Output], None]) -> None:
    image.listen(Output, listener)


def on_transcript(image: Image, listener: Callable[[str], None]) -> None:
    """What the shell's runs print."""
    on_output(
        image,
        lambda event: (
            listener(event.text) if (event.owner, event.category) == (SHELL, "transcript") else None
        ),
    )
