"""What tells first that a new Pharo has moved on: the server names something that it lacks or deprecates."""

from tests.pharo.support import need, stlive

METHODS = """| methods |
methods := (Smalltalk globals allClasses select: [ :each | each name beginsWith: 'Stlive' ])
    flatCollect: [ :each | each methods , each class methods ]."""


def test_every_message_that_the_server_sends_is_implemented_and_current(shared_workspace):
    need(shared_workspace, "Metacello", "MorphicUIManager", "ReAbstractRule")
    source = """[ :sent |
        Smalltalk globals allBehaviors do: [ :class | class methodsDo: [ :each |
            ((sent includes: each selector) and: [ each isDeprecated not ])
                ifTrue: [ sent remove: each selector ] ] ].
        sent asArray ] value: (methods flatCollect: [ :each | each messages ] as: Set)"""
    assert shared_workspace.value(METHODS + source) == "#()"


def test_every_class_that_the_server_names_is_there(shared_workspace):
    need(shared_workspace)
    source = """((methods flatCollect: [ :each | each allLiterals ])
        select: [ :each | each isVariableBinding and: [ each isUndeclaredVariable ] ]) asArray"""
    assert shared_workspace.value(METHODS + source) == "#()"


def test_the_way_of_compiling_for_pharo_14_allows_undeclared_names_and_places_errors(workspace):
    """An older Pharo has all that this way uses, and is sent down it by the name that marks Pharo 14."""
    need(workspace)
    workspace.value("Smalltalk globals at: #OCCompilationError ifAbsentPut: [ Error ]")
    workspace.value("(Object << #Till package: 'Shop') install")
    stlive(workspace, "method", "compile", "Till", "total ^ NotYetWritten new", "--protocol", "sums")
    assert workspace.value("(Till >> #total) protocolName") == "#sums"
    assert workspace.value("(Till >> #total) usesUndeclareds") == "true"
    refusal = """[ StliveCompiler current compile: 'total ^ 1 + 2)' in: Till protocol: nil ]
        on: StliveError do: [ :error | { error code. (error asJson at: 'details') at: 'position' } ]"""
    assert workspace.value(refusal) == "#('syntax_error' 14)"
