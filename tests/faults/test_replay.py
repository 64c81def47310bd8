"""An image that dies comes back from its snapshot, with every change that it had acknowledged."""

import json

import pytest

from pharo_server.wire.messages.base import SaveImage


def test_a_killed_image_comes_back_with_its_changes_and_says_what_is_gone(rig):
    rig.write_note(one=1, doomed=0, edited=1, clashing=1)
    rig.ok("eval", "(Object << #Draft slots: { #title }; package: 'Notes') install. kept := Draft new")
    rig.value("kept instVarNamed: 'title' put: 42. Note compile: 'saved ^ 1' classified: 'accessing'")
    rig.client.call(SaveImage())
    rig.ok("save", "--all")
    rig.write_note(one=11, doomed=0, edited=1, clashing=1, saved=2)
    rig.ok("eval", "lost := 5")
    for source in ("added ^ 'größe😀'", "edited ^ 2", "clashing ^ 2"):
        rig.compile(source)
    rig.compile("twice ^ self * 2", "Integer")
    rig.value("Note removeSelector: #doomed. (Object << #Extra package: 'Extras') install")
    rig.value("(Object << #Sketch slots: { #a }; package: 'Extras') install. sketch := Sketch new")
    session = rig.run("1 / 0").session.id
    rig.kill()
    rig.write_note(one=11, doomed=0, edited=1, clashing=3, saved=2)

    assert "stlive start" in rig.error("status")["message"]
    value, notes = rig.shows(
        "{ Note new one. Note new saved. Note new added. Note new edited. Note new clashing. 4 twice. "
        "Note canUnderstand: #doomed. Extra name. kept instVarNamed: 'title' }"
    )
    assert value.strip("#(){}").replace(".", "") == "11 2 'größe😀' 2 2 8 false #Extra 42"
    for part in ("was killed", "last snapshot", "and 2 more", "objects and variables", f"{session} (1 / 0)"):
        assert part in notes
    assert rig.error("eval", "lost")["code"] == "compile_error"
    drift = rig.drift()
    assert (drift["clashing"], drift["edited"], drift.get("saved")) == ("conflict", "image_ahead", None)

    # What was replayed is as safe as it was before.
    quitting = rig.error("eval", "Note compile: 'last ^ 3'. Smalltalk snapshot: false andQuit: true")
    assert quitting["code"] == "unreachable"
    assert rig.shows("Note new edited + Note new last")[0] == "5"
    assert rig.shows("3")[1] == ""


@pytest.mark.parametrize("is_written", [False, True], ids=["unsaved", "written to files"])
def test_a_renamed_class_keeps_the_instances_of_the_snapshot(rig, is_written):
    rig.ok("eval", "kept := Note new. draft := (Object << #Draft package: 'Notes') install new")
    rig.compile("dropped ^ 0", "Draft")
    rig.client.call(SaveImage())
    rig.value("Note rename: #Memo. Draft removeSelector: #dropped; rename: #Sketch")
    if is_written:
        rig.ok("save", "--all")
    rig.kill()
    source = "{ kept class == Memo. kept one. draft class == Sketch. draft respondsTo: #dropped }"
    assert rig.shows(source)[0] == "#(true 1 true false)"
    assert bool(rig.drift()) != is_written


def test_a_change_that_nobody_announced_is_logged_before_the_answer(rig):
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "1000"
    rig.ok(
        "eval", "(Object << #Draft package: 'Notes') install. (SharedPool << #Pool package: 'Notes') install"
    )
    rig.value("{ Note. Draft } do: [ :each | each compileSilently: 'two ^ 2' classified: 'quiet' ]")
    if rig.runtime == "pharo":
        rig.value("Note addSharedPoolNamed: #Pool")
    rig.kill()
    pools = int(rig.runtime == "pharo")
    assert rig.shows("{ Note new two. Draft new two. Note sharedPools size }")[0] == f"#(2 2 {pools})"


