"""What a user stored opens whole, in this release and in every later one."""

import json
import shutil

from tests.embedded.running import attempt, run, write_package
from tests.support import REPOSITORY

VERSION_1 = REPOSITORY / "tests" / "data" / "embedded-snapshot-1.json"

BUILD = """
| trait account pair shared chain gone |
trait := (Trait << #TNamed slots: { #name }; package: 'Bank') install.
trait compile: 'name ^ name'; compile: 'name: aString name := aString'.
account := (Object << #Account slots: { #balance. #peer }; traits: { trait }; sharedVariables: { #Rate };
    package: 'Bank'; tag: 'Core'; comment: 'Holds money.') install.
account class addInstVarNamed: #starts; compile: 'starts ^ starts';
    compile: 'startUp: isResuming isResuming ifTrue: [ starts := 1 ]'.
account
    compile: 'balance ^ balance' classified: 'accessing';
    compile: 'peer ^ peer';
    compile: 'peer: other peer := other. balance := 2 ** 70';
    compile: 'counters | n | n := 10. ^ { [ n := n + 1 ]. [ :k | n * k + balance ] }';
    classVarNamed: #Rate put: 0.1.
SessionManager default registerUserClassNamed: #Account.
Integer compile: 'double ^ self * 2' classified: '*Bank'.
Point addInstVarNamed: #label.
Boolean removeSelector: #asBit.
pair := { account new name: 'größe'. account new }.
pair first peer: pair last.
pair last peer: pair first.
shared := 'one' copy.
chain := nil.
1 to: 3 do: [ :i | chain := i -> chain ].
gone := (Object << #Gone slots: { #left }; package: 'Bank') install new instVarNamed: #left put: 5; yourself.
gone class removeFromSystem.
Smalltalk
    at: #Pair put: pair;
    at: #Counters put: pair first counters;
    at: #Odds put: { shared. shared. #sym. $a. 1 / 3. Float infinity. #[1 2]. chain. Transcript. gone };
    at: #Table put: (Dictionary new at: pair first put: (OrderedCollection with: 1); yourself);
    at: #Sorted put: ((SortedCollection sortBlock: [ :a :b | a > b ]) add: 1; add: 3; yourself);
    at: #Row put: ((Object << #Cells layout: VariableLayout; package: 'Bank') install new: 2);
    at: #Lock put: Mutex new;
    at: #Worker put: [ Semaphore new wait ] fork.
(Smalltalk at: #Counters) first value.
account compile: 'counters ^ #changed'.
(Smalltalk at: #Lock) critical: [ Smalltalk snapshot: true andQuit: true ]
"""

EXPECTED = {
    "{ Pair first name. Pair first peer peer == Pair first }": "#('größe' true)",
    "Pair last balance = (2 ** 70)": "true",
    "{ Account category. Account comment. (Account >> #balance) protocolName }": (
        "#(#'Bank-Core' 'Holds money.' #accessing)"
    ),
    "{ Account classVarNamed: #Rate. Account starts }": "#(0.1 1)",
    "{ Counters first value. (Counters last value: 2) - (2 ** 70) }": "#(12 24)",
    "Account new counters": "#changed",
    "{ 4 double. Point instVarNames. true respondsTo: #asBit }": "#(8 #(#x #y #label) false)",
    "{ Odds first == Odds second. (Odds at: 9) == Transcript }": "#(true true)",
    "(Odds copyFrom: 3 to: 8) printString = { #sym. $a. 1 / 3. Float infinity. #[1 2]. "
    "3 -> (2 -> (1 -> nil)) } printString": "true",
    "{ Odds last class isObsolete. Odds last instVarNamed: #left }": "#(true 5)",
    "(Table at: Pair first) asArray": "#(1)",
    "Sorted add: 2; asArray": "#(3 2 1)",
    "{ Row size. Row class name }": "#(2 #Cells)",
    "Lock critical: [ Worker isTerminated ]": "true",
}


def check(folder):
    script = "".join(f"Transcript print: ({expression}); cr. " for expression in EXPECTED)
    *answers, _ = run(folder, "--image", "saved", "eval", script).split("\n")
    assert dict(zip(EXPECTED, answers, strict=True)) == EXPECTED


def test_everything_survives_being_saved_twice(tmp_path):
    run(tmp_path, "--image", "saved", "eval", BUILD)
    run(tmp_path, "--image", "saved", "eval", "Smalltalk snapshot: true andQuit: true")
    check(tmp_path)


