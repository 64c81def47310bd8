"""A test that takes `runtime`, or a fixture built on it, is live: it runs on each runtime that is present."""

import os
import signal
from collections import Counter

import psutil
import pytest

from tests.support import Workspace

HAS_PHARO = bool(os.environ.get("STLIVE_VM") and os.environ.get("STLIVE_IMAGE"))
RUNTIMES = ["embedded", "pharo"] if HAS_PHARO else ["embedded"]

# Else each of the thousands of processes that the tests start would compile the product again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A background job ignores Ctrl-C, and so would the processes that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _private_home(tmp_path_factory):
    os.environ["STLIVE_HOME"] = str(tmp_path_factory.mktemp("home"))
    for name in ("STLIVE_RUNTIME", "STLIVE_AGENT_URL", "STLIVE_AGENT_KEY", "OPENROUTER_API_KEY"):
        os.environ.pop(name, None)
    # On Windows the tests need it for their own files. The product has to do without, as it does for users.
    os.environ.pop("PYTHONUTF8", None)


@pytest.fixture(scope="session", autouse=True)
def _nothing_left_running(tmp_path_factory):
    """An image outlives its starter, so it is known by the folder that it was launched for."""
    yield
    folder = os.path.join(tmp_path_factory.getbasetemp(), "")
    images = [
        each
        for each in psutil.process_iter(["environ", "cmdline"])
        if (each.info["environ"] or {}).get("STLIVE_LAUNCH", "").startswith(folder)
    ]
    _, left = psutil.wait_procs(images, timeout=5)
    for each in left:
        each.kill()
    assert not [each.info["cmdline"][:6] for each in left], "the tests left images running"


@pytest.fixture(scope="module", params=RUNTIMES)
def runtime(request):
    return request.param


@pytest.fixture
def workspace(runtime, tmp_path):
    """An empty project of this test's own. Whatever runs in it is ended afterwards."""
    with Workspace(tmp_path / "project", runtime) as made:
        yield made


@pytest.fixture(scope="module")
def shared_workspace(runtime, tmp_path_factory):
    """One project, and so one image, for a whole module."""
    with Workspace(tmp_path_factory.mktemp("project"), runtime) as made:
        yield made


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    report.live_runtime = getattr(getattr(item, "callspec", None), "params", {}).get("runtime")
    return report


def pytest_terminal_summary(terminalreporter):
    counts = Counter(
        (report.live_runtime, outcome)
        for outcome in ("passed", "failed", "error", "skipped")
        for report in terminalreporter.stats.get(outcome, [])
        if getattr(report, "live_runtime", None)
    )
    for name in ("embedded", "pharo"):
        parts = [f"{count} {outcome}" for (runtime, outcome), count in counts.items() if runtime == name]
        absent = "not run" if name in RUNTIMES else "not run (STLIVE_VM and STLIVE_IMAGE are not set)"
        terminalreporter.write_line(f"live tests on {name}: {', '.join(parts) or absent}")
