"""The language server's speed on a corpus the size of Pharo, beside tree-sitter and ripgrep.

    python -m benchmarks.lsp [PHARO_SRC] [--scale 10]

Every figure is wall time seen by a client of the real `st-lsp`, so run it on an idle machine.
"""

import argparse
import gc
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import psutil

from benchmarks.lsp_corpus import generate
from st_lsp.indexer import MANY_FILES
from st_source.positions import LineIndex
from st_source.syntax.nodes import Message, walk
from st_source.tonel.reader import read_tonel
from tests.lsp import client as lsp_client
from tests.lsp.client import Client

SAMPLES = 200
SMALL_ANSWER = 200
SLOWEST_SHOWN = 3
MAX_HUGE_SECONDS = 10  # in the generated corpus, the uses of a slot are in every file
HOVER_PAUSE_SECONDS = 0.005
LARGE_MESSAGE_BYTES = 50_000
QUIET_SECONDS = 1
MORPH_BYTES = 210_000
PHARO_BYTES = 29_600_000


class Start(NamedTuple):
    """From starting the process to complete senders. Processor time and memory include the workers."""

    seconds: float
    processor_seconds: float
    megabytes: int


class Query(NamedTuple):
    seconds: float
    results: int
    subject: str


def timed(action: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = action()
    return time.perf_counter() - start, result


def median_of(runs: int, action: Callable[[], Any]) -> float:
    return statistics.median(timed(action)[0] for _ in range(runs))


def p95(seconds: list[float]) -> float:
    return sorted(seconds)[int(len(seconds) * 0.95)]


def tree_sitter_parse(paths: list[Path]) -> float | None:
    try:
        import tree_sitter
        import tree_sitter_tonel_smalltalk
    except ImportError:
        return None
    parser = tree_sitter.Parser(tree_sitter_tonel_smalltalk.language())
    texts = [path.read_bytes() for path in paths]
    return timed(lambda: [parser.parse(text) is None for text in texts])[0]


def import_pygls() -> float:
    return timed(lambda: subprocess.run([sys.executable, "-c", "import pygls.lsp.server"], check=True))[0]


def ripgrep_search(sources: Path) -> float | None:
    command = ["rg", "-j1", "--no-config", "--word-regexp", "printOn", f"{sources}{os.sep}"]
    return median_of(7, lambda: subprocess.run(command, capture_output=True)) if shutil.which("rg") else None


def sample_sends(paths: list[Path]) -> list[tuple[Path, int, str]]:
    """One send from each of many files: the file, the selector's offset, and the selector."""
    chance, sends = random.Random(0), []
    for path in chance.sample(paths, min(len(paths), 6 * SAMPLES)):
        methods = read_tonel(path.read_bytes().decode()).methods
        found = [n for n in walk(chance.choice(methods).parse()) if isinstance(n, Message)] if methods else []
        if found:
            send = chance.choice(found)
            sends.append((path, send.parts[0][0], send.selector))
    return sends


def place(path: Path, offset: int) -> dict[str, Any]:
    line, character = LineIndex(path.read_bytes().decode()).position(offset)
    return {"textDocument": {"uri": path.as_uri()}, "position": {"line": line, "character": character}}


def send_at(path: Path, offset: int) -> tuple[int, int]:
    """The range of the whole send whose selector starts there."""
    method = read_tonel(path.read_bytes().decode()).method_at(offset)
    assert method is not None
    sends = (each for each in walk(method.parse()) if isinstance(each, Message))
    return next((each.start, each.end) for each in sends if each.parts[0][0] == offset)


def actions_in(path: Path, span: tuple[int, int]) -> dict[str, Any]:
    """As an editor asks by itself, whenever the cursor has moved."""
    start, end = (place(path, each)["position"] for each in span)
    context = {"diagnostics": [], "triggerKind": 2}
    return {"textDocument": {"uri": path.as_uri()}, "range": {"start": start, "end": end}, "context": context}


def open_file(client: Client, path: Path) -> None:
    item = {"uri": path.as_uri(), "languageId": "smalltalk", "version": 0, "text": path.read_bytes().decode()}
    client.diagnostics.pop(path.as_uri(), None)
    client.notify("textDocument/didOpen", textDocument=item)
    client.wait_until(lambda: path.as_uri() in client.diagnostics)


def senders(client: Client, where: dict[str, Any]) -> Any:
    return client.request("textDocument/references", **where, context={"includeDeclaration": False})


def start(root: Path, where: dict[str, Any], is_cold: bool) -> Start:
    store = root / ".stlive" / "index.cache"
    if is_cold:
        store.unlink(missing_ok=True)
    begin = time.perf_counter()
    with Client([root]) as client:
        request = client.begin("textDocument/references", **where, context={"includeDeclaration": False})
        workers: dict[int, int] = {}

        def has_answered() -> bool:
            for child in psutil.Process(client.process.pid).children():
                workers[child.pid] = max(workers.get(child.pid, 0), megabytes(child))
            return client.has_response(request)

        client.wait_until(has_answered)
        seconds = time.perf_counter() - begin
        server = psutil.Process(client.process.pid)
        processor_seconds = sum(server.cpu_times()[:4])
        assert client.response(request)
        deadline = time.monotonic() + lsp_client.PATIENCE
        while not store.exists():
            assert time.monotonic() < deadline, "The server has not stored its index."
            time.sleep(0.05)
        return Start(seconds, processor_seconds, megabytes(server) + sum(workers.values()))


def megabytes(process: psutil.Process) -> int:
    """The peak where the system tells it, else the present size."""
    try:
        status = Path(f"/proc/{process.pid}/status")
        if status.exists():
            return int(status.read_text().partition("VmHWM:")[2].split()[0]) // 1024
        return process.memory_info().rss >> 20
    except (OSError, IndexError, psutil.Error):  # it has just ended
        return 0


def query_times(client: Client, sends: list[tuple[Path, int, str]]) -> dict[str, list[Query]]:
    times: dict[str, list[Query]] = {}
    chance = random.Random(0)
    for path, offset, selector in sends[:SAMPLES]:
        open_file(client, path)
        where = place(path, offset)
        typed = place(path, offset + min(3, len(selector.split(":")[0])))
        letters = "".join(letter for letter in selector if chance.random() < 0.7)[:8]
        queries: dict[str, tuple[str, dict[str, Any]]] = {
            "code actions at a cursor": ("textDocument/codeAction", actions_in(path, (offset, offset))),
            "code actions of a selection": (
                "textDocument/codeAction",
                actions_in(path, send_at(path, offset)),
            ),
            "senders": ("textDocument/references", {**where, "context": {"includeDeclaration": False}}),
            "implementors": ("textDocument/implementation", where),
            "definition": ("textDocument/definition", where),
            "completion": ("textDocument/completion", typed),
            "workspace symbols": ("workspace/symbol", {"query": letters}),
        }
        for name, (method, params) in queries.items():
            seconds, result = timed(lambda: client.request(method, **params))  # noqa: B023
            results = len(result["items"] if isinstance(result, dict) else result or ())
            times.setdefault(name, []).append(Query(seconds, results, params.get("query", selector)))
        client.notify("textDocument/didClose", textDocument={"uri": path.as_uri()})
    return times


def informed_completions(client: Client, sends: list[tuple[Path, int, str]]) -> list[Query]:
    """In a few files, each once the server has read the method bodies around it and come to rest."""
    server, chance, queries = psutil.Process(client.process.pid), random.Random(0), []
    for path in sorted({send[0] for send in sends}, key=lambda each: each.stat().st_size)[-100::20]:
        open_file(client, path)
        while server.cpu_percent(QUIET_SECONDS) > 5:
            pass
        methods = read_tonel(path.read_bytes().decode()).methods
        found = [node for each in methods for node in walk(each.parse()) if isinstance(node, Message)]
        for send in chance.choices(found, k=SAMPLES // 5):
            typed = place(path, send.parts[0][0] + min(3, len(send.selector.split(":")[0])))
            seconds, result = timed(partial(client.request, "textDocument/completion", **typed))
            queries.append(Query(seconds, len(result["items"]), send.selector))
        client.notify("textDocument/didClose", textDocument={"uri": path.as_uri()})
    return queries


def show_queries(name: str, queries: list[Query], search: float | None) -> None:
    show(f"{name}, p95 of all {len(queries)}", p95([each.seconds for each in queries]), search, 0.1, "rg")
    small = [each.seconds for each in queries if each.results <= SMALL_ANSWER]
    if 0 < len(small) < len(queries):
        show(f"  the {len(small)} of at most {SMALL_ANSWER} results", p95(small), search, 0.1, "rg")
    worst = {each.subject: each for each in sorted(queries)}
    for seconds, results, subject in sorted(worst.values(), reverse=True)[:SLOWEST_SHOWN]:
        print(f"{'  slowest: ' + subject[:32]:<44}{seconds * 1000:9.1f} ms   {results:,} results")


def keystroke_times(client: Client, path: Path) -> list[float]:
    """Type a statement, letter by letter, into a method in the middle of the file."""
    open_file(client, path)
    uri, methods = path.as_uri(), read_tonel(path.read_bytes().decode()).methods
    at = place(path, methods[len(methods) // 2].body_end)["position"]
    times = []
    for version, letter in enumerate(
        ". self items do: [ :each | each show: 'a note' , (1 + 2) printString ]", 1
    ):
        change = {"range": {"start": at, "end": at}, "text": letter}
        begin = time.perf_counter()
        client.notify(
            "textDocument/didChange", textDocument={"uri": uri, "version": version}, contentChanges=[change]
        )
        client.wait_until(lambda: client.diagnostics[uri]["version"] == version)  # noqa: B023
        times.append(time.perf_counter() - begin)
        at = {**at, "character": at["character"] + 1}
    open_file(client, path)  # as it is saved
    return times


def show(name: str, seconds: float, baseline: float | None, target: float, unit: str) -> None:
    verdict = "no baseline"
    if baseline:
        ratio = seconds / baseline
        verdict = f"{ratio:.2f} x {unit} (at most {target}): {'ok' if ratio <= target else 'MISSED'}"
    print(f"{name:<44}{seconds * 1000:9.1f} ms   {verdict}")


def huge_requests(
    client: Client, sends: list[tuple[Path, int, str]], largest: Path
) -> dict[str, tuple[str, dict[str, Any]]]:
    """About the commonest sampled selector, and about the largest class."""
    selector = Counter(send[2] for send in sends).most_common(1)[0][0]
    path, offset, _ = next(send for send in sends if send[2] == selector)
    where, context = place(path, offset), {"context": {"includeDeclaration": False}}
    lenses = client.request("textDocument/codeLens", textDocument={"uri": largest.as_uri()})
    lens = next(each for each in lenses if "data" in each)
    lens["data"][1] = selector
    item = {"name": f"Object>>#{selector}", "kind": 6, "uri": path.as_uri(), "range": lens["range"]}
    definition = read_tonel(largest.read_bytes().decode()).definition
    assert definition is not None
    slot, owner = place(largest, definition.slots[0].span[0]), place(largest, definition.name_span[0])
    whole = {"textDocument": {"uri": largest.as_uri()}}
    return {
        f"senders of {selector}": ("textDocument/references", where | context),
        "the same, in parts": ("textDocument/references", where | context | {"partialResultToken": "parts"}),
        "incoming calls": ("callHierarchy/incomingCalls", {"item": item | {"selectionRange": lens["range"]}}),
        "the senders lens": ("codeLens/resolve", lens),
        f"uses of the slot {definition.slots[0].name}": ("textDocument/references", slot | context),
        "renaming its class": ("textDocument/rename", owner | {"newName": "Renamed"}),
        "its semantic tokens": ("textDocument/semanticTokens/full", whole),
        "formatting it": (
            "textDocument/formatting",
            whole | {"options": {"tabSize": 4, "insertSpaces": False}},
        ),
        "listing all tests": (
            "workspace/executeCommand",
            {"command": "stlive.listTests", "arguments": [{"uri": path.as_uri()}]},
        ),
    }


def decode_lazily(body: bytes) -> Any:
    """Leaves a large payload as bytes. Else the client's own decoding of it would hold up the hover."""
    if len(body) < LARGE_MESSAGE_BYTES:
        return json.loads(body)
    parts = msgspec.json.decode(body, type=dict[str, msgspec.Raw])
    return {key: raw if key in ("result", "params") else json.loads(bytes(raw)) for key, raw in parts.items()}


def measure_hovers(
    client: Client, sends: list[tuple[Path, int, str]], largest: Path, search: float | None
) -> None:
    """Hover again and again while a huge request runs. The largest file must be open."""
    method = read_tonel(largest.read_bytes().decode()).methods[0]
    hover = partial(client.request, "textDocument/hover", **place(largest, method.pattern_start))
    print(f"{'hover, on an idle server':<44}{median_of(50, hover) * 1000:9.1f} ms")
    requests = huge_requests(client, sends, largest)
    client.decode = decode_lazily
    for name, (request, params) in requests.items():
        begin, number, hovers = time.perf_counter(), client.begin(request, **params), [timed(hover)[0]]
        while not client.has_response(number) and time.perf_counter() < begin + MAX_HUGE_SECONDS:
            time.sleep(HOVER_PAUSE_SECONDS)
            hovers.append(timed(hover)[0])
        span = f"{time.perf_counter() - begin:.2f} s"
        if client.has_response(number):
            client.response(number)
        else:
            span += f", then cancelled in {cancelling_time(client, number) * 1000:.1f} ms"
        client.received.clear()
        show(f"hover behind {name[:25]}, p95", p95(hovers), search, 0.1, "rg")
        print(f"{'  slowest':<44}{max(hovers) * 1000:9.1f} ms   of {len(hovers)} in {span}")
    request, params = next(iter(requests.values()))
    number = client.begin(request, **params)
    hover()
    show("cancelling the senders", cancelling_time(client, number), search, 0.1, "rg")


def cancelling_time(client: Client, number: int) -> float:
    begin = time.perf_counter()
    client.notify("$/cancelRequest", id=number)
    client.wait_until(lambda: client.has_response(number))
    return time.perf_counter() - begin


def measure(root: Path, runs: int) -> None:
    sources = root / "src"
    paths = sorted(sources.rglob("*.st"))
    sizes = {path: path.stat().st_size for path in paths}
    print(f"{len(paths):,} files, {sum(sizes.values()) / 1e6:.1f} MB, {os.cpu_count()} cores")
    sends = sample_sends(paths)
    where = place(*max(sends, key=lambda send: len(send[2]))[:2])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed server has its bytecode
    with Client():
        pass
    # Baselines and starts take turns, because a shared machine's speed drifts.
    rounds = [
        (tree_sitter_parse(paths), start(root, where, True), import_pygls(), start(root, where, False))
        for _ in range(runs)
    ]
    parses, cold, imports, warm = zip(*rounds, strict=True)
    parse = statistics.median(parses) if all(parses) else None
    pygls, search = statistics.median(imports), ripgrep_search(sources)
    for name, seconds, remedy in (
        ("tree-sitter parse, one core", parse, "pip install -e '.[bench]'"),
        ("rg -j1, one word", search, "install ripgrep"),
        ("importing pygls", pygls, ""),
    ):
        print(f"baseline: {name:<34}" + (f"{seconds * 1000:9.1f} ms" if seconds else f"missing: {remedy}"))

    show(
        "cold index, to complete senders",
        statistics.median(each.seconds for each in cold),
        parse,
        1.5,
        "parse",
    )
    show(
        "start from the stored index, beyond pygls",
        statistics.median(each.seconds for each in warm) - pygls,
        parse,
        0.4,
        "parse",
    )

    processor = statistics.median(each.processor_seconds for each in cold)
    print(f"{'cold index, processor time':<44}{processor * 1000:9.1f} ms")

    gc.disable()  # the client's collections would count as the server's time
    with Client([root]) as client:
        senders(client, where)
        for name, queries in query_times(client, sends).items():
            show_queries(name, queries, search)
        show_queries("completion, bodies read", informed_completions(client, sends), search)
        morph = next(sources.rglob("Morph.class.st"), None) or min(
            paths, key=lambda p: abs(sizes[p] - MORPH_BYTES)
        )
        name = f"keystroke to diagnostics, {sizes[morph] // 1000} KB, p95"
        show(name, p95(keystroke_times(client, morph)), search, 0.25, "rg")
        peak = max(megabytes(psutil.Process(client.process.pid)), *(each.megabytes for each in cold))
        measure_hovers(client, sends, morph, search)
    allowed = 300 * max(1, round(sum(sizes.values()) / PHARO_BYTES))
    verdict = "ok" if peak <= allowed else "MISSED"
    print(f"{'peak memory, workers included':<44}{peak:9.0f} MB   (at most {allowed}): {verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sources", nargs="?", default=os.environ.get("STLIVE_PHARO_SRC"), help="Pharo's src")
    parser.add_argument("--scale", type=int, help="generate a corpus of this many times Pharo's size instead")
    parser.add_argument(
        "--runs", type=int, default=3, help="of each start and of the parse; the median counts"
    )
    arguments = parser.parse_args()
    lsp_client.PATIENCE *= arguments.scale or 1
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        (root / ".stlive").mkdir()
        if arguments.sources and not arguments.scale:
            shutil.copytree(arguments.sources, root / "src")
        else:
            generate(root / "src", arguments.scale or 1)
        files = [path for path in root.glob("src/*/*.st") if path.name != "package.st"]
        if len(files) < MANY_FILES:
            parser.error(f"The server stores no index of under {MANY_FILES} files; this has {len(files)}.")
        measure(root, arguments.runs)


if __name__ == "__main__":
    main()
