"""What tests do differently on Windows, or cannot do there."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

IS_WINDOWS = os.name == "nt"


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
