"""Joining an image that something else launched. Its process is never ours to quit or kill."""

import re
import secrets
import threading
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

from pharo_server.errors import StliveError, Unreachable, refuse_embedded
from pharo_server.install import server_code
from pharo_server.process import features_off
from pharo_server.process.instance import Instance, PortFile, write_private
from pharo_server.process.listeners import own_listener
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.pharo import Installed, Maintain, ServerVersion
from st_source.files import in_use

_ANSWER_SECONDS = 10
_INSTALL_SECONDS = 120


def answers(instance: Instance) -> bool:
    try:
        with instance.connect() as client:
            client.call(Info(), _ANSWER_SECONDS)
    except StliveError as error:
        return error.code == "timeout"  # Something that holds the token is there, but busy.
    return True


def invite(instance: Instance, show: Callable[[str], None], seconds: float) -> None:
    """Give `show` a line to evaluate in the image, and wait until that has been done."""
    token = secrets.token_hex(24)
    script = instance.folder / "attach.st"
    settings = _write_settings(instance, token, 0)
    try:
        script.write_text(
            f"OpalCompiler new receiver: {_literal(settings)}; "
            f"evaluate: {_literal(server_code.INSTALLER)} asFileReference contents\n",
            encoding="utf-8",
        )
        show(f"OpalCompiler new evaluate: {_literal(script)} asFileReference contents")
        port = _await_port(instance, seconds)
    finally:
        in_use.remove(settings)
        in_use.remove(script)
    if port is None:
        raise StliveError(
            "timeout", f"No image joined within {seconds:g} seconds. Run `stlive attach` for a new line."
        )
    _record(instance, port, token)


def join(instance: Instance, port: int, token: str) -> None:
    """Use a server that is already listening."""
    try:
        with Client(port, token) as client:
            refuse_embedded(client.call(Info(), _ANSWER_SECONDS).runtime, "attach")
    except StliveError as error:
        if error.code == "unauthorized":
            advice = "Give the one that `StliveAttachment listenOn:` answered."
            raise Unreachable(
                f"The server on port {port} refuses this token. {advice}", error.code
            ) from error
        advice = f"Evaluate `StliveAttachment listenOn: {port}` in the image, or leave out --port."
        raise Unreachable(f"No stlive server answers on port {port}. {advice}") from error
    _record(instance, port, token)


def connect(instance: Instance, found: PortFile) -> Client:
    """Connect, after replacing an older server. While runs are suspended in it, the old one stays."""
    try:
        client = instance.connect()
        installed = client.call(ServerVersion(), _ANSWER_SECONDS)
    except StliveError as error:
        if error.code not in ("unreachable", "unauthorized"):
            raise
        raise Unreachable(
            "The attached image does not answer. Open it again, run `stlive attach` anew, "
            "or run `stlive detach` to go back to the project's own image."
        ) from error
    if not _is_outdated(installed):
        return client
    settings = _write_settings(instance, found.token, installed.port)
    try:
        client.call(Maintain(server_code.INSTALLER.read_text(encoding="utf-8"), str(settings)))
        port = _await_port(instance, _INSTALL_SECONDS)
    except StliveError as error:
        if error.code == "confirmation_required":
            return client
        raise
    finally:
        in_use.remove(settings)
    client.close()
    if port is None:
        raise Unreachable("The image's server did not come back from its upgrade. Run `stlive attach` anew.")
    _record(instance, port, found.token)
    return instance.connect()


def detach(instance: Instance, *, force: bool, remove: bool = False) -> bool:
    """Stop the server, or take it out of the image altogether. Answers whether it was running."""
    was_running = answers(instance)
    if was_running:
        script = server_code.UNINSTALLER.read_text(encoding="utf-8") if remove else "StliveAttachment stop"
        closed = threading.Event()
        with instance.connect() as client:
            client.on_close(closed.set)
            client.call(Maintain(script, force=force), _ANSWER_SECONDS)
            closed.wait(_ANSWER_SECONDS)
    elif remove:
        raise Unreachable("The attached image does not answer, so nothing was removed. Open it first.")
    in_use.remove(instance.port_path)
    return was_running


def _is_outdated(installed: Installed) -> bool:
    """Two installs of different age may share an image; the newer one's server stays."""
    if installed.digest == server_code.digest("pharo"):
        return False
    return _numbers(installed.release or "") <= _numbers(server_code.release())


def _numbers(release: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", release)]


def _literal(path: Path) -> str:
    return "'" + str(path).replace("'", "''") + "'"


def _write_settings(instance: Instance, token: str, port: int) -> Path:
    in_use.remove(instance.ready_path)
    # Code that is already there may have come with a clone.
    settings = server_code.install_settings(instance.folder, anew=True)
    joining = {
        "token": token,
        "port": port,
        "port_file": instance.port_path,
        "ready": str(instance.ready_path),
    }
    path = instance.folder / "attach.json"
    write_private(path, msgspec.json.encode({**settings, **joining}))
    return path


def _await_port(instance: Instance, seconds: float) -> int | None:
    deadline = time.monotonic() + seconds
    while (port := instance.announced_port()) is None and time.monotonic() < deadline:
        time.sleep(0.02)
    return port


def _record(instance: Instance, port: int, token: str) -> None:
    listener = own_listener(port) or 0
    instance.write_port_file(PortFile(port, 0, token, "pharo", 0, attached=True, listener=listener))
    with instance.connect() as client:
        features_off.apply(client)
