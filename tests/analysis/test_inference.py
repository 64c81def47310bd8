"""The classes that the files, and what an image has seen, suggest for the name at `‸`."""

import pytest

from st_analysis.analysis import Analysis
from st_analysis.model.targets import target_at
from st_analysis.navigation.types import types_of
from st_analysis.usage.observed import Observed, SeenInMethod
from tests.lsp.editor import split_files

SHOP = """
Class { #name: #ShopLedger, #superclass: #Object }
ShopLedger >> post: anEntry [ ]
ShopLedger >> close [ ]
Class { #name: #Door, #superclass: #Object }
Door >> close [ ]
Door >> slam [ ]
Door class >> oak [ ^ self new ]
Class { #name: #Base, #superclass: #Object, #instVars: [ 'front', 'back' ], #classVars: [ 'Spare' ] }
Base class >> initialize [ Spare := Door new ]
Base >> front [ ^ front ifNil: [ front := Door oak ] ]
Base >> shut [ back slam ]
Base >> itself [ ]
Base >> ping [ ^ self pong ]
Base >> pong [ ^ self ping ]
Class { #name: #Shop, #superclass: #Base }
"""


def types_at(root, body, observed=None):
    for name, marked in split_files(f"{SHOP}Shop >> try: input [ {body} ]").items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(marked.replace("‸", ""), newline="\n")
    analysis = Analysis(root, "src")
    analysis.learn()
    analysis.codebase.observed = observed or Observed()
    document = analysis.document(name)
    return types_of(analysis.codebase, document, target_at(analysis.codebase, document, marked.index("‸")))


@pytest.mark.parametrize(
    ("body", "likely"),
    [
        ("| d | d := Door new. ‸d", ["Door"]),
        ("| d | d := Door oak close; yourself. ‸d", ["Door"]),
        ("| d | d := input ifTrue: [ Door new ] ifFalse: [ 'shut' ]. ‸d", ["Door", "ByteString"]),
        ("input ‸at: 1 ifAbsentPut: [ Door new ]", ["Door"]),
        ("self ‸front", ["Door"]),
        ("‸front", ["Door"]),
        ("‸Spare", ["Door"]),
        ("self ‸itself", ["Shop"]),
        ("self class ‸new", ["Shop"]),
        ("input ‸printString", ["String"]),
        ("[ :aDoor | ‸aDoor ]", ["Door"]),
        ("[ :ledger | ‸ledger ]", ["ShopLedger"]),
        ("input close; post: 1. ‸input", ["ShopLedger"]),
        ("‸back", ["Door"]),
        ("‸input", []),
        ("self ‸ping", []),
        ("| a b | a := b. b := a. ‸a", []),
    ],
)
def test_from_the_files(tmp_path, body, likely):
    assert types_at(tmp_path, body) == ([], likely)


SEEN = Observed(
    methods={
        "Shop>>#try:": SeenInMethod(variables={"input": ["Shop", "UndefinedObject"]}),
        "Base>>#ping": SeenInMethod(result=["ShopLedger"]),
    },
    slots={"Base": {"back": ["ShopLedger"]}},
)


@pytest.mark.parametrize(
    ("body", "seen", "likely"),
    [
        ("‸input slam", ["Shop", "UndefinedObject"], []),
        ("‸back", ["ShopLedger"], []),
        ("input ‸front", [], ["Door"]),
        ("| it | it := self ping. ‸it", [], ["ShopLedger"]),
    ],
)
def test_what_was_seen_comes_first_and_is_followed(tmp_path, body, seen, likely):
    assert types_at(tmp_path, body, SEEN) == (seen, likely)
