"""The classes that the files, and what an image has seen, suggest for the name at `‸`."""

import pytest

from st_analysis.analysis import Analysis
from st_analysis.index.summary import Behavior
from st_analysis.model.targets import target_at
from st_analysis.navigation.reaching import senders_reaching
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


def analysed(root, fixture, observed):
    """With the name and the marked text of the last file."""
    for name, marked in split_files(fixture).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(marked.replace("‸", ""), newline="\n")
    analysis = Analysis(root, "src")
    analysis.learn()
    analysis.codebase.observed = observed or Observed()
    return analysis, (name, marked)


def types_at(root, body, observed=None):
    analysis, (name, marked) = analysed(root, f"{SHOP}Shop >> try: input [ {body} ]", observed)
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
        ("‸input slam", ["Shop", "UndefinedObject"], ["Door"]),
        ("‸back", ["ShopLedger"], ["Door"]),
        ("input ‸front", [], ["Door"]),
        ("| it | it := self ping. ‸it", [], ["ShopLedger"]),
    ],
)
def test_what_was_seen_comes_first_is_followed_and_hides_nothing(tmp_path, body, seen, likely):
    assert types_at(tmp_path, body, SEEN) == (seen, likely)


@pytest.mark.parametrize(
    ("body", "seen", "count"),
    [
        ("input close", ["ShopLedger"], 0),
        ("input close", ["ShopLedger", "Door"], 1),
        ("input := front ifTrue: [ Door new ] ifFalse: [ ShopLedger new ]. input close", ["ShopLedger"], 1),
        ("input close", [*(f"Ledger{n}" for n in range(4)), "Door"], 1),
    ],
)
def test_a_sample_rules_out_no_sender_that_the_files_or_a_rarer_class_allow(tmp_path, body, seen, count):
    ledgers = "".join(f"Class {{ #name: #Ledger{n}, #superclass: #ShopLedger }}\n" for n in range(4))
    observed = Observed({"Shop>>#try": SeenInMethod(variables={"input": seen})})
    analysis, _ = analysed(tmp_path, f"{ledgers}{SHOP}Shop >> try [ | input | {body} ]", observed)
    codebase = analysis.codebase
    search = senders_reaching(codebase, analysis.document, codebase.lookup(Behavior("Door"), "close"))
    assert sum(len(search.found_in(each)) for each in search.paths()) == count
