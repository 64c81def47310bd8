import pytest

from tests.lsp.applying import edited
from tests.lsp.client import Client
from tests.lsp.editor import Editor

OPTIONS = {"tabSize": 2, "insertSpaces": True}
HEAD = "Class{#name:#Cart,#superclass:#Object}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_document(tmp_path, encoding):
    with Client(encoding=encoding) as client:
        editor = Editor(client, tmp_path).load(f"--- src/Shop/Cart.class.st\n{HEAD}")
        editor.open(editor.uri, f"\ufeff{HEAD}Cart>>é[\n^'😀','é'\n]".replace("\n", "\r\n"))
        text = edited(editor, editor.uri, editor.in_file("formatting", options=OPTIONS))
        assert text == f"\ufeff{HEAD}Cart>>é[\n\n\t^ '😀' , 'é'\n]".replace("\n", "\r\n")
        editor.open(editor.uri, text)
        assert editor.in_file("formatting", options=OPTIONS) == []


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (
            f"{HEAD}Cart>>a[^1]\n«Cart>>b[^2]\n»Cart>>c[^3]",
            f"{HEAD}Cart>>a[^1]\nCart>>b[\n\n\t^ 2\n]\nCart>>c[^3]",
        ),
        ("1+1.\n2«+»2.\n3+3", "1+1.\n2 + 2.\n3+3"),
    ],
)
def test_a_range(editor, marked, expected):
    editor.load(f"--- play.st\n{marked}")
    edits = editor.in_file("rangeFormatting", range=editor.range(*editor.marks[0][1:]), options=OPTIONS)
    assert edited(editor, editor.uri, edits) == expected
