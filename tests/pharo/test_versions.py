"""What tells first that a new Pharo has moved on: the server names something that it lacks or deprecates."""

from pharo_server.wire.messages.features import CheckNeeds
from tests.pharo.support import need, stlive


def test_all_that_the_server_names_is_there_and_current(workspace):
    need(workspace)
    assert workspace.client.call(CheckNeeds()).unmet == []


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
