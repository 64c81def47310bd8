"""No request fails, wherever the cursor is and wherever the text breaks off.

The tests take every position and truncation of a dense sample. With STLIVE_EXHAUSTIVE=1 they take those of
all the Tonel samples too, which lasts some minutes.
"""

import os

import pytest

from st_source.positions import LineIndex
from tests.lsp.client import Client, ResponseError
from tests.lsp.editor import Editor
from tests.source.test_tonel import CASES

DENSE = """\ufeff"é"
Class{#name:#C,#superclass:#B,#traits:'T',#instVars:['i']}\r
{#category:'x'}
C class>>a:x b:y[<p:1>|t|"😀"t:=#(a $é).^[:e|(B n;+'😀')a:{i}b:-1]]
"""
SAMPLES = {"dense": DENSE}
if os.environ.get("STLIVE_EXHAUSTIVE"):
    SAMPLES |= {f"{path.parts[-3]}/{path.name}": path.read_bytes().decode() for path in CASES}

PROJECT = """
    Class { #name: #B, #superclass: #Object, #instVars: [ 'count' ] }
    B class >> n [ ^ self new ]
    Trait { #name: #T }
"""
REFUSED = -32803  # LSP's RequestFailed: a deliberate answer, such as a rename's reason

AT_A_POSITION = {
    "definition": {},
    "implementation": {},
    "references": {"context": {"includeDeclaration": True}},
    "documentHighlight": {},
    "prepareCallHierarchy": {},
    "prepareTypeHierarchy": {},
    "completion": {},
    "signatureHelp": {},
    "hover": {},
    "prepareRename": {},
    "rename": {"newName": "renamed"},
}
FOR_THE_FILE = {
    "documentSymbol": {},
    "foldingRange": {},
    "codeLens": {},
    "semanticTokens/full": {},
    "formatting": {"options": {"tabSize": 4, "insertSpaces": False}},
}


@pytest.fixture(scope="module", params=["utf-8", "utf-16"])
def editor(request, tmp_path_factory):
    with Client(encoding=request.param) as client:
        assert client.capabilities["positionEncoding"] == request.param
        yield Editor(client, tmp_path_factory.mktemp("any")).load(PROJECT)
        assert [each for each in client.sent("window/showMessage") if "Error in" in each["message"]] == []


def at(position, diagnostics):
    where = {"start": position, "end": position}
    stopped = {"frameId": 1, "stoppedLocation": where}
    return {
        **{method: {"position": position, **params} for method, params in AT_A_POSITION.items()},
        "rangeFormatting": {"range": where, **FOR_THE_FILE["formatting"]},
        "semanticTokens/range": {"range": where},
        "selectionRange": {"positions": [position]},
        "codeAction": {"range": where, "context": {"diagnostics": diagnostics}},
        "inlineValue": {"range": {**where, "start": {"line": 0, "character": 0}}, "context": stopped},
    }


def ask_all(editor, uri, requests):
    client = editor.client
    sent = {m: client.begin(f"textDocument/{m}", textDocument={"uri": uri}, **p) for m, p in requests.items()}
    for method, number in sent.items():
        try:
            client.response(number)
        except ResponseError as error:
            assert error.code == REFUSED, (method, requests[method], editor.text(uri), error)


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_every_position(editor, text):
    """Every column, so also those inside a character, past a line's end and past the last line."""
    uri = editor.uri_of("src/Shop/C.class.st")
    editor.open(uri, text)
    lines = LineIndex(text)
    for line in range(len(lines.starts) + 1):
        last = lines.position(lines.offset(line, 1000), editor.client.encoding)[1]
        for character in range(last + 2):
            ask_all(editor, uri, at({"line": line, "character": character}, editor.diagnostics(uri)))
    editor.close_file(uri)


@pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)
def test_every_truncation(editor, text):
    uri = editor.uri_of("src/Shop/C.class.st")
    for length in range(len(text) + 1):
        editor.open(uri, text[:length])
        ask_all(editor, uri, FOR_THE_FILE | at(editor.position(length, uri), editor.diagnostics(uri)))
    editor.close_file(uri)


@pytest.mark.parametrize(
    "text",
    ["[" * 5000, "1" + " + 1" * 5000, "a b: (" * 99 + "1" + ")" * 99, "\ud800 a", "x := \0"],
    ids=["too deep", "long chain", "deep", "lone surrogate", "nul"],
)
@pytest.mark.parametrize(
    "frame", ["{}", "Class {{ #name: #C, #superclass: #B }}\nC >> m [ {} ]"], ids=["script", "method"]
)
def test_extreme_code(editor, frame, text):
    uri, text = "untitled:extreme", frame.format(text)
    editor.open(uri, text)
    ask_all(editor, uri, FOR_THE_FILE | at(editor.position(len(text) // 2, uri), editor.diagnostics(uri)))
    editor.close_file(uri)


@pytest.mark.parametrize(
    "uri", ["file:///no/such/File.class.st", "untitled:never-opened", "file:///a%00b.st"]
)
def test_a_document_that_does_not_exist(editor, uri):
    editor.texts[uri] = ""
    ask_all(editor, uri, FOR_THE_FILE | at({"line": 3, "character": 3}, []))


def test_a_malformed_request_is_answered():
    with Client() as client:
        with pytest.raises(ResponseError, match="do not follow the protocol"):
            client.request("textDocument/definition", textDocument=3)
        client.process.stdin.write(b"Content-Length: 3\r\n\r\n{\xff]")
        assert client.request("workspace/symbol", query="") == []


def test_wrong_options_are_named():
    with Client(options={"instance": "../x"}) as client:
        assert "instance" in client.sent("window/showMessage")[0]["message"]
