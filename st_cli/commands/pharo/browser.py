"""`open-ui`: a web interface in a window of its own."""

import os
import shutil
import subprocess
import webbrowser
from typing import Annotated
from urllib.parse import urlsplit

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result, usage_error
from st_cli.line.catalog import command
from st_cli.shell import Shell

# Only browsers of the Chromium family have a window without tabs and address bar.
_ON_THE_PATH = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge")
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser")
_WINDOWS_PROGRAMS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")


class Opened(Result):
    url: str
    chromeless: bool
    browser: str | None = None

    def text(self) -> str:
        how = "a window of its own" if self.chromeless else "the default browser, for lack of a Chromium"
        return f"Opened {self.url} in {how}."


@command("open-ui", "open-ui http://localhost:8080")
def open_ui(shell: Shell, url: Annotated[str, "an http or https address"]) -> Opened:
    """Open a web interface in a browser window without tabs or address bar.

    Uses STLIVE_BROWSER, else Chrome, Chromium or Edge, else an ordinary tab of the default browser.
    """
    if not _is_web_address(url):
        raise usage_error(f"{url!r} is not a web address. Give one like http://localhost:8080.")
    browser = _chromium()
    if browser is not None:
        nowhere = subprocess.DEVNULL
        command = [browser, f"--app={url}"]
        subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
    elif not webbrowser.open(url):
        raise StliveError("not_found", "No browser was found. Name one in STLIVE_BROWSER.")
    return Opened(url, browser is not None, browser)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)


def _chromium() -> str | None:
    if chosen := os.environ.get("STLIVE_BROWSER"):
        found = shutil.which(chosen)
        if found is None:
            raise StliveError("not_found", f"STLIVE_BROWSER names {chosen}, which is not an executable.")
        return found
    folders = [os.environ[each] for each in _WINDOWS_FOLDERS if each in os.environ]
    candidates = [
        *_ON_THE_PATH,
        *(f"/Applications/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS),
        *(os.path.join(folder, program) for folder in folders for program in _WINDOWS_PROGRAMS),
    ]
    return next(filter(None, map(shutil.which, candidates)), None)
