"""A user at a debugger: DAP, in the words that the tests speak."""

from pathlib import Path

import pytest

from st_source.positions import LineIndex
from tests.dap.client import DapClient, Refused


def refusal(action):
    with pytest.raises(Refused) as caught:
        action()
    return caught.value


def text_at(place):
    """The text that a frame or breakpoint points to."""
    text = Path(place["source"]["path"]).read_bytes().decode()
    lines = LineIndex(text)
    start = lines.offset(place["line"] - 1, place["column"] - 1)
    return text[start : lines.offset(place["endLine"] - 1, place["endColumn"] - 1)]


def line_with(path, text):
    [line] = [number for number, each in enumerate(path.read_text().split("\n"), 1) if text in each]
    return line


class Debugger:
    def __init__(self, workspace, client=None, token=None, **traits):
        self._access = {"token": token} if token else {}
        self.workspace = workspace
        self.dap = client or DapClient.spawn(workspace.env)
        self.request = self.dap.request
        self.capabilities = self.request(
            "initialize", adapterID="pharo", supportsInvalidatedEvent=True, **traits
        )
        self.dap.wait("initialized")
        self.thread = self.stop = None

    def path(self, name):
        [path] = self.workspace.root.glob(f"src/*/{name}.*.st")
        return path

    def prepare(self, expression=None, command="launch", **options):
        if expression is not None:
            options["expression"] = expression
        self.request(command, **({"cwd": str(self.workspace.root)} | self._access | options))
        return self

    def start(self):
        self.request("configurationDone")
        return self.rest()

    def launch(self, expression=None, **options):
        return self.prepare(expression, **options).start()

    def set(self, file, *places):
        """Each place is a text on the line, or that and the breakpoint's other fields."""
        path = file if isinstance(file, Path) else self.path(file)
        pairs = [(each, {}) if isinstance(each, str) else each for each in places]
        asked = [{"line": line_with(path, text)} | more for text, more in pairs]
        return self.request("setBreakpoints", source={"path": str(path)}, breakpoints=asked)["breakpoints"]

    def set_functions(self, *names):
        return self.request("setFunctionBreakpoints", breakpoints=[{"name": name} for name in names])[
            "breakpoints"
        ]

    def rest(self):
        """The reason of the next stop, or "exited" with the exit code."""
        event = self.dap.wait("stopped", "exited")
        if event["event"] == "exited":
            self.dap.wait("terminated")
            return f"exited {event['exitCode']}"
        self.stop, self.thread = event, event["threadId"]
        return event["reason"]

    def go(self, command="continue", **arguments):
        self.request(command, threadId=self.thread, **arguments)
        return self.rest()

    def walk(self, *commands):
        """Where each step ends."""
        return [self.here if self.go(command) == "step" else self.stop["reason"] for command in commands]

    def frames(self, **page):
        return self.request("stackTrace", threadId=self.thread, **page)["stackFrames"]

    @property
    def top(self):
        return self.frames(levels=1)[0]

    @property
    def here(self):
        return text_at(self.top)

    @property
    def printed(self):
        return self.dap.output("stdout")

    def scope(self, name, frame=None):
        scopes = self.request("scopes", frameId=(frame or self.top)["id"])["scopes"]
        return next(scope for scope in scopes if scope["name"] == name)

    def children(self, parent, **page):
        found = self.request("variables", variablesReference=parent["variablesReference"], **page)[
            "variables"
        ]
        return {variable["name"]: variable for variable in found}

    def values(self, parent, **page):
        parent = self.scope(parent) if isinstance(parent, str) else parent
        return {name: variable["value"] for name, variable in self.children(parent, **page).items()}

    def evaluate(self, expression, context="repl"):
        return self.request("evaluate", expression=expression, frameId=self.top["id"], context=context)

    def value(self, expression):
        return self.evaluate(expression)["result"]

    def edit(self, name, old, new):
        path = self.path(name)
        text = path.read_text()
        assert text.count(old) == 1
        path.with_suffix(".tmp").write_text(text.replace(old, new))
        path.with_suffix(".tmp").replace(path)

    def save(self, name, old, new):
        """Edit, and wait for the watcher."""
        self.edit(name, old, new)
        return self.dap.wait("output", where=lambda body: body["output"].startswith(f"Compiled {name}"))[
            "output"
        ]
