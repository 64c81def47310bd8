"""What tests do differently on Windows, or cannot do there."""

import ctypes
import io
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.support import executable

IS_WINDOWS = os.name == "nt"
IS_WINE = IS_WINDOWS and hasattr(ctypes.windll.ntdll, "wine_get_version")


def _can_link():
    """Windows wants a privilege for it. Wine 8 reports success, and makes no link."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            Path(folder, "link").symlink_to(folder)
        except OSError:
            return False
        return Path(folder, "link").is_symlink()


HAS_LINKS = _can_link()
needs_links = pytest.mark.skipif(not HAS_LINKS, reason="symbolic links cannot be made here")
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
windows_only = pytest.mark.skipif(not IS_WINDOWS, reason="is about Windows")


def not_on_windows(reason):
    return pytest.mark.skipif(IS_WINDOWS, reason=reason)


def program(source):
    """The bytes of an executable that runs this Python. On Windows that is pip's launcher and an archive."""
    if not IS_WINDOWS:
        return f"#!{sys.executable}\n{source}\n".encode()
    with zipfile.ZipFile(executable("stlive")) as installed:
        launcher = Path(executable("stlive")).read_bytes()[: installed.infolist()[0].header_offset]
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", source)
    return launcher + script.getvalue()


def remove_under_an_image(folder):
    """Windows keeps the log that the image has open, and so the folders above it."""
    shutil.rmtree(folder, ignore_errors=IS_WINDOWS)
    assert {each.name for each in folder.rglob("*") if each.is_file()} <= {"image.log"}


INTERRUPTIBLE = {"creationflags": subprocess.CREATE_NO_WINDOW} if IS_WINDOWS else {}
"""Options for a process that gets `press_ctrl_c`. On Windows that reaches a whole console."""

_PRESS = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
assert kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def press_ctrl_c(process):
    if IS_WINDOWS:
        subprocess.run([sys._base_executable, "-c", _PRESS, str(process.pid)], check=True, **INTERRUPTIBLE)
    else:
        process.send_signal(signal.SIGINT)
