"""`init`, `doctor` and `open-ui`. Downloads come from a loopback server, in the official archives' layout."""

import contextlib
import io
import json
import os
import platform
import stat
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from pharo_server.errors import StliveError
from pharo_server.install import download
from tests.pharo.support import answer, eventually, stlive, write_baseline
from tests.support import Workspace, executable
from tests.systems import needs_links, not_on_windows, program
from tests.tls import as_another_host, serve_tls, trusted_authority

IMAGE = (68021).to_bytes(4, "little") + bytes(100_000)
BROKEN_VM = program("print('libgit2.so: cannot open shared object file'); raise SystemExit(127)")
LAYOUTS = {
    "Linux": ["pharo", "bin/pharo", "lib/pharo", "lib/libPharoVMCore.so"],
    "Darwin": ["Pharo.app/Contents/MacOS/Pharo", "Pharo.app/Contents/MacOS/Plugins/libPharoVMCore.dylib"],
    "Windows": ["PharoConsole.exe", "Pharo.exe", "PharoVMCore.dll"],
}


def archive(files, mode=0o100755, links=()):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as made:
        for name, content, kind in [*((n, c, mode) for n, c in files.items()), *links]:
            member = zipfile.ZipInfo(name)
            member.external_attr = kind << 16
            made.writestr(member, content)
    return data.getvalue()


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.moved_to:
            self.send_response(302)
            self.send_header("Location", self.server.moved_to + self.path.removeprefix("/get-files"))
            return self.end_headers()
        name = self.path.rpartition("/")[2]
        if name.startswith("pharo-vm-"):
            data = self.server.vm or archive(dict.fromkeys(LAYOUTS[name.split("-")[2]], BROKEN_VM))
        else:
            data = self.server.image
        if data == "missing":
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        if self.server.halfway is None or name.startswith("pharo-vm-"):
            return self.wfile.write(data)
        self.wfile.write(data[: len(data) // 2])
        return self.server.halfway()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(certificate=None):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Site)
    if certificate:
        serve_tls(server, certificate)
    stem = "Pharo13.0-SNAPSHOT-64bit-0a1b2c3"
    files = {f"{stem}.image": IMAGE, f"{stem}.changes": b"", "Pharo13.0-64bit-0a1b2c3.sources": b"!"}
    server.image = archive(files | {"pharo.version": b"130"}, 0o100644)
    server.vm, server.halfway, server.moved_to, server.asked = None, None, None, []
    server.url = f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}/get-files"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def site():
    with serving() as server:
        yield server


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("STLIVE_VM", "STLIVE_IMAGE", "STLIVE_BROWSER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("STLIVE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def user(home, tmp_path):
    """A project of someone who has set up nothing, and insists on no runtime."""
    with Workspace(tmp_path / "project", "") as made:
        yield made


def write_program(workspace, name, content):
    path = workspace.write(name, "")
    path.write_bytes(content)
    path.chmod(0o755)
    return path


def kept(home):
    return sorted(each.name for each in home.glob("pharo/*") if each.is_dir())


@pytest.mark.parametrize(
    ("system", "machine", "vm_archive", "image_archive"),
    [
        ("Linux", "x86_64", "Linux-x86_64", "x86_64"),
        ("Linux", "aarch64", "Linux-aarch64", "aarch64"),
        ("Darwin", "arm64", "Darwin-arm64", "arm64"),
        ("Darwin", "x86_64", "Darwin-x86_64", "x86_64"),
        ("Windows", "AMD64", "Windows-x86_64", "x86_64"),
        ("Windows", "ARM64", "Windows-x86_64", "x86_64"),
    ],
)
def test_each_system_gets_its_archives(site, home, system, machine, vm_archive, image_archive):
    steps = []
    found = download.install(
        12, site.url, lambda *step: steps.append(step), build=download.build_for(system, machine)
    )
    assert site.asked == [
        f"/get-files/120/pharo-vm-{vm_archive}-stable.zip",
        f"/get-files/120/pharoImage-{image_archive}.zip",
    ]
    assert found.vm == home / "pharo" / kept(home)[0] / "vm" / LAYOUTS[system][0]
    assert all(os.access(each, os.X_OK) for each in found.vm.parent.rglob("*"))
    assert steps[-1] == ("image", len(site.image), len(site.image))


def test_a_system_without_a_build_is_told_to_bring_its_own():
    with pytest.raises(StliveError, match=r"FreeBSD on amd64.*--vm"):
        download.build_for("FreeBSD", "amd64")


def test_init_downloads_once_unless_forced(site, home, user):
    first = answer(user, "init", "--mirror", site.url)
    assert first["result"]["downloaded"] and "Downloading the image" in first["stderr"]
    assert site.asked[0].startswith(f"/get-files/130/pharo-vm-{platform.system()}-")
    assert json.loads((home / "pharo.json").read_text())["image"] == first["result"]["image"]
    assert stlive(user, "init", "--mirror", site.url) == first["result"] | {"downloaded": False}
    assert len(site.asked) == 2
    assert stlive(user, "init", "--mirror", site.url, "--force")["vm"] != first["result"]["vm"]
    assert Path(first["result"]["vm"]).exists()
    assert list(user.root.rglob("*")) == [user.root / ".stlive"]


def test_a_download_over_https_needs_a_trusted_certificate(home, user, tmp_path):
    authority, trust = trusted_authority(tmp_path)
    with (
        serving(authority.issue_cert("127.0.0.1")) as first,
        serving(authority.issue_cert("127.0.0.1")) as second,
    ):
        assert "certificate" in stlive(user, "init", "--mirror", first.url, code=1)["message"]
        assert first.asked == []
        first.moved_to = second.url
        assert stlive(user, "init", "--mirror", first.url, env=user.env | trust)["downloaded"]
        assert len(second.asked) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's store is not a file")
def test_the_systems_certificates_count_where_python_has_none(home, tmp_path, monkeypatch):
    authority, trust = trusted_authority(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "none"))
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", list(trust.values()))
    with serving(authority.issue_cert("127.0.0.1")) as site:
        assert download.install(13, site.url, lambda *_: None).downloaded


