"""A green project with one way after another for a test to depend on code, and an edit that breaks each."""

from typing import NamedTuple

from tests.sync.bench import extension, method, tonel

CODE, TESTS = "Zoo", "Zoo-Tests"


def _class(name, *methods, package=CODE, **keys):
    kind = keys.get("kind", "Class").lower()
    return {f"{package}/{name}.{kind}.st": tonel(name, *methods, package=package, **keys)}


def _test(name, *methods, superclass="TestCase", **keys):
    return _class(name, *methods, package=TESTS, superclass=superclass, **keys)


FILES = {
    **{f"{each}/package.st": f"Package {{ #name : '{each}' }}\n" for each in (CODE, TESTS)},
    **_class("ZAnimal", "legs | ^ 4", "sound | ^ #none", "speak | ^ [ self sound ] value"),
    **_class("ZDog", "sound | ^ #woof", superclass="ZAnimal"),
    **_class("ZBird", superclass="ZAnimal"),
    **_test(
        "ZAnimalTest",
        "testDog | self assert: ZDog new speak equals: #woof",
        "testLegs | self assert: ZBird new legs equals: 4",
        "testPrint | self assert: ZBird new printString equals: 'a ZBird'",
        "testKind | self assert: (ZBird new isKindOf: ZAnimal)",
    ),
    **_class("ZBare"),
    **_class("ZGhost", "doesNotUnderstand: aMessage | ^ 0"),
    **_test(
        "ZMissingTest",
        "testRaises | self should: [ ZBare new fly ] raise: MessageNotUnderstood",
        "testResponds | self deny: (ZBare new respondsTo: #swim)",
        "testGhost | self assert: ZGhost new boo equals: 0",
        "testLibrary | self should: [ 3 zooTriple ] raise: MessageNotUnderstood",
        "testUndeclared | self deny: (Smalltalk globals includesKey: #ZLater)",
    ),
    **_class("ZBox", "size | ^ size", "size: n | size := n", instVars=["size"]),
    **_class("ZPair", instVars=["left", "right"]),
    **_test(
        "ZShapeTest",
        "testSlot | self assert: (ZBox new size: 2) size equals: 2",
        "testCount | self assert: ZPair instVarNames size equals: 2",
        "testByName | self assert: ((Smalltalk globals at: #ZPair) new instVarAt: 2) isNil",
    ),
    **_class("ZTGreets", "greet | ^ #hello", kind="Trait"),
    **_class("ZTLoud", "legs | ^ 0", kind="Trait"),
    **_class("ZHost", traits="ZTGreets"),
    **_test("ZTraitTest", "testGreet | self assert: ZHost new greet equals: #hello"),
    **_class("ZTCounts", kind="Trait", instVars=["count"]),
    **_class("ZTTallies", kind="Trait", traits="ZTCounts"),
    **_class("ZMeter", traits="ZTTallies"),
    **_test(
        "ZTraitUseTest",
        "testSlots | self assert: ZMeter allInstVarNames size equals: 1",
        "testUsers | self assert: ZTGreets users size equals: 1",
    ),
    **_class("ZLimits", "class initialize | ZMost := 3", superclass="SharedPool", classVars=["ZMost"]),
    **_class("ZGate", "most | ^ ZMost", "maker | ^ ZBare", pools=["ZLimits"]),
    **_test(
        "ZPoolTest",
        "testMost | self assert: ZGate new most equals: 3",
        "testMaker | self assert: ZGate new maker notNil",
    ),
    **_class("ZPlugin", "one | <zooItem> ^ 1", comment="Plugs in."),
    **_class("ZFirstPlugin", superclass="ZPlugin"),
    **_test(
        "ZReflectionTest",
        "testSubclasses | self assert: ZPlugin allSubclasses size equals: 1",
        "testPragmas | self assert: (Pragma allNamed: #zooItem) size equals: 1",
        "testComment | self assert: ZPlugin comment equals: 'Plugs in.'",
    ),
    **_class("ZStock", "class amount | ^ 5"),
    **_class(
        "ZResource",
        "setUp | amount := ZStock amount",
        "tearDown | amount := nil",
        "amount | ^ amount",
        package=TESTS,
        superclass="TestResource",
        instVars=["amount"],
    ),
    **_test(
        "ZResourceTest",
        "class resources | ^ { ZResource }",
        "testFirst | self assert: ZResource current notNil",
        "testSecond | self assert: ZResource current amount equals: 5",
    ),
    **_class(
        "ZCache",
        "class value | ^ Value ifNil: [ Value := self compute ]",
        "class compute | ^ 7",
        "class forget | Value := nil",
        "class peek | ^ Value",
        classVars=["Value"],
    ),
    **_test("ZCache1Test", "testFills | self assert: ZCache value notNil"),
    **_test("ZCache2Test", "testReads | self assert: ZCache value equals: 7"),
    **_test("ZCache3Test", "testForgets | ZCache forget"),
    **_test("ZCache4Test", "testStartsEmpty | self assert: ZCache peek isNil"),
    **_class("ZLog", "class lines | ^ lines", "class initialize | lines := Set new", classInstVars=["lines"]),
    **_class("ZWorker", "work | ^ 1", "rest | ^ 1"),
    **_test("ZLog1Test", "testWorks | ZWorker new work"),
    **_test(
        "ZLog2Test",
        "testARests | ZWorker new rest",
        "testQuiet | [ self assert: ZLog lines isEmpty ] ensure: [ ZLog lines removeAll ]",
    ),
    f"{CODE}/Integer.extension.st": extension("Integer", "zooDouble | ^ self * 2", package=CODE),
    **_test(
        "ZExtensionTest",
        "testDouble | self assert: 2 zooDouble equals: 4",
        "testInherited | self deny: (1 -> 2) isInterval",
        "testReplaced | self assert: (1 / 2) isFraction",
        "testListed | self deny: (ZBare package extensionMethods anySatisfy: [ :e | e numArgs = 3 ])",
    ),
    **_class("ZSizes", "class all | ^ #( 2 4 )"),
    **_test(
        "ZCasesTest",
        "class testParameters | ^ ParametrizedTestMatrix new forSelector: #n "
        "addOptions: (ZSizes all collect: [ :e | ZBox new size: e ])",
        "n: aBox | n := aBox",
        "testEven | self assert: n size even",
        superclass="ParametrizedTestCase",
        instVars=["n"],
    ),
    **_test(
        "ZKindsTest",
        "class testParameters | ^ ParametrizedTestMatrix new forSelector: #n addOptions: ZAnimal subclasses",
        "n: aClass | n := aClass",
        "testWalks | self assert: (n name includes: $Z)",
        superclass="ParametrizedTestCase",
        instVars=["n"],
    ),
    **_test(
        "ZForkTest",
        "testForked | | done x | done := Semaphore new. "
        "[ x := ZStock amount. done signal ] fork. done wait. self assert: x equals: 5",
    ),
    **_test("ZBystanderTest", "testAlone | self assert: 1 + 1 equals: 2"),
}