def test_discarded_changes_are_not_replayed(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'")
    rig.kill()
    rig.ok("stop", "--discard")
    assert rig.shows("Note compile: 'three ^ 3'. Note canUnderstand: #two") == ("false", "")
    rig.ok("image", "restart", "--discard")
    assert rig.shows("Note canUnderstand: #three") == ("false", "")


def test_a_change_that_breaks_the_server_is_set_aside_and_named(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'")
    rig.compile("fromString: text ^ self error: 'no JSON today'", "STONJSON class")
    value, notes = rig.shows("Note new two")
    assert (value, "STONJSON class>>#fromString: (it ends the image" in notes) == ("2", True)
    [kept] = (rig.project.state / "exports").iterdir()
    assert "no JSON today" in json.loads(kept.read_text())["edits"][0]["text"]
    rig.kill()
    value, notes = rig.shows("Note new two")
    assert (value, "Set aside" in notes) == ("2", False)


def test_files_that_end_the_image_are_blamed_and_the_changes_wait(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'")
    fatal = (
        "Class { #name : 'Fatal', #superclass : 'Object', #package : 'Notes' }\n"
        "Fatal class >> initialize [ Smalltalk exit: 1 ]"
    )
    path = rig.write("src/Notes/Fatal.class.st", fatal)
    assert "class-side initialize" in rig.error("eval", "3")["message"]
    assert "changes are kept" in rig.error("eval", "3")["message"]
    assert rig.images() == []
    path.unlink()
    assert rig.shows("Note new two")[0] == "2"


def test_a_damaged_or_newer_log_is_never_dropped_in_silence(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'")
    rig.kill()
    log = rig.folder / "changes.log"
    header, *lines = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(header.replace(b"1", b"2") + b"".join(lines))
    assert "newer stlive" in rig.error("eval", "3")["message"]
    log.write_bytes(header + b'{"kind": "ed\xff\n' + b"".join(lines) + b'{"kind":"edit","key":"Note>>#to')
    value, notes = rig.shows("Note new two")
    [kept] = (rig.project.state / "exports").iterdir()
    assert (value, str(kept) in notes, kept.read_bytes()) == ("2", True, b'{"kind": "ed\xff\n')


def test_the_log_stays_short(image):
    image.value("1 to: 1200 do: [ :n | Note compile: 'often ^ ' , n printString ]")
    lines = (image.folder / "changes.log").read_text().splitlines()
    assert len(lines) < 300 and "often ^ 1200" in lines[-1]


def test_an_edit_that_was_given_up_stays_so_when_its_class_is_renamed(rig):
    rig.ok("eval", "kept := Note new. Note compile: 'one ^ 99' classified: 'accessing'")
    rig.client.call(SaveImage())
    rig.ok("drift", "Note", "--keep", "file")
    old = rig.root / "src/Notes/Note.class.st"
    rig.write(
        "src/Notes/Memo.class.st", old.read_text().replace("Note ", "Memo ").replace("'Note'", "'Memo'")
    )
    old.unlink()
    rig.kill()
    assert rig.shows("kept class == Memo ifTrue: [ kept one ]")[0] == "1"
    assert rig.drift() == {}


def test_renaming_a_package_or_a_tag_is_replayed(rig):
    if rig.runtime != "pharo":
        pytest.skip("only Pharo renames packages")
    rig.ok("eval", "Note package moveClass: Note toTag: 'Old'. Integer compile: 'z ^ 1' classified: '*Notes'")
    rig.ok("save", "--all")
    rig.value("Note package renameTo: 'Memos'")
    rig.kill()
    assert rig.shows("Note packageTag renameTo: 'New'. (Integer >> #z) package name")[0] == "#Memos"
    rig.kill()
    assert rig.shows("Note package name , Note packageTag name")[0] == "#MemosNew"
    rig.ok("save", "--all", "--verify")
    assert not (rig.root / "src/Notes").exists()


def test_what_the_snapshot_holds_is_not_made_again(rig):
    rig.ok("eval", "Note rename: #Memo. (Smalltalk at: #Memo) removeFromSystem")
    rig.value("(Object << #Note slots: { #text }; package: 'Notes') install")
    rig.value("kept := Note new. Note compile: 'two ^ 2'")
    rig.ok("stop")
    rig.write("src/Notes/Other.class.st", "Class { #name : 'Other', #superclass : 'Object' }")
    answer = rig.ok(
        "eval", "--no-sync", "{ kept class name. kept two. Smalltalk globals includesKey: #Other }"
    )
    assert (answer["result"]["value"]["print"], answer.get("sync")) == ("#(#Note 2 false)", None)
