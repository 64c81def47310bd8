"""A running service and the inspector, in real Neovim and VS Code. Own views need a full Pharo."""

import pytest
from playwright.sync_api import expect

from tests.editors.support import stlive
from tests.editors.test_neovim import play
from tests.editors.vscode import spaced
from tests.pharo.orders import write_menu
from tests.pharo.support import eventually, need, write_class

CART = "cart := Cart new. 1 to: 150 do: [ :each | cart add: each * 10 ]. cart"


@pytest.fixture(scope="module")
def project(shared_workspace):
    ticker = "start\n[ [ Gate wait. Transcript show: self word; cr ] repeat ] forkNamed: 'ticker'"
    write_class(shared_workspace, "src/App", "Ticker", ticker, "word\n^ 'tick'")
    shared_workspace.write(
        "try.st", "Transcript show: 'own'; cr.\nlist := OrderedCollection with: 1.\nTeaMenu new\n"
    )
    shared_workspace.value("Smalltalk at: #Gate put: Semaphore new")
    assert stlive(shared_workspace, "eval", "Ticker new start. Gate signal")["ok"]
    return shared_workspace


@pytest.fixture(scope="module")
def shared_window(windows, project, tmp_path_factory):
    """It opens after the shell has started a service."""
    with windows(project, tmp_path_factory.mktemp("user")) as window:
        yield window


@pytest.fixture
def window(shared_window, request):
    shared_window.open("try.st")
    yield shared_window
    shared_window.screenshot(f"end-{request.node.name}")
    shared_window.tidy_up()


def test_neovim(shop, tmp_path):
    write_menu(shop)
    shop.write("try.st", f"Transcript show: 'own'\n{CART}\nTeaMenu new\n")
    play("service", shop, tmp_path)


def test_vscode_shows_a_service_that_a_shell_started(window, project):
    window.go_to(1)
    window.keys.press("Control+Alt+d")
    lines = window.page.locator(".part.panel .view-line")
    expect(lines).to_have_text(["tick", "own", ""])
    path = project.root / "src/App/Ticker.class.st"
    path.write_text(path.read_text().replace("'tick'", "'tock'"))
    eventually(lambda: project.value("Ticker new word") == "'tock'")
    project.value("Gate signal")
    expect(lines).to_have_text(["tick", "own", "tock", ""])

    window.command("Smalltalk: Focus on Processes View")
    expect(window.row("Processes", "ticker")).to_contain_text("waiting in Ticker>>#start")
    window.screenshot(f"service-{project.runtime}")
    window.row_action("Processes", "ticker", "Pause and Debug")
    expect(window.row("Call Stack", "Ticker>>#start")).to_be_visible()
    window.screenshot(f"service-paused-{project.runtime}")
    window.keys.press("F5")
    project.value("Gate signal")
    window.command("Smalltalk: Show Transcript")
    expect(lines).to_have_text(["tick", "own", "tock", "tock", ""])
    window.toolbar.get_by_role("button", name="Disconnect").click()
    # The views move and are drawn anew when the session has ended, and a click just then is lost.
    expect(window.toolbar).to_be_hidden()
    window.command("Smalltalk: Focus on Processes View")
    expect(window.row("Processes", "ticker")).to_contain_text("waiting in Ticker>>#start")
    window.row_action("Processes", "ticker", "End")
    window.page.get_by_role("dialog").get_by_role("button", name="End").click()
    expect(window.pane("Processes")).to_contain_text("while it has any")
    assert stlive(project, "processes")["result"]["total"] == 0


def test_vscodes_inspector_renews_its_top_row_and_copies_all(window, project):
    window.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    window.go_to(2)
    window.keys.press("Control+Alt+i")
    expect(window.row("Inspector", "list :=")).to_contain_text("= an OrderedCollection(1)")
    project.value("list add: (String new: 30000 withAll: $x); add: (10 raisedTo: 500). 1")
    window.pane("Inspector").hover()
    window.pane("Inspector").get_by_role("button", name="Refresh").click()
    expect(window.row("Inspector", "list :=")).to_contain_text("= an OrderedCollection(1 'xxx")
    for row, whole in (("= 'xxx", f"'{'x' * 30000}'"), ("= 1000", str(10**500))):
        window.row_action("Inspector", row, "Copy Value")
        eventually(lambda whole=whole: window.page.evaluate("navigator.clipboard.readText()") == whole)


def test_vscodes_inspector_shows_an_objects_own_views(window, project):
    need(project, "StInspectionCollector")
    write_menu(project)
    window.go_to(3)
    window.keys.press("Control+Alt+i")
    expect(window.row("Inspector", "views")).to_be_visible()
    for pane in ("Image", "Drift", "Suspended Runs"):
        window.pane(pane).locator(".pane-header").click()
    window.expand("Inspector", "views")
    window.expand("Inspector", "Prices")
    expect(window.row("Inspector", "Assam | 4")).to_be_visible()
    window.expand("Inspector", "Endless")
    window.row("Inspector", "Logo").click()
    preview = window.page.frame_locator("iframe.webview").frame_locator("#active-frame")
    expect(preview.locator("img")).to_have_js_property("naturalWidth", 120)
    window.screenshot("views-picture")
    window.row("Inspector", "Card").click()
    expect(window.page.locator(".view-line").filter(has_text=spaced("<b>of the day</b>"))).to_be_visible()
    window.row_action("Inspector", "Prices", "Open to the Side")
    expect(window.page.locator(".view-line").filter(has_text=spaced("3 Maté <ZeroDivide>"))).to_be_visible()
    window.screenshot("views-table")