class Edit(NamedTuple):
    """`old` is None to append to the file, which may be new. `breaks` are tests that no longer pass."""

    kind: str
    path: str
    old: str | None
    new: str
    breaks: str

    def applied_to(self, text):
        assert self.old is None or self.old in text
        return text + self.new if self.old is None else text.replace(self.old, self.new)


def _in(name, package=CODE, kind="class"):
    return f"{package}/{name}.{kind}.st"


def _added(kind, name, source, breaks, package=CODE):
    owner = name + " class" * source.startswith("class ")
    return Edit(kind, _in(name, package), None, method(owner, source.removeprefix("class ")), breaks)


def _new(kind, files, breaks):
    [(path, text)] = files.items()
    return Edit(kind, path, None, text, breaks)


_FORK = "ZForkTest>>#testForked"
EDITS = {
    "a method": Edit("method", _in("ZDog"), "#woof", "#bark", "ZAnimalTest>>#testDog"),
    "a quick method": Edit("method", _in("ZBox"), "^ size", "^ nil", "ZShapeTest>>#testSlot"),
    "a jump on no Boolean": Edit(
        "method", _in("ZAnimal"), "^ 4", "^ nil ifTrue: [ 4 ]", "ZAnimalTest>>#testLegs"
    ),
    "a new override": _added("new override", "ZBird", "legs | ^ 2", "ZAnimalTest>>#testLegs"),
    "a removed override": Edit(
        "removed method", _in("ZDog"), method("ZDog", "sound | ^ #woof"), "", "ZAnimalTest>>#testDog"
    ),
    "an override of the library's": _added(
        "new override", "ZAnimal", "printOn: out | out << 'x'", "ZAnimalTest>>#testPrint"
    ),
    "a new setUp": _added("new override", "ZTraitTest", "setUp | 1 / 0", "ZTraitTest>>#testGreet", TESTS),
    "a message that was not understood": _added(
        "not understood", "ZBare", "fly | ^ 1", "ZMissingTest>>#testRaises"
    ),
    "one that was asked about": _added(
        "not understood", "ZBare", "swim | ^ 1", "ZMissingTest>>#testResponds"
    ),
    "one that a class caught": _added("not understood", "ZGhost", "boo | ^ 1", "ZMissingTest>>#testGhost"),
    "a new class": _new("shape", _class("ZLater"), "ZMissingTest>>#testUndeclared"),
    "a removed slot": Edit(
        "shape", _in("ZPair"), ",\n\t\t'right'", "", "ZShapeTest>>#testCount ZShapeTest>>#testByName"
    ),
    "another superclass": Edit("shape", _in("ZBird"), "'ZAnimal'", "'Object'", "ZAnimalTest>>#testKind"),
    "a trait's method": Edit(
        "trait", _in("ZTGreets", kind="trait"), "#hello", "#hi", "ZTraitTest>>#testGreet"
    ),
    "a trait that is added": Edit(
        "trait", _in("ZBird"), "\t#category", "\t#traits : 'ZTLoud',\n\t#category", "ZAnimalTest>>#testLegs"
    ),
    "a pool's value": Edit("initializer", _in("ZLimits"), ":= 3", ":= 4", "ZPoolTest>>#testMost"),
    "a pool that is dropped": Edit(
        "pool", _in("ZGate"), "\t#pools : [\n\t\t'ZLimits'\n\t],\n", "", "ZPoolTest>>#testMost"
    ),
    "a new subclass": _new(
        "shape", _class("ZSecondPlugin", superclass="ZFirstPlugin"), "ZReflectionTest>>#testSubclasses"
    ),
    "a new pragma": _added("method", "ZWorker", "two | <zooItem> ^ 2", "ZReflectionTest>>#testPragmas"),
    "a comment": Edit("method", _in("ZPlugin"), "Plugs in.", "Plugs.", "ZReflectionTest>>#testComment"),
    "what a resource is made of": Edit(
        "resource", _in("ZStock"), "^ 5", "^ 6", f"ZResourceTest>>#testSecond {_FORK}"
    ),
    "a resource's tearDown": Edit(
        "resource", _in("ZResource", TESTS), "amount := nil", "1 / 0", "ZResourceTest>>#suite"
    ),
    "a value that an earlier test caches": Edit(
        "cached value", _in("ZCache"), "^ 7", "^ 8", "ZCache2Test>>#testReads"
    ),
    "a value that is no longer cleared": Edit(
        "cached value", _in("ZCache"), "Value := nil", "^ self", "ZCache4Test>>#testStartsEmpty"
    ),
    "what an earlier class leaves behind": Edit(
        "cached value",
        _in("ZWorker"),
        "work [\n\n\t^ 1",
        "work [\n\n\tZLog lines add: 1",
        "ZLog2Test>>#testQuiet",
    ),
    "what an earlier test leaves behind": Edit(
        "cached value",
        _in("ZWorker"),
        "rest [\n\n\t^ 1",
        "rest [\n\n\tZLog lines add: 1",
        "ZLog2Test>>#testQuiet",
    ),
    "an extension": Edit(
        "extension", _in("Integer", kind="extension"), "* 2", "* 3", "ZExtensionTest>>#testDouble"
    ),
    "a new extension": Edit(
        "extension",
        _in("Integer", kind="extension"),
        None,
        method("Integer", "zooTriple | ^ self * 3", f"*{CODE}"),
        "ZMissingTest>>#testLibrary",
    ),
    "an extension that overrides": _new(
        "extension",
        {_in("Association", kind="extension"): extension("Association", "isInterval | ^ true", package=CODE)},
        "ZExtensionTest>>#testInherited",
    ),
    "an extension that replaces": _new(
        "extension",
        {_in("Fraction", kind="extension"): extension("Fraction", "isFraction | ^ false", package=CODE)},
        "ZExtensionTest>>#testReplaced",
    ),
    "an extension of one more class": _new(
        "extension",
        {_in("Point", kind="extension"): extension("Point", "zoo: a and: b and: c | ^ 1", package=CODE)},
        "ZExtensionTest>>#testListed",
    ),
    "a trait's slot": Edit(
        "trait", _in("ZTCounts", kind="trait"), "'count'", "'count', 'step'", "ZTraitUseTest>>#testSlots"
    ),
    "a trait's new user": _new("trait", _class("ZGuest", traits="ZTGreets"), "ZTraitUseTest>>#testUsers"),
    "a test's parameters": Edit("method", _in("ZSizes"), "2 4", "2 5", "ZCasesTest>>#testEven[n=ZBox#2]"),
    "a class that is a new parameter": _new(
        "shape", _class("Fish", superclass="ZAnimal"), "ZKindsTest>>#testWalks[n=Fish]"
    ),
    "a new test": _added(
        "method", "ZTraitTest", "testNew | self assert: false", "ZTraitTest>>#testNew", TESTS
    ),
}
AFFECT_ALL = {"a pool's value", "an extension that overrides", "an extension that replaces"}
