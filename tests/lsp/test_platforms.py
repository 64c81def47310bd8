"""One class that is defined once for each platform, in packages of which the baseline loads one."""

import pytest

from st_analysis.analysis import Analysis
from st_analysis.index.library import ClassNames, Library
from tests.lsp.applying import apply
from tests.lsp.client import Client, ResponseError
from tests.lsp.live import Live
from tests.support import Workspace

GEM, PHARO, HEIR = "src/P-Gem/Entry.class.st", "src/P-Pharo/Entry.class.st", "src/Shop/Heir.class.st"
BASELINE = """
--- src/BaselineOfB/package.st
Package { #name: #BaselineOfB }
--- src/BaselineOfB/BaselineOfB.class.st
Class { #name: #BaselineOfB, #superclass: #BaselineOf, #package: #BaselineOfB }
BaselineOfB >> baseline: spec [ <baseline>
    spec for: #gemstone do: [ spec package: 'P-Gem'; package: 'Shop' with: [ spec requires: 'P-Gem' ] ].
    spec for: #pharo do: [ spec package: 'P-Pharo'; package: 'Shop' with: [ spec requires: 'P-Pharo' ] ] ]
"""
PACKAGES = f"""
--- src/P-Gem/package.st
Package {{ #name: 'P-Gem' }}
--- {GEM}
Class {{ #name: #Entry, #superclass: #Object, #instVars: [ 'pin', 'key', 'spare' ], #package: 'P-Gem' }}
Entry >> hold [ ^ pin + key ]
Entry >> twice [ ^ self hold ]
--- src/P-Pharo/package.st
Package {{ #name: 'P-Pharo' }}
--- {PHARO}
Class {{ #name: #Entry, #superclass: #Object, #instVars: [ 'cell', 'key' ], #package: 'P-Pharo' }}
Entry >> hold [ ^ {{ cell. key }} ]
Entry >> twice [ ^ self hold ]
Class {{ #name: #Heir, #superclass: #Entry, #package: #Shop }}
Heir >> peek [ ^ cell -> key ]
"""


def open_all(editor):
    uris = [editor.uri_of(each) for each in (GEM, PHARO, HEIR)]
    for uri in uris:
        editor.open(uri)
    return uris


@pytest.mark.parametrize("baseline", [BASELINE, ""], ids=["baseline", "none"])
def test_each_file_goes_by_its_own_definition(editor, baseline):
    gem, pharo, heir = open_all(editor.load(PACKAGES + baseline))
    for uri in (gem, pharo, heir):
        editor.open(uri)
        assert editor.diagnostics(uri) == []
    for uri in (gem, pharo):
        assert editor.go_to("hold ]", uri).at_cursor("definition")[0]["uri"] == uri
    editor.replace("{ cell.", "{ pin.", pharo)
    assert [each["message"][:5] for each in editor.diagnostics(pharo)] == ["'pin'"]


def test_pharos_library_and_reader_say_nothing_about_another_platform(editor):
    editor.load(PACKAGES + BASELINE)
    analysis = Analysis(editor.root, "src")
    analysis.codebase.library = Library("pharo")
    analysis.codebase.library.update([ClassNames("Object", None, selectors="+")])
    for path in (GEM, PHARO):
        text = (
            analysis.document(path)
            .text.replace("self hold", "GsFile open")
            .replace("#package: 'P", "#package: 'Q")
        )
        analysis.set_text(path, text)
    assert analysis.diagnostics(GEM) == []
    codes = [each.code for each in analysis.diagnostics(PHARO)]
    assert codes == ["wrong-package", "undeclared-variable", "unknown-selector"]


@pytest.mark.parametrize(
    ("file", "old", "new", "changed"),
    [
        (GEM, "Entry", "Item", {GEM, PHARO, HEIR}),
        (PHARO, "key", "name", {GEM, PHARO, HEIR}),
        (GEM, "pin", "needle", {GEM}),
        (HEIR, "cell", "box", {PHARO, HEIR}),
        (GEM, "hold", "keep", {GEM, PHARO}),
    ],
)
def test_a_rename_reaches_every_platform_that_has_the_name(editor, file, old, new, changed):
    editor.load(PACKAGES + BASELINE)
    before = {each: (editor.root / each).read_text() for each in (GEM, PHARO, HEIR)}
    open_all(editor)
    apply(editor, editor.go_to(old, editor.uri_of(file)).at_cursor("rename", newName=new))
    after = {each: (editor.root / each.replace(old, new)).read_text() for each in before}
    assert after == {each: text.replace(old, new) for each, text in before.items()}
    assert {each for each in before if after[each] != before[each]} == changed


def test_a_name_that_another_platform_has_is_refused(editor):
    _, pharo, _ = open_all(editor.load(PACKAGES + BASELINE))
    with pytest.raises(ResponseError, match=r"P-Gem[/\\]Entry\.class\.st declares 'spare'"):
        editor.go_to("key", pharo).at_cursor("rename", newName="spare")


def test_the_image_follows_the_renames_and_keeps_its_objects(runtime, tmp_path):
    with Workspace(tmp_path / "shop", runtime) as image, Client(env=image.env) as client:
        live = Live(client, image).load(PACKAGES + BASELINE)
        live.run("stlive.evaluate", "kept := Entry new instVarNamed: #cell put: 7; yourself")
        gem, _, _ = open_all(live)
        for old, new in (("pin", "needle"), ("Entry", "Item")):
            apply(live, live.go_to(old, gem).at_cursor("rename", newName=new))
        assert (
            live.run("stlive.evaluate", "{ kept class. kept hold }")["value"]["print"] == "{Item. #(7 nil)}"
        )
        live.status(drift=0, problems=0)
