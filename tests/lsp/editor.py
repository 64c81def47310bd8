"""A project made from one marked text, open in the language server.

In the text, `‸` is the cursor and `«…»` marks a range that the answer should hold. A line that starts with
`Class {`, `Trait {` or `Extension {` begins that definition's file in `src/Shop`; a line `--- name` begins
any other file, named from the project's root.
"""

import re
import textwrap
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from st_source.positions import LineIndex
from tests.lsp.client import folder_of

_FILE_START = re.compile(r"^--- (.+)\n|^(?=(Class|Trait|Extension) \{\s*#name ?: [#']*(\w+))", re.MULTILINE)


def split_files(fixture):
    fixture = textwrap.dedent(fixture).lstrip("\n")
    files, name, start, is_named = {}, None, 0, False
    for found in _FILE_START.finditer(re.sub("[‸«»]", "", fixture)):
        begin, end = (_with_marks(fixture, offset) for offset in found.span())
        if is_named and not found[1] and re.fullmatch(r'\s*("[^"]*"\s*)*', fixture[start:begin]):
            is_named = False  # the definition of the file that was just named
            continue
        if name:
            files[name] = fixture[start:begin]
        name, start, is_named = found[1] or f"src/Shop/{found[3]}.{found[2].lower()}.st", end, bool(found[1])
    return {**files, name: fixture[start:]}


def _with_marks(text, offset):
    return len(re.match(f"(?:[‸«»]*[^‸«»]){{{offset}}}", text)[0])


def path_of(uri):
    return Path(url2pathname(urlparse(uri).path))


class Editor:
    def __init__(self, client, root):
        self.client = client
        self.root = root
        self.texts = {}
        """What the editor holds, by URI."""
        self.versions = {}
        self.marks = []
        self.uri = None
        """Of the file with the cursor; else of the first file."""
        self.offset = 0

    def load(self, fixture):
        """Write the files, add the folder to the workspace, open the cursor's file and wait for the index."""
        (self.root / ".git").mkdir(parents=True, exist_ok=True)
        self.write("src/Shop/package.st", "Package { #name : 'Shop' }\n")
        for name, marked in split_files(fixture).items():
            self.write(name, self._unmark((self.root / name).as_uri(), marked))
        self._change_folders(added=[folder_of(self.root)])
        self.open(self.uri)
        self.client.request("workspace/symbol", query="~")
        return self

    def close(self):
        for uri in list(self.versions):
            self.close_file(uri)
        self._change_folders(removed=[folder_of(self.root)])

    # Acting

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def uri_of(self, name):
        """`Cart.class.st` is enough for a file in `src/Shop`."""
        in_package = self.root / "src" / "Shop" / name
        return (in_package if in_package.exists() else self.root / name).as_uri()

    def open(self, uri, text=None):
        self.texts[uri] = self.text(uri) if text is None else text
        self.versions[uri] = 1
        self.client.diagnostics.pop(uri, None)
        item = {"uri": uri, "languageId": "smalltalk", "version": 1, "text": self.texts[uri]}
        self.client.notify("textDocument/didOpen", textDocument=item)

    def close_file(self, uri):
        del self.versions[uri], self.texts[uri]
        self.client.notify("textDocument/didClose", textDocument={"uri": uri})

    def replace(self, old, new, uri=None):
        """Type over the first `old` in the buffer, without saving."""
        uri = uri or self.uri
        if uri not in self.versions:
            self.open(uri)
        start = self.texts[uri].index(old)
        change = {"range": self.range(start, start + len(old), uri), "text": new}
        self.texts[uri] = self.texts[uri].replace(old, new, 1)
        self.versions[uri] += 1
        document = {"uri": uri, "version": self.versions[uri]}
        self.client.notify("textDocument/didChange", textDocument=document, contentChanges=[change])

    def save(self, uri=None):
        uri = uri or self.uri
        path_of(uri).write_bytes(self.texts[uri].encode())
        self.client.notify("textDocument/didSave", textDocument={"uri": uri})

    def go_to(self, word, uri=None):
        """Put the cursor at the start of the first `word`."""
        self.uri = uri or self.uri
        self.offset = self.text().index(word)
        return self

    # Asking

    def at_cursor(self, method, **params):
        return self.in_file(method, position=self.position(self.offset), **params)

    def in_file(self, method, **params):
        return self.client.request(f"textDocument/{method}", textDocument={"uri": self.uri}, **params)

    def diagnostics(self, uri=None, until=lambda found: True):
        """Those for the buffer's current version, once `until` accepts them."""
        uri = uri or self.uri

        def current():
            sent = self.client.diagnostics.get(uri)
            return (
                sent and sent.get("version") == self.versions.get(uri) and until(sent["diagnostics"]) and sent
            )

        return self.client.wait_until(current)["diagnostics"]

    # Reading answers

    def text(self, uri=None):
        uri = uri or self.uri
        return self.texts[uri] if uri in self.texts else path_of(uri).read_bytes().decode()

    def position(self, offset, uri=None):
        line, character = LineIndex(self.text(uri)).position(offset, self.client.encoding)
        return {"line": line, "character": character}

    def range(self, start, end, uri=None):
        return {"start": self.position(start, uri), "end": self.position(end, uri)}

    def span(self, where, uri=None):
        lines = LineIndex(self.text(uri))
        ends = (where["start"], where["end"])
        return tuple(lines.offset(end["line"], end["character"], self.client.encoding) for end in ends)

    def covered(self, item):
        """The text in the range of a location, diagnostic, edit or the like."""
        return self.text(item.get("uri"))[slice(*self.span(item["range"], item.get("uri")))]

    def assert_marked(self, items):
        """The items' ranges are exactly the «marked» ones."""
        found = [(item.get("uri", self.uri), *self.span(item["range"], item.get("uri"))) for item in items]
        assert sorted(map(self._describe, found)) == sorted(map(self._describe, self.marks))

    def _describe(self, place):
        uri, start, end = place
        return f"{path_of(uri).name}@{start}: {self.text(uri)[start:end]}"

    def _unmark(self, uri, marked):
        text, starts = "", []
        self.uri = self.uri or uri
        for character in marked:
            if character == "‸":
                self.uri, self.offset = uri, len(text)
            elif character == "«":
                starts.append(len(text))
            elif character == "»":
                self.marks.append((uri, starts.pop(), len(text)))
            else:
                text += character
        return text

    def _change_folders(self, added=(), removed=()):
        self.client.notify("workspace/didChangeWorkspaceFolders", event={"added": added, "removed": removed})
