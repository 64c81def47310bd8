"""Real VS Code (code-server) in a browser, driven as a user would. Every step waits for a state."""

import contextlib
import json
import os
import re
import signal
import subprocess
from urllib.parse import quote

from playwright.sync_api import expect

from tests.editors.support import EDITORS, PATIENCE, TOOLS

expect.set_options(timeout=PATIENCE * 1000)

SETTINGS = {
    "telemetry.telemetryLevel": "off",
    "update.mode": "none",
    "extensions.autoCheckUpdates": False,
    "extensions.autoUpdate": False,
    "workbench.enableExperiments": False,
    "workbench.settings.enableNaturalLanguageSearch": False,
    "json.schemaDownload.enable": False,
    "chat.disableAIFeatures": True,
    "git.enabled": False,
    "remote.autoForwardPorts": False,
    "workbench.startupEditor": "none",
    "workbench.quickOpen.closeOnFocusLost": False,
    "workbench.tips.enabled": False,
    "workbench.reduceMotion": "on",
    "workbench.colorTheme": "Default Dark Modern",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "security.workspace.trust.startupPrompt": "never",
    "terminal.integrated.gpuAcceleration": "off",
    "files.autoSave": "off",
    "window.commandCenter": False,
    "debug.toolBarLocation": "floating",
    "editor.cursorBlinking": "solid",
    "editor.autoClosingBrackets": "never",
    "editor.autoClosingQuotes": "never",
    "editor.acceptSuggestionOnCommitCharacter": False,
    "editor.quickSuggestions": {"other": "off"},
    "editor.suggestOnTriggerCharacters": False,
    "editor.parameterHints.enabled": False,
    "editor.minimap.enabled": False,
    "editor.stickyScroll.enabled": False,
}


def code_server(data, extensions, *arguments):
    entry = EDITORS / "share/code-server/out/node/entry.js"
    folders = ["--user-data-dir", data, "--extensions-dir", extensions, "--config", data / "config.yaml"]
    return [EDITORS / "bin/node", entry, *folders, *arguments]


def without_gallery(environment):
    return environment | {"EXTENSIONS_GALLERY": "{}"}


@contextlib.contextmanager
def serving(data, extensions, environment, asks_for_trust):
    """Gives the address."""
    options = [
        "--bind-addr",
        "127.0.0.1:0",
        "--auth",
        "none",
        "--disable-telemetry",
        "--disable-update-check",
    ]
    options += ["--disable-proxy", "--disable-getting-started-override"]
    options += [] if asks_for_trust else ["--disable-workspace-trust"]
    process = subprocess.Popen(
        code_server(data, extensions, *options),
        env=without_gallery(environment),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    try:
        said = ""
        while not (found := re.search(r"listening on (http://\S+)", said)):
            line = process.stdout.readline()
            assert line, f"code-server has quit:\n{said}"
            said += line
        yield found[1]
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        process.stdout.close()


def write_settings(path, settings):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(settings))


def spaced(text):
    """The editor draws a space as a no-break space."""
    return re.compile(r"\s+".join(map(re.escape, text.split())))