def test_a_version_1_snapshot_opens(tmp_path):
    """The file is what BUILD saved when the format was released. Never write it again."""
    shutil.copy(VERSION_1, tmp_path / "saved")
    check(tmp_path)


def test_objects_follow_a_library_that_has_changed(tmp_path):
    write_package(
        tmp_path / "Old",
        Box="Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'a', 'b' ] }",
        Dropped="Class { #name : 'Dropped', #superclass : 'Object', #instVars : [ 'c' ] }",
    )
    write_package(
        tmp_path / "New",
        Box="Class { #name : 'Box', #superclass : 'Object', #instVars : [ 'z', 'b' ] }\nBox >> b [ ^ b ]",
    )
    save = """
        Box addInstVarNamed: #mine.
        Smalltalk at: #Kept put: {
            Box new instVarNamed: #b put: 2; instVarNamed: #mine put: 3; yourself.
            Dropped new instVarNamed: #c put: 4; yourself }.
        Smalltalk snapshot: true andQuit: true"""
    run(tmp_path, "--image", "saved", "--load", "Old", "eval", save)
    read = "{ Box instVarNames. Kept first b. Kept first instVarNamed: #mine. Kept last instVarNamed: #c }"
    assert run(tmp_path, "--image", "saved", "--load", "New", "eval", read) == "#(#(#z #b #mine) 2 3 4)"


def test_hashed_collections_find_their_keys_in_another_process(tmp_path):
    save = """
        | keys |
        keys := (1 to: 20) gather: [ :i |
            { Object new. i. i asString. ('key' , i asString) asSymbol.
              { i. Object new }. Set with: Object new } ].
        keys := keys , { nil. Object. $a. 1 / 3 }.
        Smalltalk at: #Keys put: keys.
        Smalltalk at: #Tables put: { keys asSet. keys asIdentitySet. keys asBag }.
        Smalltalk at: #Maps put: ({ Dictionary. IdentityDictionary. OrderedDictionary } collect: [ :class |
            class newFromKeys: keys andValues: (1 to: keys size) ]).
        Smalltalk snapshot: true andQuit: true
    """
    count = """
        (Tables collect: [ :table | Keys count: [ :key | table includes: key ] ]) ,
        (Maps collect: [ :map |
            (1 to: Keys size) count: [ :i | (map at: (Keys at: i) ifAbsent: [ 0 ]) = i ] ])
    """
    run(tmp_path, "--image", "saved.image", "eval", save)
    assert run(tmp_path, "--image", "saved.image", "eval", count) == "#(124 124 124 124 124 124)"


def test_a_very_long_chain_is_saved(tmp_path):
    save = """| chain | 1 to: 50000 do: [ :i | chain := { chain } ].
        Smalltalk at: #Chain put: chain; snapshot: true andQuit: true"""
    run(tmp_path, "--image", "saved", "eval", save)
    count = (
        "| n each | n := 0. each := Chain. [ each isNil ] whileFalse: [ each := each first. n := n + 1 ]. n"
    )
    assert run(tmp_path, "--image", "saved", "eval", count) == "50000"


def test_a_failed_save_leaves_the_previous_snapshot(tmp_path):
    save = "Smalltalk at: #Answer put: {}; snapshot: true andQuit: true"
    run(tmp_path, "--image", "saved", "eval", save.format(1))
    (tmp_path / "saved.partial").mkdir()
    failed = attempt(tmp_path, "--image", "saved", "eval", save.format(2))
    assert failed.returncode == 1
    assert "Cannot save the image" in failed.stderr
    assert run(tmp_path, "--image", "saved", "eval", "Answer") == "1"


def test_a_newer_or_damaged_snapshot_is_refused_and_left_alone(tmp_path):
    newer = json.dumps({"format": "stlive-embedded-image", "version": 1000})
    misshapen = json.loads(VERSION_1.read_text())
    next(entry for entry in misshapen["objects"] if entry[0] == "frame")[-1] = []
    for text, advice in (
        (newer, "Upgrade stlive"),
        (newer[:20], "is damaged"),
        (json.dumps(misshapen), "is damaged"),
    ):
        (tmp_path / "saved").write_text(text)
        refused = attempt(tmp_path, "--image", "saved", "eval", "Smalltalk snapshot: true andQuit: true")
        assert refused.returncode == 1
        assert advice in refused.stderr
        assert (tmp_path / "saved").read_text() == text
