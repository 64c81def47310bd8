"""What every rename needs: all the texts that hold a name, what the image has of it, and a way to refuse."""

import os
import re
from collections.abc import Iterator

from pharo_server.errors import StliveError
from pharo_server.wire.messages.browse import References, Senders
from pharo_server.wire.messages.sync import ExpectRename
from st_lsp.document import Document
from st_lsp.index.scan import TONEL_SUFFIXES
from st_lsp.index.summary import MethodInfo
from st_lsp.workspace import Workspace
from st_lsp.writing.edits import Edits
from st_source.encoding import SourceError, decode_source
from st_source.syntax.lexer import CONSTANTS, PSEUDO_VARIABLES, is_identifier, selector_parts
from st_source.syntax.nodes import Method, Problem
from st_source.syntax.parser import parse_script

RESERVED = PSEUDO_VARIABLES | CONSTANTS.keys()
_SERVER_PACKAGES = "Stlive-"
_PATIENCE_SECONDS = 10
_PAGE = 500


class Refusal(Exception):
    """Its text gives the reason and the way on."""


class Plan:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.codebase = workspace.codebase
        self.edits = Edits(workspace)
        self.announcement: ExpectRename | None = None
        self.image_search: Senders | References | None = None
        """Finds the methods in the image that use the old name."""
        self.warnings: list[str] = []

    def place(self, document: Document, offset: int) -> str:
        path = document.path.removeprefix(os.path.join(self.workspace.root, ""))
        return f"{path}:{document.lines.line_of(offset) + 1}"

    def documents_holding(self, word: str, paths: set[str] | None = None) -> list[Document]:
        """Among these files, else the whole project with its scripts.

        The texts themselves are searched: the index may have missed a use in a file that does not parse.
        """
        buffers = self.codebase.buffers
        if paths is None:
            paths = {*self.codebase.index.files, *buffers, *_scripts_under(self.workspace.root)}
        documents = []
        for path in sorted(paths):
            document = buffers.get(path) or self._read(path, word)
            if document is None or not _pattern_for(word).search(document.text):
                continue
            if document.tonel and path not in buffers and path not in self.codebase.index.files:
                continue
            fault = fault_near(document, word)
            if fault and (document.tonel or path in buffers):
                where = self.place(document, fault.start)
                raise Refusal(
                    f"{where} may use '{word}' but does not parse ({fault.message}). Mend it first."
                )
            if fault:  # not every .st file is a script: it may be an old file-out, or notes
                self.warnings.append(
                    f"{self.place(document, fault.start)} does not parse, and was left alone."
                )
            else:
                documents.append(document)
        return documents

    def _read(self, path: str, word: str) -> Document | None:
        try:
            with open(path, "rb") as file:
                data = file.read()
            if word.encode(errors="replace") not in data:
                return None
            return Document(
                self.workspace.uri_of(path), path, decode_source(data), self.workspace.server.encoding
            )
        except FileNotFoundError:
            return None
        except (OSError, SourceError) as error:
            raise Refusal(f"{path} may use '{word}' but cannot be read ({error}). Mend it first.") from None

    def check_files(self, new_word: str) -> None:
        """That the editor will be able to save each, and that each will still parse."""
        for document in self.edits.changes:
            if os.path.exists(document.path) and not os.access(document.path, os.W_OK):
                raise Refusal(f"{document.path} would change, but it is read-only. Make it writable first.")
        for document in self.edits.changes:
            result = self.edits.result_for(document)
            if (fault := fault_near(result, new_word)) and not fault_near(document, new_word):
                where = self.place(result, fault.start)
                raise Refusal(f"{where} would no longer parse ({fault.message}). Choose another name.")

    async def check_image(self, word: str) -> None:
        """Code that only the image has cannot be edited, and would go on using the old name."""
        image, search = self.workspace.image, self.image_search
        if search is None or image.connection is None:
            return
        for drift in image.report.drift if image.report else ():
            is_in_image = drift.state in ("image_ahead", "conflict") and drift.kind != "comment"
            if is_in_image and all(
                _pattern_for(p).search(drift.image_text or "") for p in selector_parts(word)
            ):
                raise Refusal(
                    f"{drift.label} uses '{word}' in a version that only the image has. "
                    "Save that to its file (`stlive save`) or revert it first."
                )
        search.limit = _PAGE
        try:
            while (page := await image.ask(search, _PATIENCE_SECONDS)).items:
                for each in page.items:
                    method = MethodInfo(each.class_name, each.class_side, each.selector)
                    if not self.is_in_project(method) and not self.is_the_servers(method):
                        remedy = "It is library code, so the name must stay."
                        if each.origin == "application":
                            remedy = "Save it to a file (`stlive save`) or remove it first."
                        raise Refusal(f"{method} uses '{word}' and exists only in the image. {remedy}")
                search.offset += len(page.items)
                if search.offset >= page.total:
                    return
        except StliveError as error:
            if error.code != "not_found":  # the class has not reached the image yet
                raise Refusal(f"The image cannot tell who uses '{word}': {error}") from None

    def is_in_project(self, method: MethodInfo) -> bool:
        """A method that comes from a trait is listed by the image for each class that uses the trait."""
        from_trait = self.codebase.methods(method.behavior).get(method.selector)
        return self.codebase.is_in_files(method) or bool(from_trait and from_trait.path)

    def is_the_servers(self, method: MethodInfo) -> bool:
        """Our own server shares the image, but its classes never meet the project's."""
        owner = self.codebase.class_named(method.class_name)
        return bool(owner and not owner.path and owner.package.startswith(_SERVER_PACKAGES))

    async def announce(self) -> None:
        """So that the image renames in place, and its objects keep their class and their values."""
        if self.announcement and self.workspace.image.connection:
            try:
                await self.workspace.image.ask(self.announcement, _PATIENCE_SECONDS)
            except StliveError as error:
                raise Refusal(
                    f"The image could not be told, so its objects might lose values: {error}"
                ) from None


