"""An object's own views, in the shell, MCP and the debugger."""

import base64
import struct
import zlib
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters

from tests.cli.terminal import Terminal
from tests.dap.debugger import Debugger
from tests.pharo.orders import write_menu
from tests.pharo.support import need, write_class
from tests.support import executable


@pytest.fixture(scope="module")
def shell(shared_workspace):
    need(shared_workspace, "StInspectionCollector")
    write_menu(shared_workspace)
    Terminal(shared_workspace).result("start")
    return Terminal(shared_workspace)


def cells(page):
    return [row["cells"] for row in page["rows"]]


def size_and_first_pixel(png):
    """No filter changes a picture's first pixel."""
    start = png.index(b"IDAT") + 4
    return struct.unpack(">II", png[16:24]), tuple(zlib.decompressobj().decompress(png[start:], 4)[1:])


def test_views_are_listed_in_their_order_and_only_built_when_asked_for(shell):
    menu = shell.ref("menu := TeaMenu new")
    assert shell.result("obj", "show", menu)["has_views"]
    shell.result("obj", "view", menu, "Card")
    assert shell.value("menu instVarNamed: #built") == "0"
    assert [(each["title"], each["kind"]) for each in shell.result("obj", "views", menu)["views"]] == [
        ("Prices", "table"),
        ("Numbers", "list"),
        ("Endless", "tree"),
        ("Card", "text"),
        ("Logo", "picture"),
        ("Broken", "failed"),
        ("Button", "unsupported"),
    ]
    assert shell.error("obj", "view", menu, "Broken")["code"] == "failed"
    assert "It has: Prices, Numbers" in shell.error("obj", "view", menu, "Hidden")["message"]
    assert shell.result("debug", "list")["sessions"] == []


def test_rows_come_in_pages_and_lead_to_their_objects(shell):
    menu = shell.ref("TeaMenu new")
    prices = shell.result("obj", "view", menu, "prices")
    assert prices["columns"] == ["#", "Tea", "Cups for 12"]
    assert cells(prices) == [["1", "Sencha", "3"], ["2", "Assam", "4"], ["3", "Maté", "<ZeroDivide>"]]
    assert shell.value("self key", "--in", prices["rows"][1]["ref"]) == "'Assam'"
    numbers = shell.result("obj", "view", menu, "Numbers", "--offset", "999998", "--limit", "1")
    assert (cells(numbers), numbers["total"], numbers["next_offset"]) == ([["No. 999999"]], 10**6, 999_999)
    [root] = shell.result("obj", "view", menu, "Endless")["rows"]
    branch = shell.result("obj", "view", root["ref"])["rows"][1]
    assert cells(shell.result("obj", "view", branch["ref"])) == [["6"], ["7"]]
    assert shell.value("self", "--in", branch["ref"]) == "3"
    assert shell.text("obj", "view", menu, "Card") == "Teas\n<b>of the day</b>\n"
    assert shell.error("obj", "view", menu)["code"] == "not_found"


def test_pharos_own_views_show_unless_they_repeat_the_parts(shell):
    details = shell.result("obj", "view", shell.ref("Date year: 2024 month: 2 day: 29"), "Details")
    assert ["iso", "2024-02-29"] in cells(details)
    for source in ("Object new", "OrderedCollection new", "ProtoObject new"):
        assert "has_views" not in shell.result("obj", "show", shell.ref(source))


def test_a_view_that_never_ends_spoils_only_itself(shell):
    write_class(
        shell.workspace,
        "src/App",
        "Stuck",
        "loop\n<inspectorPresentationOrder: 1 title: 'Loop'>\n[ true ] whileTrue",
        "deep\n<inspectorPresentationOrder: 2 title: 'Deep'>\n^ self deep",
        "fine\n<inspectorPresentationOrder: 3 title: 'Fine'>\n"
        "^ SpFilteringListPresenter new items: #( 7 ); yourself",
    )
    found = shell.result("obj", "views", shell.result("eval", "Stuck new")["value"]["ref"])["views"]
    assert [each["kind"] for each in found] == ["failed", "failed", "list"]
    assert shell.result("processes")["processes"] == []


@pytest.mark.parametrize(
    ("source", "size"),
    [
        ("Morph new color: Color red; extent: 30 @ 20; yourself", (30, 20)),
        ("(Form extent: 7 @ 9 depth: 8) fillColor: Color red; yourself", (7, 9)),
        ("Morph new color: Color red; extent: 1000000 @ 2; yourself", (4096, 2)),
    ],
)
def test_a_morph_or_form_is_a_picture(shell, source, size):
    shot = shell.result("obj", "view", shell.ref(source), "Picture", "--file", "it.png")
    assert size_and_first_pixel((shell.root / "it.png").read_bytes()) == (size, (255, 0, 0))
    assert shot.get("cut", False) == (size[0] == 4096)


def test_an_agent_gets_a_picture_as_an_image(shell):
    async def talk():
        server = StdioServerParameters(
            command=executable("stlive"), args=["mcp"], cwd=shell.root, env=shell.workspace.env
        )
        async with Client(server) as client:
            return await client.call_tool("inspect", {"action": "view", "ref": menu, "title": "Logo"})

    menu = shell.ref("TeaMenu new")
    image = anyio.run(talk).content[1]
    assert size_and_first_pixel(base64.b64decode(image.data))[0] == (120, 80)


def test_the_debugger_shows_views_among_the_variables(shell):
    debugger = Debugger(shell.workspace)
    try:
        debugger.launch("| menu | menu := TeaMenu new. self halt. menu")
        menu = debugger.children(debugger.children(debugger.scope("Locals"))["menu"])
        assert list(menu) == ["prices", "built", "(views)"]
        assert debugger.value("menu instVarNamed: #built") == "0"
        views = debugger.children(menu["(views)"])
        rows = debugger.children(views["Prices"])
        assert rows["2"]["value"] == "2 | Assam | 4"
        assert debugger.values(rows["2"]) == {"key": "'Assam'", "value": "3"}
        assert debugger.values(views["Numbers"], filter="indexed", start=500, count=1) == {"501": "No. 501"}
        assert debugger.values(debugger.children(views["Endless"])["1"]) == {"1": "2", "2": "3", "self": "1"}
        assert debugger.values(views["Card"]) == {"1": "Teas", "2": "<b>of the day</b>"}
        assert size_and_first_pixel(Path(debugger.values(views["Logo"])["file"]).read_bytes())[0] == (120, 80)
        assert views["Broken"]["variablesReference"] == 0
    finally:
        debugger.dap.close()
