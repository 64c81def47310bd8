"""Helix in a pseudo-terminal, whose screen a test can read."""

import contextlib
import os
import pty
import select
import subprocess
import termios
import time

import pyte

from tests.editors.support import HELIX_EMACS, PATIENCE, documented_setup, environment

ROWS, COLUMNS = 40, 160
ENTER = "\r"
ESCAPE = "\x1b[27u"  # A bare escape would join the next key, as Alt.


class Helix:
    def __init__(self, terminal):
        self._terminal = terminal
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._screen.write_process_input = self.type
        self._stream = pyte.ByteStream(self._screen)

    def type(self, keys):
        os.write(self._terminal, keys.encode())

    def shows(self, *texts):
        """Waits until all of them are on the screen."""
        deadline = time.monotonic() + PATIENCE
        while not all(each in (screen := "\n".join(self._screen.display)) for each in texts):
            is_ready = select.select([self._terminal], [], [], max(deadline - time.monotonic(), 0))[0]
            assert is_ready, f"Helix does not show {texts}:\n{screen}"
            self._stream.feed(os.read(self._terminal, 1 << 16))

    def is_at(self, file, line):
        self.shows(f" {file}  {line}:")


@contextlib.contextmanager
def helix(project, home, file):
    variables = environment(project, home) | {"TERM": "xterm-256color"}
    config = home / ".config/helix"
    config.mkdir(parents=True)
    (config / "languages.toml").write_text(documented_setup("toml"))
    (config / "config.toml").write_text(_CONFIG)
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    process = subprocess.Popen(
        [HELIX_EMACS / "bin/hx", "-v", "--log", home / "helix.log", file],
        cwd=project.root,
        env=variables,
        preexec_fn=lambda: os.login_tty(theirs),
    )
    os.close(theirs)
    try:
        yield Helix(ours)
    finally:
        process.kill()
        process.wait()
        os.close(ours)


_CONFIG = """
[editor]
end-of-line-diagnostics = "hint"
statusline = { left = ["file-base-name", "position"], right = [] }
"""
