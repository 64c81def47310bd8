"""Buffers against files, changes on disk, and several roots."""

import json
import os
import shutil
import socket

import psutil

from tests.lsp.editor import Editor
from tests.systems import HAS_LINKS, needs_links

SHOP = """
    Class { #name: #Cart, #superclass: #Object }
    Cart >> ‸total [ ]
    Class { #name: #Till, #superclass: #Object }
    Till >> pay [ cart total ]
"""


def senders(editor):
    found = editor.at_cursor("references", context={"includeDeclaration": False})
    return [each["uri"].rpartition("/")[2] for each in found]


def symbols(client, query):
    return [each["name"] for each in client.request("workspace/symbol", query=query)]


def test_a_buffer_wins_until_it_is_closed(editor):
    till = editor.load(SHOP).uri_of("Till.class.st")
    editor.replace("pay [ cart total", "settle [ cart sum", till)
    assert (senders(editor), symbols(editor.client, "pay")) == ([], [])
    assert symbols(editor.client, "settle") == ["settle"]
    editor.close_file(till)
    assert (senders(editor), symbols(editor.client, "settle")) == (["Till.class.st"], [])


def test_a_playground_without_a_file_counts(editor):
    editor.load(SHOP).open("untitled:Untitled-1", "Cart new total")
    assert senders(editor) == ["untitled:Untitled-1", "Till.class.st"]


def test_changes_on_disk_are_noticed_without_the_client(editor):
    """The diagnostic shows what the server knows of the superclass: it can only speak once it has one."""
    editor.load("Class { #name: #Cart, #superclass: #Base, #package: #Shop }\nCart >> a [ ^ items ]")
    editor.write("src/New/Base.class.st", "Class { #name: #Base, #superclass: #Object }")
    editor.diagnostics(until=bool)
    shutil.rmtree(editor.root / "src")
    editor.diagnostics(until=lambda found: not found)
    editor.write("src/Again/Base.class.st", "Class { #name: #Base, #superclass: #Object }")
    editor.diagnostics(until=bool)
    editor.write(
        "src/Again/Base.class.st", "Class { #name: #Base, #superclass: #Object, #instVars: ['items'] }"
    )
    editor.diagnostics(until=lambda found: not found)


def test_files_as_people_save_them(editor):
    text = "\ufeffExtension { #name: #Till }\r\nTill >> é [ '😀' total.\r'é' total ]"
    editor.write("src/Shop/Till.extension.st", text)
    editor.write("src/Shop/.#Till.class.st", "Extension { #name: #Till }\nTill >> lock [ x total ]")
    (editor.root / "src" / "Shop" / "Old.class.st").write_bytes("é".encode("utf-16"))
    if HAS_LINKS:
        (editor.root / "src" / "Shop" / "loop").symlink_to(editor.root / "src")
    found = editor.load(SHOP).at_cursor("references", context={"includeDeclaration": False})
    assert [editor.covered(each) for each in found] == ["total"] * 3


def test_a_file_that_cannot_be_decoded_is_flagged_at_the_place_whether_open_or_not(editor):
    text = "Class { #name: #Old, #superclass: #Object, #package: #Shop }\nOld >> a [ ^ 'é' ]"
    path = editor.load(SHOP).root / "src/Shop/Old.class.st"
    path.write_bytes(text.encode("latin-1"))
    [closed] = editor.diagnostics(path.as_uri(), until=bool)
    assert (closed["code"], closed["range"]["start"]) == ("unreadable", {"line": 1, "character": 14})
    editor.open(path.as_uri(), text)
    assert editor.diagnostics(path.as_uri()) == [closed]
    editor.save(path.as_uri())
    editor.diagnostics(path.as_uri(), until=lambda found: not found)


NESTED = """
    Class { #name: #Cart, #superclass: #Object }
    Cart >> total [ ]
    --- src/Shop/Tests/CartTest.class.st
    Class { #name: #«CartTest», #superclass: #TestCase, #instVars: ['cart'] }
    CartTest >> testTotal [ cart ‸total. self check ]
    CartTest >> check [ ]
"""


