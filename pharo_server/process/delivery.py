"""Making an image that holds the application and nothing of stlive."""

import subprocess
import tempfile
from pathlib import Path

from pharo_server.errors import StliveError
from pharo_server.install import local_pharo, server_code
from pharo_server.process import environment, runtimes
from pharo_server.process.instance import Instance

_SECONDS = 300


def export(instance: Instance, target: Path) -> list[Path]:
    """Write a copy of the instance's last snapshot, without the server. Answers the files written."""
    pharo = runtimes.require_pharo()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=instance.folder) as scratch:
        copy = Path(scratch, target.name)
        local_pharo.copy_image(instance.folder / pharo.name / runtimes.IMAGE_NAME, copy)
        command = pharo.command(copy, "--save", "--quit", str(server_code.UNINSTALLER))
        try:
            done = subprocess.run(
                command,
                cwd=scratch,
                env=environment.for_image(),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise _failed("it did not quit. Does the application block its start-up?") from error
        if done.returncode != 0:
            raise _failed((done.stderr + done.stdout).decode(errors="replace").strip()[:600])
        local_pharo.copy_image(copy, target)
        sources = [target.with_name(each.name) for each in copy.parent.glob("*.sources")]
    return [target, target.with_suffix(".changes"), *sources]


def _failed(cause: str) -> StliveError:
    return StliveError(
        "export_failed", f"Nothing was exported. A copy of the image was started, and: {cause}"
    )
