import pytest

from tests.affected.rig import Rig
from tests.lsp.editor import split_files

SHAPES = """
    Trait { #name : 'TNamed', #package : 'Shop' }
    TNamed >> called: name [ ^ name size ]
    Class { #name : 'Box', #superclass : 'Object', #package : 'Shop', #instVars : [ 'side' ] }
    Box >> area [ ^ side * side ]
    Box >> side [ ^ side ]
    Box >> side: length [ side := length ]
    Class { #name : 'Dot', #superclass : 'Object', #package : 'Shop' }
    Dot >> area [ ^ 0 ]
    Class { #name : 'Blob', #superclass : 'Object', #package : 'Shop' }
    Blob >> area [ ^ nil ]
    Class { #name : 'Zone', #superclass : 'Object', #package : 'Shop' }
    Zone >> area [ ^ nil ]
    Class { #name : 'Plan', #superclass : 'Object', #package : 'Shop', #traits : 'TNamed',
        #instVars : [ 'owner', 'rule' ], #classVars : [ 'Last' ] }
    Plan >> total: shapes [
        | sum |
        sum := 0.
        shapes do: [ :each | sum := sum + each area ].
        Last := shapes first.
        ^ sum
    ]
    Plan >> find: wanted in: shapes [
        shapes do: [ :each | each area = wanted ifTrue: [ ^ each ] ].
        ^ nil
    ]
    Plan >> describe: thing [ ^ thing ifNotNil: [ :it | it printString ] ]
    Plan >> count: limit [
        | n |
        n := 0.
        1 to: limit do: [ :step | n := n + step abs ].
        ^ n > 0
    ]
    Plan >> keepRule [ rule := [ :x | x + 1 ]. ^ rule ]
    Plan >> choose: flag [ ^ flag ifTrue: [ 1 ] ifFalse: [ 2 ] ]
    Plan >> owner [ ^ owner ]
    Plan >> untested: what [ | it | it := what area. ^ it printString ]
    Class { #name : 'PlanTest', #superclass : 'TestCase', #package : 'Shop' }
    PlanTest >> shapes [ ^ { Box new side: 2; yourself. Dot new } ]
    PlanTest >> testTotal [ self assert: (Plan new total: self shapes) equals: 4 ]
    PlanTest >> testFind [ self assert: (Plan new find: 4 in: self shapes) side equals: 2 ]
    PlanTest >> testDescribe [ Plan new describe: nil; describe: 3 @ 4; called: #me ]
    PlanTest >> testCount [ self assert: (Plan new count: 60000) ]
"""


@pytest.fixture(scope="module")
def rig(shared_workspace):
    """Its tests have run."""
    rig = Rig(shared_workspace)
    rig.write("Shop/package.st", "Package { #name : 'Shop' }\n")
    for name, text in split_files(SHAPES).items():
        shared_workspace.write(name, text)
    with rig.image:
        assert rig.run().verdict == "passed"
        yield rig