def test_a_file_that_is_not_loaded_says_so_and_is_no_part_of_the_project(editor):
    [found] = editor.load(NESTED).diagnostics()
    editor.assert_marked([found])
    assert found["code"] == "not-loaded"
    assert found["message"].endswith(f"Move it to {editor.root / 'src/Shop/CartTest.class.st'}.")
    cursor = {"uri": editor.uri, "position": editor.position(editor.offset)}
    assert editor.client.command("stlive.listTests", {"uri": editor.uri}) == []
    assert "test" not in editor.client.command("stlive.runnableAt", cursor)
    assert (editor.in_file("codeLens"), symbols(editor.client, "CartTest")) == ([], [])
    assert senders(editor.go_to("total", editor.uri_of("Cart.class.st"))) == []


def test_a_misplaced_file_is_flagged_while_closed_until_it_is_moved(editor):
    path = editor.load(SHOP).root / "src/Shop/Model/Deep/Shelf.class.st"
    path.parent.mkdir(parents=True)
    path.write_text("Class { #name: #Shelf, #superclass: #Object }")
    [found] = editor.diagnostics(path.as_uri(), until=bool)
    assert (found["code"], found["range"]["start"]["character"]) == ("not-loaded", 16)
    path.rename(editor.root / "src/Shop/Shelf.class.st")
    editor.diagnostics(path.as_uri(), until=lambda found: not found)


def test_a_file_that_is_not_loaded_still_sees_itself_and_the_project(editor):
    editor.load(NESTED)
    for word, definition in (("total.", "total"), ("cart total", "cart"), ("check ]", "check")):
        assert [editor.covered(each) for each in editor.go_to(word).at_cursor("definition")] == [definition]


def test_a_script_is_flagged_only_in_the_folder_of_a_package(editor):
    editor.load("--- src/scripts/play.st\n3 + 4\n--- src/Shop/play.st\n3 + 4")
    assert editor.diagnostics() == []
    editor.open(uri := editor.uri_of("play.st"))
    assert [each["code"] for each in editor.diagnostics(uri)] == ["script-in-package"]


@needs_links
def test_a_root_behind_a_link_keeps_its_name(shared_client, tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "real")
    editor = Editor(shared_client, tmp_path / "link").load(SHOP)
    found = editor.at_cursor("references", context={"includeDeclaration": False})
    editor.close()
    assert [each["uri"] for each in found] == [(tmp_path / "link/src/Shop/Till.class.st").as_uri()]


def test_each_root_is_a_project_and_symbols_span_them(editor, tmp_path):
    editor.load(SHOP)
    other = Editor(editor.client, tmp_path / "other").load(SHOP.replace("Till", "Desk"))
    assert (senders(editor), senders(other)) == (["Till.class.st"], ["Desk.class.st"])
    assert symbols(editor.client, "pay") == ["pay", "pay"]
    other.close()
    assert symbols(editor.client, "pay") == ["pay"]


def test_opening_a_small_project_writes_nothing(editor):
    editor.load(SHOP)
    assert sorted(each.name for each in editor.root.iterdir()) == [".git", "src"]


def test_a_port_file_that_came_with_the_project_is_not_followed(editor):
    """Ours name the inode of their folder. The listener gets its first connection once this one does."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        fields = {"port": listener.getsockname()[1], "pid": os.getpid(), "runtime": "pharo"}
        fields["started"] = psutil.Process().create_time()
        port_file = editor.root / ".stlive" / "default.port.json"
        editor.write(".stlive/default.port.json", json.dumps({**fields, "token": "cloned"}))
        port_file.chmod(0o600)
        editor.load(SHOP)
        fields["place"] = port_file.parent.stat().st_ino
        editor.write(".stlive/own", json.dumps({**fields, "token": "own"}))
        (editor.root / ".stlive" / "own").chmod(0o600)
        (editor.root / ".stlive" / "own").replace(port_file)
        with listener.accept()[0] as connection, connection.makefile() as lines:
            assert json.loads(lines.readline()) == {"token": "own"}
