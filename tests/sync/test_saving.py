"""Image to files."""

import os
import re

import pytest

from pharo_server.wire.messages.sync import ClassShape, DefineClass, RemoveMethod
from st_sync.saving import drift, files, saver
from st_sync.saving.editing import add_method
from tests.sync.bench import extension, method, tonel

A = "P/A.class.st"


@pytest.fixture
def loaded(bench):
    bench.put("A", "b | ^ 1", "d | ^ 2")
    bench.load()
    return bench


def v1(text):
    text = re.sub(r"(#(?:name|superclass|category) : )'(\w+)'", r"\1#\2", text)
    return text.replace(",\n\t#package : 'P'", "").replace(": '*P'", ": #'*P'")


@pytest.mark.parametrize(
    "spell", [str, v1, lambda text: text.replace("\n", "\r\n")], ids=["v3", "v1", "crlf"]
)
def test_what_is_saved_is_spelled_like_the_rest(bench, spell):
    bench.put("A")
    bench.write(A, spell(tonel("A", "b | ^ 1", "d | ^ 2", "f | ^ 3")))
    bench.load()
    for owner, source in [("A", "c | ^ 'a\nb'"), ("A", "d | ^ 20"), ("A class", "z | ^ 0")]:
        bench.compile(owner, source)
    bench.compile("Integer", "mine | ^ 1", "*P")
    bench.client.call(RemoveMethod("A", False, "f"))
    bench.client.call(DefineClass(ClassShape("A", slots=["s"], package="P"), 'Say "hi"'))
    bench.client.call(DefineClass(ClassShape("B", "A", package="P")))
    assert bench.save_all() == {A: "changed", "P/B.class.st": "created", "P/Integer.extension.st": "created"}
    methods = "class z | ^ 0", "b | ^ 1", "c | ^ 'a\nb'", "d | ^ 20"
    assert bench.read(A) == spell(tonel("A", *methods, instVars=["s"], comment='Say ""hi""'))
    assert bench.read("P/B.class.st") == spell(tonel("B", superclass="A"))
    assert bench.read("P/Integer.extension.st") == spell(extension("Integer", "mine | ^ 1"))


def test_a_file_typed_by_hand_keeps_every_other_byte(bench):
    text = (
        "\ufeffClass { #name: #A, #superclass: #Object, #category: #P }\r\n\r\n\r\nA>>z [ ^1 ]\nA>>a [ ^ 2 ]"
    )
    bench.put_package("P")
    path = bench.write(A, text)
    path.chmod(0o750)
    mode = path.stat().st_mode
    bench.load()
    bench.compile("A", "z ^ 10", None)
    bench.save_all()
    assert (bench.read(A), path.stat().st_mode) == (text.replace("[ ^1 ]", "[ ^ 10\n]"), mode)
    assert sorted(os.listdir(path.parent)) == ["A.class.st", "package.st"]


def test_nothing_is_saved_beside_a_filetree_package(loaded):
    loaded.write("Old.package/B.class/instance/b.st", "accessing\nb\n\t^ 1")
    loaded.client.call(DefineClass(ClassShape("B", "Object", package="Old")))
    report = loaded.save()
    assert (report.files, {"FileTree" in each.reason for each in report.skipped}) == ([], {True})


def test_methods_and_classes_move_and_go(loaded):
    loaded.put("B", package="Q")
    loaded.load()
    loaded.value("A classify: #b under: '*Q'")
    assert loaded.save_all() == {A: "changed", "Q/A.extension.st": "created"}
    loaded.value("A classify: #b under: 'accessing'")
    assert loaded.save_all() == {A: "changed", "Q/A.extension.st": "removed"}
    loaded.client.call(DefineClass(ClassShape("A", package="R")))
    loaded.compile("A", "d | ^ 20")
    assert loaded.save_all() == {A: "removed", "R/A.class.st": "created", "R/package.st": "created"}
    assert loaded.read("R/A.class.st") == tonel("A", "b | ^ 1", "d | ^ 20", package="R")
    loaded.value("A rename: #Z")
    assert loaded.save_all() == {"R/A.class.st": "removed", "R/Z.class.st": "created"}
    loaded.value("Z package removeFromSystem")
    assert loaded.save_all() == {"R/Z.class.st": "removed", "R/package.st": "removed"}
    assert not (loaded.sources / "R").exists()


def test_a_project_without_files_gets_them(bench):
    bench.client.call(DefineClass(ClassShape("T", None, is_trait=True, package="P")))
    bench.client.call(DefineClass(ClassShape("A", traits="T", package="P")))
    bench.compile("T class", "t | ^ 1")
    bench.save_all()
    # With no file to take the line ends from, they are the system's.
    assert bench.read("P/T.trait.st") == tonel("T", "class t | ^ 1", kind="Trait").replace("\n", os.linesep)
    assert bench.read(A) == tonel("A", traits="T", classTraits="T classTrait").replace("\n", os.linesep)
    assert "#tonel" in bench.read(".properties")