def test_nothing_comes_over_plain_http_from_another_host(site, home, user, tmp_path):
    elsewhere = as_another_host(site.url)
    assert "plain HTTP" in stlive(user, "init", "--mirror", elsewhere, code=2)["message"]
    authority, trust = trusted_authority(tmp_path)
    with serving(authority.issue_cert("127.0.0.1")) as secure:
        secure.moved_to = elsewhere
        error = stlive(user, "init", "--mirror", secure.url, code=1, env=user.env | trust)
    assert f"redirects to {elsewhere}" in error["message"]
    assert (site.asked, kept(home)) == ([], [])


def test_a_mirror_on_this_machine_is_not_reached_through_a_proxy(site, home, user):
    with serving() as proxy:
        env = user.env | {"http_proxy": f"http://127.0.0.1:{proxy.server_port}", "no_proxy": ""}
        assert stlive(user, "init", "--mirror", site.url, env=env)["downloaded"]
    assert (len(site.asked), proxy.asked) == (2, [])


@needs_links
def test_links_in_an_archive_are_kept_unless_they_lead_out(site, home, user):
    site.vm = archive({"pharo": BROKEN_VM}, links=[("lib/up", "../../..", stat.S_IFLNK | 0o777)])
    assert "leads out" in stlive(user, "init", "--mirror", site.url, code=1)["message"]
    site.vm = archive({"pharo": BROKEN_VM, "lib/a.so.1": b"x"}, links=[("lib/a.so", "a.so.1", stat.S_IFLNK)])
    vm = Path(stlive(user, "init", "--mirror", site.url)["vm"])
    assert os.readlink(vm.parent / "lib" / "a.so") == "a.so.1"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"image": "missing"}, "answered 404"),
        ({"image": b"<html>Sign in to this network</html>"}, "not a sound zip"),
        ({"image": archive({"Pharo.image": b"text"})}, "not a 64-bit Pharo image"),
        ({"vm": archive({"README": b""})}, "holds no Pharo VM"),
        ({"halfway": lambda: None}, "broke off"),
    ],
)
def test_a_failed_download_leaves_nothing(site, home, user, fault, cause):
    vars(site).update(fault)
    error = stlive(user, "init", "--mirror", site.url, code=1)
    assert error["code"] == "download_failed" and cause in error["message"]
    assert kept(home) == [] and not (home / "pharo.json").exists()


