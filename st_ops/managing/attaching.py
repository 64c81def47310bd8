"""Working with a Pharo that is already open."""

from collections.abc import Callable

from pharo_server.errors import StliveError
from pharo_server.process import attachment, launcher
from st_ops.image import Image


def attach(
    image: Image, *, address: tuple[int, str] | None, show_line: Callable[[str], None], wait_seconds: int
) -> None:
    """Join the server with this port and token, or else wait for the user to evaluate a line there."""
    instance = image.instance
    with launcher.lock(instance):
        found = instance.port_file()
        is_running = launcher.is_running(instance)
        if is_running and found is not None and not found.attached:
            raise StliveError(
                "already_running", "The project's own image runs. Stop it, or attach with another --instance."
            )
        if address is not None:
            attachment.join(instance, *address)
        elif not is_running:
            attachment.invite(instance, show_line, wait_seconds)
    image.wanted_runtime = "pharo"
    image.prepare()


def detach(image: Image, *, remove_server: bool, confirmed: bool) -> None:
    with launcher.lock(image.instance):
        found = image.instance.port_file()
        if found is None or not found.attached:
            raise StliveError("not_attached", "No image is attached. `stlive stop` ends the project's own.")
        attachment.detach(image.instance, force=confirmed, remove=remove_server)