def test_what_the_image_did_not_change_in_a_definition_stays(bench):
    bench.put("A", type="weak", instVars=["a"], classVars=["Z", "B"])
    bench.load()
    bench.value("A addInstVarNamed: 'b'")
    bench.save_all()
    assert bench.read(A) == tonel("A", type="weak", instVars=["a", "b"], classVars=["Z", "B"])


def test_only_the_named_package_is_saved_and_a_dry_run_writes_nothing(loaded):
    loaded.compile("A", "b | ^ 10")
    loaded.client.call(DefineClass(ClassShape("B", package="Q")))
    [planned] = loaded.save("P", dry_run=True).files
    assert ("-\t^ 1\n+\t^ 10" in planned.diff, loaded.read(A)) == (True, tonel("A", "b | ^ 1", "d | ^ 2"))
    assert loaded.save("P").files == [planned]
    assert loaded.drift() == {"B": "image_ahead"}


@pytest.mark.parametrize("package", ["../Out", "a/b", "..", ".git", "C:\\x", "con", "p"])
def test_a_name_never_leads_outside_its_folder(loaded, package):
    loaded.client.call(DefineClass(ClassShape("B", package=package)))
    loaded.compile("B", "x | ^ 1")
    before = sorted(loaded.workspace.root.parent.rglob("*.st"))
    report = loaded.save()
    if loaded.value("B package name") == "#P":  # Pharo takes the name for that of the package which is there.
        assert [each.path for each in report.files] == [str(loaded.sources / "P/B.class.st")]
        return
    assert (report.files, [each.label for each in report.skipped]) == ([], ["B"])
    assert sorted(loaded.workspace.root.parent.rglob("*.st")) == before


def test_what_cannot_be_written_is_named_and_the_rest_is_saved(loaded):
    loaded.put("B", "x | ^ 1")
    loaded.load()
    for owner in ("A", "B", "Fraction"):
        loaded.compile(owner, "mine | ^ 5")
    loaded.edit("P/B.class.st", "^ 1", "^ 'open")
    report = loaded.save()
    assert [each.definitions for each in report.files] == [["A>>#mine"]]
    assert [(each.label, each.reason[:27]) for each in report.skipped] == [
        ("B>>#mine", "P/B.class.st does not parse"),
        ("Fraction>>#mine", "It belongs to the library's"),
    ]


def test_a_pending_file_edit_survives_a_save(loaded):
    loaded.edit(A, "^ 1", "^ 10")
    loaded.compile("A", "d | ^ 20")
    loaded.save()
    assert (loaded.read(A), loaded.drift()) == (tonel("A", "b | ^ 10", "d | ^ 20"), {"A>>#b": "file_ahead"})
    loaded.value("A removeFromSystem")
    assert ("A" in [each.label for each in loaded.save().skipped], "^ 10" in loaded.read(A)) == (True, True)


@pytest.mark.parametrize("moment", ["rename", "link"])
def test_without_an_exchange_an_edit_of_the_last_instant_wins_too(tmp_path, monkeypatch, moment):
    """As on Windows."""
    path, real = tmp_path / "A.class.st", getattr(os, moment)
    path.write_bytes(b"older")
    monkeypatch.setattr(files, "_exchange", lambda one, other: False)
    files.replace(str(path), b"older", b"old")

    def interfere(*arguments):
        monkeypatch.setattr(os, moment, real)
        path.write_bytes(b"theirs")
        return real(*arguments)

    monkeypatch.setattr(os, moment, interfere)
    with pytest.raises(files.FileChanged):
        files.replace(str(path), b"old", b"ours")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"theirs"]


@pytest.mark.parametrize(("module", "moment"), [(saver, "Drafts"), (os, "fsync"), (files, "_exchange")])
def test_an_edit_that_lands_during_a_save_wins(loaded, monkeypatch, module, moment):
    loaded.compile("A", "b | ^ 100")
    theirs, real = tonel("A", "b | ^ 10", "d | ^ 2"), getattr(module, moment)

    def interfere(*arguments):
        monkeypatch.undo()
        loaded.write("P/new", theirs).replace(loaded.sources / A)
        return real(*arguments)

    monkeypatch.setattr(module, moment, interfere)
    report = loaded.save()
    assert (report.files, "changed meanwhile" in report.skipped[0].reason) == ([], True)
    assert (loaded.read(A), loaded.drift()) == (theirs, {"A>>#b": "conflict"})


def test_another_folder_gets_a_copy_that_can_be_renewed(loaded, tmp_path):
    folder, copy = str(tmp_path), tmp_path / A
    loaded.save("P", folder=folder)
    assert (copy.read_text(), drift.examine(loaded.syncer, folder).drift) == (loaded.read(A), [])
    loaded.compile("A", "b | ^ 10")
    loaded.compile("A", "d | ^ 20")
    copy.write_text(copy.read_text().replace("^ 2", "^ 'theirs'"))
    assert [each.label for each in loaded.save("P", folder=folder).skipped] == ["A>>#d"]
    assert copy.read_text() == tonel("A", "b | ^ 10", "d | ^ 'theirs'")
    assert loaded.drift() == {"A>>#b": "image_ahead", "A>>#d": "image_ahead"}


