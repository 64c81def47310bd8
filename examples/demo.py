"""Plays the live loop on a scratch copy of the example shop, through st-dap and st-lsp."""

import difflib
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

Json = dict[str, Any]

EXPRESSION = "Cart new add: 10; total"
BUG, FIX = "self priceOf:", "self netPriceOf:"
CHECKOUT = """| rates cart |
rates := { #spring -> 10. #summer -> 20 } asDictionary.
cart := Cart new.
cart redeem: (Coupon percent: (rates at: #autumn ifAbsent: [ nil ])).
1 to: 1000 do: [ :price | cart add: price ].
(Order for: cart) amountDue"""


def command(name: str) -> str:
    return shutil.which(name, path=Path(sys.executable).parent) or name


class Peer:
    """A server on standard streams. DAP and LSP frame their messages alike."""

    def __init__(self, name: str) -> None:
        self.process = subprocess.Popen([command(name)], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.number = 0
        self.unread: list[Json] = []

    def send(self, message: Json) -> None:
        assert self.process.stdin
        body = json.dumps(message).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def wait(self, wanted: Callable[[Json], bool]) -> Json:
        assert self.process.stdout
        while (found := next(filter(wanted, self.unread), None)) is None:
            header = self.process.stdout.readline()
            if not header:
                sys.exit("The server ended early.")
            while self.process.stdout.readline().strip():
                pass
            self.unread.append(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))
        self.unread.remove(found)
        return found

    def close(self) -> None:
        self.process.communicate()


class Adapter(Peer):
    def ask(self, name: str, /, **arguments: object) -> Any:
        self.number += 1
        self.send({"seq": self.number, "type": "request", "command": name, "arguments": arguments})
        response = self.wait(lambda message: message.get("request_seq") == self.number)
        if not response["success"]:
            sys.exit(f"{name} failed: {response['message']}")
        return response["body"]

    def event(self, name: str, category: str | None = None) -> Any:
        return self.wait(lambda each: each.get("event") == name and each["body"].get("category") == category)[
            "body"
        ]

    def console(self) -> str:
        return str(self.event("output", "console")["output"]).strip()

    def stop(self) -> tuple[Json, list[Json]]:
        stopped = self.event("stopped")
        return stopped, self.ask("stackTrace", threadId=stopped["threadId"])["stackFrames"]


class LanguageServer(Peer):
    def tell(self, method: str, **params: object) -> None:
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def ask(self, method: str, **params: object) -> Any:
        self.number += 1
        self.send({"jsonrpc": "2.0", "id": self.number, "method": method, "params": params or None})
        return self.wait(lambda message: message.get("id") == self.number and "method" not in message)[
            "result"
        ]

    def diagnostics(self, uri: str, version: int) -> Any:
        def is_wanted(message: Json) -> bool:
            params = message.get("params") or {}
            return "diagnostics" in params and (params["uri"], params.get("version")) == (uri, version)

        return self.wait(is_wanted)["params"]["diagnostics"]


def step(title: str) -> None:
    print(f"\n== {title}")


def show(text: object) -> None:
    print(f"   {text}", flush=True)


def where(frame: Json) -> str:
    return f"{frame['name']:<28} {frame['source']['name']}:{frame['line']}"


def show_line(frame: Json) -> None:
    line = Path(frame["source"]["path"]).read_text().split("\n")[frame["line"] - 1].replace("\t", " ")
    show(line)
    show(" " * (frame["column"] - 1) + "^" * (frame["endColumn"] - frame["column"]))


def crash(root: Path) -> Adapter:
    adapter = Adapter("st-dap")
    adapter.ask("initialize", adapterID="pharo")
    adapter.ask("launch", cwd=str(root), expression=EXPRESSION)
    adapter.ask("configurationDone")
    return adapter


def look(adapter: Adapter) -> None:
    show(adapter.console())
    stopped, frames = adapter.stop()
    show(adapter.ask("exceptionInfo", threadId=stopped["threadId"])["description"])
    show_line(frames[0])
    step("Look: the stack, the variables, and an evaluation in the frame")
    for frame in frames:
        show(where(frame))
    for scope in adapter.ask("scopes", frameId=frames[0]["id"])["scopes"]:
        variables = adapter.ask("variables", variablesReference=scope["variablesReference"])["variables"]
        show(f"{scope['name']}: " + ", ".join(f"{each['name']} = {each['value']}" for each in variables))
    trial = "self netPriceOf: each"
    show(f"{trial}  =>  {adapter.ask('evaluate', expression=trial, frameId=frames[0]['id'])['result']}")


