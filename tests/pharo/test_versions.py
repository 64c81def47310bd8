"""What tells first that a new Pharo has moved on: the server names something that it lacks or deprecates."""

from tests.pharo.support import need

METHODS = """| methods |
methods := (Smalltalk globals allClasses select: [ :each | each name beginsWith: 'Stlive' ])
    flatCollect: [ :each | each methods , each class methods ]."""


def test_every_message_that_the_server_sends_is_implemented_and_current(shared_workspace):
    need(shared_workspace, "Metacello", "MorphicUIManager", "ReAbstractRule")
    source = """((methods flatCollect: [ :each | each messages ] as: Set)
        select: [ :each | each implementors allSatisfy: [ :method | method isDeprecated ] ]) asArray"""
    assert shared_workspace.value(METHODS + source) == "#()"


def test_every_class_that_the_server_names_is_there(shared_workspace):
    need(shared_workspace)
    source = """((methods flatCollect: [ :each | each allLiterals ])
        select: [ :each | each isVariableBinding and: [ each isUndeclaredVariable ] ]) asArray"""
    assert shared_workspace.value(METHODS + source) == "#()"
