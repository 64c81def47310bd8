"""Whether an image runs, for a front that waits for somebody else to start it."""

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance


def may_be_running(instance: Instance) -> bool:
    """Quick enough to poll. If it is true, `is_running` tells for sure."""
    try:
        return instance.port_file() is not None and not instance.seems_hung()
    except StliveError:
        return False  # A newer stlive's, as an operation that needs the image will say.


def was_stopped(instance: Instance) -> bool:
    """In good order, or with `--discard`: no image has died and waits for its restart."""
    return not instance.process_path.exists()


def is_running(instance: Instance) -> bool:
    from pharo_server.process import launcher  # late: psutil and filelock are slow to import

    return launcher.is_running(instance)
