"""The server on Pharo's own sources, held against what an image built from them says."""

import random

import pytest

from st_analysis.diagnostics.checks import Checker
from st_analysis.index.scan import SourceFolder
from st_analysis.index.summary import summarize_file
from st_analysis.index.table import Index
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document
from st_source.files.reading import read_source
from st_source.syntax.nodes import Return
from st_source.tonel.reader import read_tonel
from tests.conftest import HAS_PHARO
from tests.lsp.client import Client
from tests.source.corpus import PHARO_SRC, corpus_paths, needs_corpus
from tests.support import Workspace

pytestmark = needs_corpus

LABELS = "(({}) collect: [ :m | m origin name , '>>#' , m selector ]) asSet asArray"
SENDERS = "SystemNavigation default allReferencesTo: #{0}"
# Pharo searches bytecodes, where an inlined `to:do:` sends `+` and reading a weak slot sends `at:`.
ONLY_IN_BYTECODES = f"""({SENDERS}) reject: [ :m |
    m ast allChildren anySatisfy: [ :node |
        ((node isMessage or: [ node isPragma ]) and: [ node selector == #{{0}} ])
            or: [ node isLiteralNode and: [ node value == #{{0}} ] ] ] ]"""
UNREAD_TEMPORARIES = """SystemNavigation default allMethods flatCollect: [ :m |
    | nodes read |
    nodes := m ast allChildren.
    read := (nodes select: [ :n | n isVariable and: [ n isTempVariable and: [ n isRead ] ] ])
        collect: [ :n | n variable originalVar ].
    (((nodes select: [ :n | n isSequence ]) flatCollect: [ :n | n temporaries ])
        reject: [ :n | read identityIncludes: n variable originalVar ])
        collect: [ :n | m origin name , '>>#' , m selector , ' ' , n name ] ]"""


@pytest.fixture(scope="module")
def pharo(tmp_path_factory):
    if not HAS_PHARO:
        pytest.skip("STLIVE_VM and STLIVE_IMAGE are not set")
    with Workspace(tmp_path_factory.mktemp("pharo"), "pharo") as workspace:
        yield workspace


@pytest.fixture(scope="module")
def shared_methods(pharo):
    """The methods that files and image both have, at the same length: a build may patch a few."""
    sizes = "SystemNavigation default allMethods collect: [ :m | m origin name , '>>#' , m selector , ' ' , "
    in_image = set(lines(pharo, sizes + "m sourceCode size printString ]"))
    methods = [method for path in corpus_paths() for method in read_tonel(read_source(path)).methods]
    return {
        label(method): method for method in methods if f"{label(method)} {len(method.source)}" in in_image
    }


def label(method):
    return f"{method.class_name}{' class' * method.is_class_side}>>#{method.selector}"


def lines(pharo, expression):
    value = pharo.run(f"String lf join: ({expression})", print_limit=50_000_000).session.value
    return value.print[1:-1].replace(" classTrait>>", " class>>").splitlines()


def has_code_after_a_return(method):
    """Pharo's compiler leaves it out."""
    return any(isinstance(each, Return) for each in method.parse().body.statements[:-1])


def test_senders_agree(pharo, shared_methods, tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "src").symlink_to(PHARO_SRC)
    selectors = random.Random(0).sample(sorted(method.selector for method in shared_methods.values()), 1000)
    selectors = list(dict.fromkeys(selectors))[:200]
    nowhere = {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 0}}
    item = {"kind": 6, "uri": (tmp_path / "any.st").as_uri(), "range": nowhere, "selectionRange": nowhere}
    compared = explained = 0
    with Client([tmp_path]) as client:
        for selector in selectors:
            asked = {**item, "name": f"Any>>#{selector}"}
            calls = (
                client.request("callHierarchy/incomingCalls", item=asked, partialResultToken=selector) or []
            )
            parts = (each["value"] for each in client.sent("$/progress") if each["token"] == selector)
            calls += [each for part in parts for each in part]
            ours = {call["from"]["name"] for call in calls} & shared_methods.keys()
            theirs = shared_methods.keys() & lines(pharo, LABELS.format(SENDERS.format(selector)))
            compared += len(theirs)
            if ours != theirs:
                unwritten = theirs.intersection(
                    lines(pharo, LABELS.format(ONLY_IN_BYTECODES.format(selector)))
                )
                explained += len(unwritten)
                dropped = {each for each in ours - theirs if has_code_after_a_return(shared_methods[each])}
                assert ours - dropped == theirs - unwritten, selector
    print(f"{len(selectors)} selectors, {compared} senders in Pharo, {explained} only in bytecodes")
    assert compared > len(selectors)


@pytest.fixture(scope="module")
def findings():
    """Each with its document."""
    codebase = Codebase(Index(), {})
    for path, stamp in SourceFolder(PHARO_SRC).scan().stamps.items():
        codebase.index.put(summarize_file(path, stamp))
    documents = (Document(path, read_source(path)) for path in codebase.index.files)
    return [(each, finding) for each in documents for finding in Checker().check(each, codebase, True)]


def test_only_code_that_is_wrong_on_purpose_is_flagged(findings):
    flagged = {document.definition.name for document, finding in findings if finding.severity != "unneeded"}
    assert flagged <= {"ClyClassWithUndeclares"}


def test_every_unused_temporary_is_unread_in_pharo_too(pharo, shared_methods, findings):
    """Pharo finds a few more: to it, a variable that stands as a statement of its own is not read."""
    ours = {
        (label(document.method_at(finding.start)), document.text[finding.start : finding.end])
        for document, finding in findings
        if finding.code == "unused-variable"
    }
    theirs = {tuple(line.rsplit(" ", 1)) for line in lines(pharo, UNREAD_TEMPORARIES)}
    ours, theirs = ({each for each in found if each[0] in shared_methods} for found in (ours, theirs))
    print(f"{len(ours)} unused temporaries, of {len(theirs)} that Pharo finds unread")
    assert ours and ours <= theirs
