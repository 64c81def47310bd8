"""Which class-side state counts as older than the code that makes it."""

import pytest

from pharo_server.wire.messages.class_state import Fingerprints, RenewState, Suspects

A, PART = "P/A.class.st", "P/Part.class.st"


def suspects(bench):
    bench.load()
    return suspects_now(bench)


def suspects_now(bench):
    """Leftovers last as long as the image, which these tests share. tests/verdicts/test_fresh.py has them."""
    return {each.key for each in bench.client.call(Suspects()) if each.name != "leftovers"}


@pytest.fixture
def filled(bench):
    bench.put("Part", "initialize | size := 1", "unused | ^ 2", instVars=["size"])
    bench.put("Other", "initialize | ^ 3", "class initialize | A at: #other put: 4")
    bench.put(
        "A",
        "class initialize | self initializeRate",
        "class initializeRate | Rate := 19",
        "class part | ^ part ifNil: [ part := Part new ]",
        "class table | ^ Table ifNil: [ Table := Dictionary new ]",
        "class at: key put: value | self table at: key put: value",
        "memo | ^ self class table at: #memo ifAbsentPut: [ self compute ]",
        "compute | ^ 5",
        "price | ^ self net * Rate",
        "net | ^ 6",
        "class never | ^ Never := 7",
        classVars=["Rate", "Table", "Never"],
        classInstVars=["part"],
    )
    assert suspects(bench) == set()
    bench.value("A part. A new memo")
    assert suspects(bench) == set()
    return bench


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        (A, "Rate := 19", "Rate := 20", {"A Rate", "A initialize"}),
        (A, "self initializeRate", "self yourself", {"A Rate"}),
        (A, "Rate := 19", "^ self", {"A Rate", "A initialize"}),
        (PART, "size := 1", "size := 9", {"A part"}),
        (A, "^ 5", "^ 9", {"A Table"}),
        ("P/Other.class.st", "put: 4", "put: 4. A table", {"A Table"}),
        (A, "^ 6", "^ 9", set()),
        (A, "* Rate", "/ Rate", set()),
        (A, "Never := 7", "Never := 9", set()),
        (PART, "^ 2", "^ 9", set()),
    ],
)
def test_a_change_taints_what_it_may_have_made(filled, path, old, new, expected):
    filled.edit(path, old, new)
    assert suspects(filled) == expected


def test_an_edit_in_the_image_counts_and_renewing_ends_it(filled):
    filled.compile("Part", "initialize | size := 9")
    assert suspects_now(filled) == {"A part"}
    assert sorted(filled.client.call(RenewState("A"))) == ["Rate", "Table", "part"]
    assert filled.value("{ A new price. A part instVarNamed: #size }") == "#(114 9)"
    assert suspects_now(filled) == {"Other initialize"}
    filled.client.call(RenewState("Other"))
    assert (suspects_now(filled), filled.value("A table at: #other")) == (set(), "4")


def test_a_cached_list_of_subclasses(bench):
    bench.put("A", "class kinds | ^ Kinds ifNil: [ Kinds := self allSubclasses ]", classVars=["Kinds"])
    bench.load()
    bench.value("A kinds")
    bench.put("Unrelated")
    assert suspects(bench) == set()
    bench.put("B", superclass="A")
    assert suspects(bench) == {"A Kinds"}


IDIOMS = {
    "a singleton's lazy slot": (
        ["class default | ^ V ifNil: [ V := self new ]", "rate | ^ rate ifNil: [ rate := 10 ]"],
        [],
        "A default rate",
    ),
    "a setter": (["class rate | V ifNil: [ self rate: 10 ]. ^ V", "class rate: a | V := a"], [], "A rate"),
    "a cache that another class fills": (
        ["class store | ^ V ifNil: [ V := Dictionary new ]"],
        ["value | ^ A store at: #p ifAbsentPut: [ 10 ]"],
        "B new value",
    ),
}


@pytest.mark.parametrize(("own", "others", "use"), IDIOMS.values(), ids=IDIOMS)
def test_common_ways_to_make_a_value(bench, own, others, use):
    def write(number):
        bench.put("A", *(each.replace("10", number) for each in own), classVars=["V"], instVars=["rate"])
        bench.put("B", *(each.replace("10", number) for each in others))

    write("10")
    assert suspects(bench) == set()
    bench.value(use)
    write('"ten"   10')
    assert suspects(bench) == set()
    write("20")
    assert suspects(bench) == {"A V"}


def test_a_value_that_was_made_from_a_stale_one(bench):
    bench.put("A", "class initialize | Rate := 19", "class rate | ^ Rate", classVars=["Rate"])
    bench.put("B", "class gross | ^ Gross ifNil: [ Gross := 100 + A rate ]", classVars=["Gross"])
    bench.put("C", "class twice | ^ Twice ifNil: [ Twice := 2 * B gross ]", classVars=["Twice"])
    bench.put("D", "class other | ^ Other ifNil: [ Other := 7 ]", classVars=["Other"])
    bench.load()
    bench.value("B gross. D other")
    bench.edit(A, "19", "20")
    assert suspects(bench) == {"B Gross"}
    assert bench.value("C twice") == "238"
    bench.client.call(RenewState("B"))
    assert suspects_now(bench) == {"C Twice"}
    bench.client.call(RenewState("C"))
    assert (bench.value("C twice"), suspects_now(bench)) == ("240", set())


ONE = "class one | ^ One ifNil: [ One := self new ]", "rate | ^ rate", "rate: aRate | rate := aRate"
INDIRECT = {
    "an element": ["keep | kept := OrderedCollection new. kept add: A one", "use | kept first rate: 10"],
    "an enumeration": [
        "keep | kept := Array with: A one",
        "use | kept do: [ :each | self fill: each ]",
        "fill: it | it rate: 10",
    ],
    "a brace array that is answered": ["all | ^ { A one }", "use | self all last rate: 10", "keep | ^ self"],
    "a stored block's answer": ["keep | kept := [ A one ]", "use | kept value rate: 10"],
    "a stored block's argument": ["keep | kept := [ :it | it rate: 10 ]", "use | kept value: A one"],
}


@pytest.mark.parametrize("methods", INDIRECT.values(), ids=INDIRECT)
def test_a_value_is_followed_to_where_it_is_changed(bench, methods):
    bench.put("A", *ONE, classVars=["One"], instVars=["rate"])
    bench.put("B", *methods, "other | A new rate: 5", instVars=["kept"])
    bench.load()
    assert bench.value("B new keep; use. A one rate") == "10"
    bench.edit("P/B.class.st", "rate: 5", "rate: 6")
    assert suspects(bench) == set()
    bench.edit("P/B.class.st", "10", "20")
    assert suspects(bench) == {"A One"}


def test_fingerprints_tell_blocks_apart_and_not_identity_hashes(bench):
    bench.put("A", "class v: it | V := it", "class adding: n | ^ [ :x | x + n ]", classVars=["V"])
    bench.load()

    def of(value):
        bench.value(f"A v: ({value})")
        return bench.client.call(Fingerprints(["A V"]))["A V"]

    assert of("A adding: 1") == of("A adding: 1") != of("A adding: 2")
    table = "IdentityDictionary new: {}) at: #a put: 1; at: #b put: {}; yourself"
    assert of("(" + table.format(3, 2)) == of("(" + table.format(90, 2)) != of("(" + table.format(3, 3))
