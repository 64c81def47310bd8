"""The application's processes. Those of the runtime and of the server are neither listed nor touched."""

from pharo_server.errors import StliveError
from pharo_server.wire.messages.browse import Page
from pharo_server.wire.messages.service import EndProcess, PauseProcess, Process, Processes
from st_ops.image import Image
from st_ops.running.execution import Ran, RunOptions, execute

__all__ = ["Process", "end", "list_processes", "pause"]


def list_processes(image: Image, offset: int, limit: int) -> Page[Process]:
    return image.call(Processes(offset, limit))


def pause(image: Image, process: str, options: RunOptions) -> Ran:
    """It becomes a suspended session."""
    return execute(image, PauseProcess(process), options, image.report)


def end(image: Image, process: str) -> None:
    """Its unwind blocks run."""
    if not image.call(EndProcess(process)):
        raise StliveError(
            "failed",
            f"An unwind block of {process} did not end in two seconds. "
            "The process runs no more, but may still hold what that block was to release.",
        )