def test_a_missing_method_is_added_to_the_right_file(loaded):
    place = add_method(loaded.project, "A", False, "c\n\n\t^ 3", "accessing")
    assert (loaded.read(A), place.line, place.column) == (tonel("A", "b | ^ 1", "c | ^ 3", "d | ^ 2"), 17, 2)
    add_method(loaded.project, "Integer", True, "mine\n\n\t^ 4", "accessing")
    assert loaded.read("P/Integer.extension.st").endswith(method("Integer class", "mine | ^ 4", "*P"))
    assert (loaded.load().changed, loaded.value("A new c + Integer mine")) == (True, "7")


@pytest.mark.parametrize(("version", "writer"), [(1, "TonelWriterV1"), (3, "TonelWriterV3")])
def test_pharos_own_writer_makes_no_second_diff(bench, tmp_path, version, writer):
    if not bench.has(writer):
        pytest.skip("the image has no Tonel writer")
    bench.write("Q/package.st", "Package { #name : #Q }\n" if version == 1 else "Package { #name : 'Q' }\n")
    bench.load()
    shapes = [
        ClassShape("T", None, ["t"], ["ct"], is_trait=True, package="P-Core"),
        ClassShape("U", None, traits="T", is_trait=True, package="P-Core", tag="Some traits"),
        ClassShape("A", "Object", ["b", "a"], ["c"], ["Z", "Y_1"], ["ChronologyConstants"], package="P-Core"),
        ClassShape("B_2", "A", traits="U - {#t}", layout="variable", package="P-Core", tag="Tag"),
        ClassShape("C", "Object", ["#w => WeakSlot", "#v"], layout="normal", package="P-Core"),
        ClassShape("D", "Object", layout="DoubleByteLayout", package="P-Core"),
    ]
    for shape in shapes:
        bench.client.call(DefineClass(shape, None if shape.tag else 'It\'s "né"\n\n\tso\n'))
    sources = [
        "z",
        "Z ^ 1",
        "a: x\n\tb: y \"c\" ^ 'é'",
        "+ o\n\n\t^ $]",
        'a_b\n\t"c"\n\t<p>',
        "<= o ^ 1",
        "a ^ 1",
        "aB ^ 1",
    ]
    for number, source in enumerate(sources):
        for owner in ("A", "A class", "T", "T class"):
            bench.compile(owner, source, ["accessing", "it's - é", "a\\b", 'x"y/'][number % 4])
        bench.compile(
            "Fraction class" if number % 2 else "Fraction", "mine" + source.lstrip("+<= "), "*P-Core"
        )
    bench.save_all()
    bench.value(
        f"({writer} on: '{tmp_path}' asFileReference) writeSnapshot: (MCPackage named: 'P-Core') snapshot"
    )
    theirs = {path.name: path.read_text() for path in (tmp_path / "P-Core").iterdir()}
    assert {path.name: path.read_text() for path in (bench.sources / "P-Core").iterdir()} == theirs


def test_a_class_is_renamed_in_case_only(bench):
    bench.put("Url", "x | ^ 1")
    bench.load()
    bench.value("Url rename: #URL")
    assert bench.save_all() == {"P/Url.class.st": "removed", "P/URL.class.st": "created"}


def test_a_class_that_hides_its_name_keeps_its_file(loaded):
    before = loaded.read(A)
    loaded.value("A class compile: 'name ^ #Other'. 1")
    try:
        loaded.save()
    finally:
        loaded.value("A class removeSelector: #name. 1")
    assert loaded.read(A) == before


def test_a_saved_file_may_go_again_before_any_sync(bench):
    bench.put("A")
    bench.load()
    bench.value("(Object << #B package: 'P') install")
    bench.save()
    bench.remove("P/B.class.st")
    assert bench.drift() == {"B": "file_ahead"}
    bench.load()
    assert not bench.has("B")


def test_a_traits_class_side_is_spelled_as_such_in_an_extension(bench):
    bench.put("TA", kind="Trait")
    bench.put("B", package="Q")
    bench.load()
    bench.compile("TA class", "x | ^ 1", "*Q")
    assert bench.save_all() == {"Q/TA.extension.st": "created"}
    assert "\nTA classSide >> x [" in bench.read("Q/TA.extension.st")


def test_a_class_whose_superclass_was_removed_keeps_both_files(bench, runtime):
    if runtime != "pharo":
        pytest.skip("the embedded runtime removes the subclasses too")
    bench.put("A", "x | ^ 1")
    bench.put("B", superclass="A")
    bench.load()
    bench.value("A removeFromSystem")
    report = bench.save()
    assert (report.files, [each.label for each in report.skipped]) == ([], ["A", "B"])
    assert "B still needs A" in report.skipped[0].reason