class Window:
    def __init__(self, page, address=None, folder=None):
        """Without an address, the page is on its way to a project already."""
        self.page = page
        self.keys = page.keyboard
        self.status = page.locator('[id="stlive.stlive.status"]')
        self.editor = page.locator(".editor-group-container.active .editor-instance")
        self.tab = page.locator(".editor-group-container.active .tab.active")
        self.input = page.locator(".quick-input-widget input[type=text]")
        self.console = page.locator(".repl")
        self.toolbar = page.locator(".debug-toolbar")
        self.test_count = page.locator(".result-summary")
        page.set_default_timeout(PATIENCE * 1000)
        if address is not None:
            page.goto(f"{address}?folder={quote(str(folder))}")
        expect(page.locator(".explorer-folders-view").get_by_text("src", exact=True)).to_be_visible()
        expect(self.status).to_be_visible()

    def screenshot(self, name):
        self.page.mouse.move(20, 550)
        self.page.screenshot(path=TOOLS / "screenshots" / f"{name}.png")

    def pick(self, typed, label):
        self.keys.press("F1")
        self.input.fill(typed)
        row = self.page.locator(".quick-input-list .monaco-list-row .label-name")
        row.filter(has_text=re.compile(f"^{re.escape(label)}")).first.click()
        self.page.mouse.move(20, 550)  # where it calls up no tooltip

    def command(self, title):
        self.pick(f">{title}", title)

    def open(self, name):
        self.pick(name, name)
        expect(self.tab).to_contain_text(name)
        expect(self.editor.locator(".monaco-editor.focused")).to_be_visible()

    def go_to(self, line, column=1):
        self.pick(f":{line}:{column}", "Press 'Enter' to go to line")
        self.expect_cursor(line)

    def expect_cursor(self, line):
        expect(self.page.locator('[id="status.editor.selection"]')).to_contain_text(f"Ln {line},")

    def line(self, text):
        return self.editor.locator(".view-line").filter(has_text=spaced(text))

    def replace_line(self, line, text):
        """From the line's first character that is not blank."""
        self.go_to(line)
        for key in ("End", "Shift+Home"):
            self.keys.press(key)
        self.insert(text)

    def insert(self, text):
        expect(self.editor.locator(".monaco-editor.focused")).to_be_visible()
        self.keys.type(text)
        rest = text.partition(" ")[2]  # the debugger may draw its arrow inside the first word
        expect(self.line(rest).first).to_be_visible()

    def save(self):
        self.keys.press("Control+s")
        expect(self.tab).not_to_have_class(re.compile(r"\bdirty\b"))

    def expect_beside(self, text):
        """The value that Do It draws after the line, which is no text of the page."""
        drawn = """text => [...document.querySelectorAll("[class*=TextEditorDecorationType]")]
            .some(each => getComputedStyle(each, "::after").content === JSON.stringify("⇒ " + text))"""
        self.page.wait_for_function(drawn, arg=text)

    def show_debug_view(self):
        """VS Code opens it by itself only at a breakpoint."""
        tab = self.page.get_by_role("tab", name="Run and Debug")
        if tab.get_attribute("aria-selected") != "true":
            tab.click()

    def stop_debugging(self):
        self.toolbar.get_by_role("button", name="Stop").click()
        expect(self.toolbar).to_be_hidden()

    def tidy_up(self):
        """For the next test in this window."""
        self.keys.press("Escape")
        if self.toolbar.is_visible():
            self.stop_debugging()
        self.command("View: Close All Editors")
        expect(self.tab).to_have_count(0)

    def answer(self, title, text):
        expect(self.page.locator(".quick-input-title")).to_contain_text(title)
        self.input.fill(text)
        self.input.press("Enter")

    def choose_file(self, title, path):
        """The dialog lists a folder before it takes a name in it."""
        expect(self.page.locator(".quick-input-title")).to_contain_text(title)
        rows = self.page.locator(".quick-input-list .monaco-list-row")
        expect(rows.first).to_be_visible()
        self.input.fill(os.path.join(os.path.dirname(path), ""))
        rows.get_by_text(os.path.basename(path), exact=True).click()

    def pane(self, title):
        header = self.page.locator(".pane-header .title", has_text=re.compile(f"^{title}$", re.IGNORECASE))
        return self.page.locator(".pane", has=header)

    def row(self, pane, text):
        return self.pane(pane).locator(".monaco-list-row", has_text=text).first

    def row_action(self, pane, text, action):
        self.row(pane, text).hover()
        self.row(pane, text).get_by_role("button", name=action).click()

    def expand(self, pane, label):
        rows = self.pane(pane).locator(".monaco-list-row[aria-expanded=false]")
        rows.filter(has=self.page.get_by_text(label, exact=True)).locator(".monaco-tl-twistie").click()

    def test(self, label):
        """Its row in the Testing view."""
        name = re.compile(rf"^{re.escape(label)} \(")
        return self.page.locator(".test-explorer").get_by_role("treeitem", name=name)

    def unfold_test(self, label):
        expect(self.test(label)).to_have_attribute("aria-expanded", re.compile("."))
        if self.test(label).get_attribute("aria-expanded") == "false":
            self.test(label).locator(".monaco-tl-twistie").click()

    def run_test(self, label):
        self.test(label).hover()
        self.test(label).get_by_role("button", name="Run Test", exact=True).click()

    def expect_test(self, label, state):
        """By its icon, since VS Code may leave a row's spoken label as it was."""
        expect(self.test(label).locator(f".codicon-testing-{state}-icon")).to_be_visible()

    def expect_test_output(self, text):
        """In the Test Results panel, which does not always open by itself."""
        self.command("Test: Show Output")
        expect(self.page.locator(".part.panel .xterm-rows")).to_contain_text(text)

    def notification(self, text):
        """In the notification centre, where a message stays after its toast has gone."""
        found = self.page.locator(".notifications-center.visible .monaco-list-row", has_text=text)
        closed = self.page.locator(".monaco-workbench:not(:has(.notifications-center.visible))")
        while not found.first.is_visible():  # the centre closes by itself when it runs empty
            expect(found.or_(closed).first).to_be_visible()
            if closed.is_visible():
                self.page.locator('[id="status.notifications"]').click()
        return found.first

    def press(self, notification, button):
        self.notification(notification).get_by_role("button", name=button, exact=True).click()