def test_a_killed_download_is_no_install_and_the_next_one_works(site, home, user):
    reached, over = threading.Event(), threading.Event()
    site.halfway = lambda: (reached.set(), over.wait())
    with subprocess.Popen([executable("stlive"), "init", "--mirror", site.url], cwd=user.root) as process:
        reached.wait()
        process.kill()
    over.set()
    assert "None is set up" in stlive(user, "doctor")["checks"][0]["message"]
    site.halfway = None
    assert stlive(user, "init", "--mirror", site.url)["downloaded"]
    assert len(kept(home)) == 1


@not_on_windows("every file counts as executable")
def test_init_takes_an_app_bundle_and_refuses_what_is_no_pharo(home, user):
    vm = write_program(user, "Pharo.app/Contents/MacOS/Pharo", BROKEN_VM)
    (user.root / "My.image").write_bytes(IMAGE)
    notes = user.write("notes.image", "text")
    assert "not a 64-bit" in stlive(user, "init", "--vm", "Pharo.app", "--image", notes, code=1)["message"]
    assert (
        "not an executable" in stlive(user, "init", "--vm", notes, "--image", "My.image", code=1)["message"]
    )
    assert "both" in stlive(user, "init", "--vm", "Pharo.app", code=2)["message"]
    assert "12, 13 or 14" in stlive(user, "init", "--pharo", "9", code=2)["message"]
    assert not home.exists()
    assert stlive(user, "init", "--vm", "Pharo.app", "--image", "My.image")["vm"] == str(vm)


@pytest.mark.parametrize("named", [".", "pharo", "pharo-ui"])
def test_init_finds_the_vm_behind_the_scripts_of_pharos_own_installer(user, named):
    for name in ("pharo", "pharo-ui", "pharo-vm/pharo"):
        write_program(user, name, BROKEN_VM)
    (user.root / "Pharo.image").write_bytes(IMAGE)
    vm = stlive(user, "init", "--vm", named, "--image", "Pharo.image")["vm"]
    assert vm == str(user.root / "pharo-vm" / "pharo")


def test_doctor_quotes_a_vm_that_does_not_start_and_notices_one_that_is_gone(site, home, user):
    vm = Path(stlive(user, "init", "--mirror", site.url)["vm"])
    message = stlive(user, "doctor", code=1)["message"]
    assert "libgit2.so: cannot open" in message and "stlive init --force" in message
    vm.unlink()
    assert "is gone. Run `stlive init` again" in stlive(user, "doctor", code=1)["message"]
    assert stlive(user, "start", code=1)["code"] == "no_pharo"


def test_doctor_says_that_outside_dependencies_need_pharo(user):
    write_baseline(user, "src", "App", "spec baseline: 'Json' with: [ spec repository: 'tonel://json' ]")
    assert "depends on Json, which needs Pharo" in stlive(user, "doctor", code=1)["message"]


def test_doctor_passes_a_sound_setup(workspace):
    workspace.copy_example()
    stlive(workspace, "start")
    checks = stlive(workspace, "doctor")["checks"]
    assert {"sources", "image"} <= {each["name"] for each in checks}
    assert ("ok", "sources") in [(each["status"], each["name"]) for each in checks]


def test_open_ui_asks_the_browser_for_an_app_window(user):
    source = (
        "import os, sys\nwith open('asked.tmp', 'w') as file: print(*sys.argv[1:], file=file)\n"
        "os.rename('asked.tmp', 'asked')"
    )
    browser = write_program(user, "browser.exe", program(source))
    env = user.env | {"STLIVE_BROWSER": str(browser)}
    assert "not a web address" in stlive(user, "open-ui", "localhost:8080", code=2, env=env)["message"]
    assert stlive(user, "open-ui", "http://127.0.0.1:8080/a?b=c", env=env)["chromeless"]
    eventually((user.root / "asked").exists)
    assert (user.root / "asked").read_text() == "--app=http://127.0.0.1:8080/a?b=c\n"