def debug(root: Path, cart: Path) -> None:
    step(f"Launch `{EXPRESSION}`")
    first = crash(root)
    look(first)
    second = crash(root)  # The same crash again, to show both ways out of it.
    thread = second.stop()[0]["threadId"]

    step(f"Fix {cart.name} on disk; the watcher compiles that one method")
    cart.write_text(cart.read_text().replace(BUG, FIX))
    show(first.console())

    step("continue: the old frames go on with the old code")
    second.ask("continue", threadId=thread)
    stopped, frames = second.stop()
    show(f"{frames[0]['name']} fails again: {stopped['text']}")

    step("restartFrame: that frame starts again on the new code")
    second.ask("restartFrame", frameId=frames[0]["id"])
    show("stopped at " + where(second.stop()[1][0]))
    second.ask("continue", threadId=thread)
    show("=> " + second.event("output", "stdout")["output"].strip())

    step("restart: the whole operation runs again")
    first.ask("restart")
    show("=> " + first.event("output", "stdout")["output"].strip())
    for adapter in (first, second):
        adapter.ask("disconnect")
        adapter.close()


def look_back(root: Path) -> None:
    step("Record a checkout, which fails thousands of steps after its cause")
    for line in CHECKOUT.split("\n"):
        show(line)
    adapter = Adapter("st-dap")
    adapter.ask("initialize", adapterID="pharo")
    adapter.ask("launch", cwd=str(root), expression=CHECKOUT, record=True)
    adapter.ask("configurationDone")
    stopped, frames = adapter.stop()
    thread = stopped["threadId"]
    show(f"=> {stopped['text']}")
    show_line(frames[0])

    step("Ask why percent is nil")
    steps = adapter.ask("pharo/why", threadId=thread, frameId=frames[0]["id"], name="percent")["steps"]
    for each in steps:
        show(f"{each['kind']:<9} {each['label']:<24} {each['at']}")

    step("Go to that moment, and look at the objects as they were")
    adapter.ask("pharo/goToMoment", threadId=thread, moment=steps[-1]["moment"])
    frame = adapter.stop()[1][0]
    show_line(frame)
    for trial in ("rates keys sorted", "cart size"):
        show(f"{trial}  =>  {adapter.ask('evaluate', expression=trial, frameId=frame['id'])['result']}")
    adapter.ask("disconnect")
    adapter.close()


def browse(root: Path, cart: Path) -> None:
    step("The language server, on the same file")
    server, text, document = LanguageServer("st-lsp"), cart.read_text(), {"uri": cart.as_uri()}
    outline = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}
    server.ask("initialize", processId=None, rootUri=root.as_uri(), capabilities=outline)
    server.tell("initialized")
    server.tell(
        "textDocument/didOpen",
        textDocument=document | {"languageId": "smalltalk", "version": 1, "text": text},
    )

    def names(symbols: list[Json]) -> list[str]:
        return [name for each in symbols for name in (each["name"], *names(each.get("children") or []))]

    def places(method: str, word: str, **more: object) -> str:
        before = text[: text.index(word) + len(word) - 2].split("\n")
        position = {"line": len(before) - 1, "character": len(before[-1])}
        found = server.ask(method, textDocument=document, position=position, **more)
        return ", ".join(
            f"{unquote(Path(each['uri']).name)}:{each['range']['start']['line'] + 1}" for each in found
        )

    show("outline: " + ", ".join(names(server.ask("textDocument/documentSymbol", textDocument=document))))
    show("implementors of #applyTo:  " + places("textDocument/definition", "]) applyTo:"))
    senders = places("textDocument/references", "Cart >> netPriceOf:", context={"includeDeclaration": False})
    show("senders of #netPriceOf:    " + senders)
    broken = [{"text": text.replace("sum := 0.", "sum := (0.")}]
    server.tell("textDocument/didChange", textDocument=document | {"version": 2}, contentChanges=broken)
    for each in server.diagnostics(cart.as_uri(), 2):
        show(f"after typing a stray '(': line {each['range']['start']['line'] + 1}: {each['message']}")
    server.ask("shutdown")
    server.tell("exit")
    server.close()


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="stlive-demo-") as scratch:
        root = Path(scratch).resolve() / "shop"
        shutil.copytree(Path(__file__).with_name("shop"), root, ignore=shutil.ignore_patterns(".stlive"))
        cart = root / "src/Demo/Cart.class.st"
        before = cart.read_text().splitlines(keepends=True)
        try:
            debug(root, cart)
            look_back(root)
            browse(root, cart)
        finally:
            subprocess.run(
                [command("stlive"), "stop", "--force", "--discard"], cwd=root, stdout=subprocess.DEVNULL
            )
        step("The diff")
        name = cart.relative_to(root).as_posix()
        sys.stdout.writelines(
            difflib.unified_diff(before, cart.read_text().splitlines(True), f"a/{name}", f"b/{name}")
        )


if __name__ == "__main__":
    main()