def check_identifier(name: str, what: str) -> None:
    if not is_identifier(name):
        raise Refusal(
            f"'{name}' cannot name a {what}: use letters, digits and underscores, and no digit first."
        )
    if name in RESERVED:
        raise Refusal(f"'{name}' is reserved in Smalltalk. Choose another name.")


def fault_near(document: Document, word: str) -> Problem | None:
    """A fault of the file's structure, or a syntax error in code that holds the word."""
    errors = [error for code in document.all_code(holding=word) for error in code.tree.errors]
    return next(iter([*(document.tonel.errors if document.tonel else ()), *errors]), None)


def code_in_definition(document: Document, keys: tuple[str, ...]) -> Iterator[Method]:
    """Trait compositions and slot definitions are code in strings. The trees have the file's offsets."""
    definition = document.tonel.definition if document.tonel else None
    values = [definition.values[key] for key in keys if key in definition.values] if definition else []
    for value in values:
        for entry in value.content if isinstance(value.content, list) else [value]:
            if document.text[entry.end - 1] == "'":
                text = document.text[: entry.end - 1].replace("\\'", " '")
                yield parse_script(text, entry.content_start)


def _pattern_for(word: str) -> re.Pattern[str]:
    before, after = r"(?<!\w)" * is_identifier(word[0]), r"(?!\w)" * is_identifier(word)
    return re.compile(before + re.escape(word) + after)


def _scripts_under(root: str) -> Iterator[str]:
    for folder, folders, names in os.walk(root):
        folders[:] = [
            name for name in folders if name[0] != "." and name not in ("node_modules", "pharo-local")
        ]
        for name in names:
            is_script = name.endswith(".st") and not name.endswith(TONEL_SUFFIXES) and name != "package.st"
            if is_script and os.path.isfile(path := os.path.join(folder, name)):
                yield os.path.realpath(path)
