import contextlib
import http.server
import os
import shutil
import subprocess
import threading

import pytest
from playwright.sync_api import sync_playwright

from tests.editors import vscode
from tests.editors.support import DIST, EDITORS, environment
from tests.support import Workspace


@pytest.fixture(scope="session", autouse=True)
def _installed():
    if not (EDITORS / "installed").exists():
        pytest.exit("The editors are not installed. Run `make test-editors`.", 1)


@pytest.fixture
def shop(runtime, tmp_path):
    with Workspace(tmp_path / "shop", runtime) as workspace:
        workspace.copy_example()
        yield workspace


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    flags += ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, names)))
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture(scope="session")
def extensions(tmp_path_factory):
    folder, data = tmp_path_factory.mktemp("extensions"), tmp_path_factory.mktemp("data")
    command = vscode.code_server(data, folder, "--install-extension", DIST / "stlive.vsix")
    subprocess.run(command, env=vscode.without_gallery({"HOME": str(data), "PATH": os.defpath}), check=True)
    return folder


@pytest.fixture(scope="module")
def mirror():
    """Stands in for Pharo's site in every test, and has nothing."""
    asked = []

    class Nothing(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Nothing) as server:
        server.asked = asked
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def windows(browser, extensions, mirror):
    """Opens VS Code on a project, with its user's files in `folder`. `settings` are stlive's."""

    @contextlib.contextmanager
    def window(project, folder, *, has_stlive=True, asks_for_trust=False, **settings):
        data = folder / "data"
        settings = {
            "runtime": project.runtime,
            "pharoMirror": f"http://127.0.0.1:{mirror.server_port}",
        } | settings
        vscode.write_settings(data / "User/settings.json", vscode.SETTINGS)
        vscode.write_settings(data / "Machine/settings.json", {f"stlive.{k}": v for k, v in settings.items()})
        variables = environment(project, folder / "home", has_stlive=has_stlive)
        del variables["STLIVE_RUNTIME"]  # the setting chooses
        with (
            vscode.serving(data, extensions, variables, asks_for_trust) as address,
            browser.new_context(viewport={"width": 1280, "height": 800}) as context,
        ):
            yield vscode.Window(context.new_page(), address, project.root)

    return window
