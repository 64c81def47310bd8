"""Every frame has a file that holds exactly its code."""

import os
from pathlib import Path

import pytest

from pharo_server.wire.messages.debugger import Frames
from pharo_server.wire.messages.runs import Code, Evaluation, Run, Terminate
from pharo_server.wire.messages.sync import Definitions
from st_source.positions import LineIndex, to_cr
from st_source.tonel.reader import read_tonel
from st_sync.locating import mirror
from st_sync.locating.locations import Locator
from tests.sync.bench import tonel


@pytest.fixture
def locator(bench):
    return Locator(bench.project, bench.client)


def shown(place):
    text = Path(place.path).read_bytes().decode()
    offset = LineIndex(text).offset
    return place.kind, text[
        offset(place.line - 1, place.column - 1) : offset(place.end_line - 1, place.end_column - 1)
    ]


def frames_of(bench, source, script=None):
    session = bench.client.call(Run(Evaluation(source, script))).session
    frames = bench.client.call(Frames(session.id)).frames
    bench.client.call(Terminate(session.id))
    return {each.label: (each.code, each.start, each.stop) for each in frames}


def test_frames_of_each_kind(bench, locator):
    text = tonel("A", "x | '😀'. ^ (OrderedCollection with: 1) do: [ :e | self y ]")
    bench.put_package("P")
    bench.write("P/Misnamed.class.st", text.replace("\n", "\r\n"))
    bench.load()
    bench.value("A compile: '  y' , String lf , ' ^ self zork'")
    frames = frames_of(bench, "1.\r\nA new x")
    assert shown(locator.locate(*frames["[] in A>>#x"])) == ("file", "y")
    assert shown(locator.locate(*frames["A>>#y"])) == ("mirror", "zork")
    assert shown(locator.locate(*frames["DoIt"])) == ("snippet", "x")
    kind, text = shown(locator.locate(*frames["OrderedCollection>>#do:"]))
    assert (kind, text[:6]) == ("mirror", "value:")
    bench.edit("P/Misnamed.class.st", "self y", "1. self y")
    old = locator.locate(*frames["[] in A>>#x"])
    assert (shown(old), locator.code_at(old.path).source) == (("old", "y"), frames["A>>#x"][0].source)
    assert os.stat(old.path).st_mode & 0o222 == 0


def test_a_script_is_its_own_file_until_it_changes(bench, locator):
    path = bench.workspace.write("script.st", "1.\r\n'é' zork")
    frame = list(frames_of(bench, path.read_bytes().decode(), str(path)).values())[-1]
    assert shown(locator.locate(*frame)) == ("script", "zork")
    path.write_text("2")
    assert shown(locator.locate(*frame)) == ("snippet", "zork")


@pytest.mark.parametrize("name", ["Object", "String", "Character"])
def test_a_mirrored_class_reads_back_as_the_image_has_it(bench, locator, name):
    place = locator.class_location(name)
    file = read_tonel(Path(place.path).read_bytes().decode())
    texts = bench.client.call(Definitions(class_name=name))
    sources = sorted(to_cr(text).partition("\r")[2].lstrip() for key, text in texts.items() if ">>#" in key)
    assert (shown(place), file.errors) == (("mirror", name), [])
    assert sorted(each.source for each in file.methods) == sources


def test_a_watcher_keeps_the_mirror_current(bench, locator):
    path = Path(locator.method_location("Point", False, "transposed").path)
    with bench.watching() as until:
        bench.compile("Point", "mine | ^ 1", "*P")
        until(lambda report: report.drift)
    assert "Point >> mine" in path.read_text()


def test_the_mirror_does_not_grow_without_end(locator):
    for number in range(2 * mirror.KEPT):
        last = Path(locator.locate(Code(f"{number} zork", script="")).path)
    assert last.exists()
    assert len(os.listdir(last.parent)) <= mirror.KEPT
