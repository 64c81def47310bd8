"""What every rename needs: all the texts that hold a name, what the image has of it, and a way to refuse."""

import os
import re
from collections.abc import Iterator

from st_analysis.edits import Edits
from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.document import Document
from st_analysis.model.targets import Global, Selector
from st_analysis.pacing import paced
from st_analysis.refactoring.change import Refusal as Refusal
from st_source.encoding import SourceError, decode_source
from st_source.files.layout import OTHER_TOOLS, has_tonel_name
from st_source.files.reading import read_source_bytes
from st_source.syntax.lexer import CONSTANTS, PSEUDO_VARIABLES, is_identifier, selector_parts
from st_source.syntax.nodes import Method, Problem
from st_source.syntax.parser import parse_script

RESERVED = PSEUDO_VARIABLES | CONSTANTS.keys()
_SERVER_PACKAGES = "Stlive-"


class Plan:
    def __init__(self, codebase: Codebase, root: str, can_move_files: bool = True) -> None:
        """The scripts under `root`, the project's folder, are renamed in too."""
        self.codebase = codebase
        self.root = root
        self.can_move_files = can_move_files
        self.edits = Edits()
        self.renamed: Selector | Global | VariableInfo | None = None
        """What gets the new name, if code in an image could use it too."""
        self.new_name = ""
        self.warnings: list[str] = []

    def place(self, document: Document, offset: int) -> str:
        path = document.path.removeprefix(os.path.join(self.root, ""))
        return f"{path}:{document.lines.line_of(offset) + 1}"

    def documents_holding(self, word: str, paths: set[str] | None = None) -> list[Document]:
        """Among these files, else the whole project with its scripts.

        The texts themselves are searched: the index may have missed a use in a file that does not parse.
        """
        buffers = self.codebase.buffers
        if paths is None:
            paths = {*self.codebase.index.files, *buffers, *_scripts_under(self.root)}
        documents = []
        for path in paced(sorted(paths)):
            document = buffers.get(path) or self._read(path, word)
            if document is None or not _pattern_for(word).search(document.text):
                continue
            if document.tonel and path not in buffers and path not in self.codebase.index.files:
                continue
            if document.unread_format:
                self.warnings.append(f"Files in {document.unread_format} hold '{word}', and were left alone.")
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
            data = read_source_bytes(path)
            if word.encode(errors="replace") not in data.replace(b"\0", b""):  # in UTF-16 too
                return None
            return Document(path, decode_source(data))
        except FileNotFoundError:
            return None
        except (OSError, SourceError) as error:
            raise Refusal(f"{path} may use '{word}' but cannot be read ({error}). Mend it first.") from None

    def check_files(self, new_word: str) -> None:
        """That the editor will be able to save each, and that each will still parse."""
        for document in paced(self.edits.originals.values()):
            if os.path.exists(document.path) and not os.access(document.path, os.W_OK):
                raise Refusal(f"{document.path} would change, but it is read-only. Make it writable first.")
        for document in paced(self.edits.originals.values()):
            result = Document(document.path, self.edits.result_for(document.path), earlier=document)
            if (fault := fault_near(result, new_word)) and not fault_near(document, new_word):
                where = self.place(result, fault.start)
                raise Refusal(f"{where} would no longer parse ({fault.message}). Choose another name.")

    # Code that only an image has cannot be edited, and would go on using the old name. A caller that has an
    # image shows that code to the next two methods.

    def check_unsaved_version(self, label: str, source: str) -> None:
        """For a definition whose `source` in the image is not its file's."""
        old = self.renamed.name if self.renamed else None
        if old and all(_pattern_for(part).search(source) for part in selector_parts(old)):
            raise Refusal(
                f"{label} uses '{old}' in a version that only the image has. "
                "Save that to its file (`stlive save --all`) or revert it first."
            )

    def check_user_in_image(self, method: MethodInfo, is_library: bool) -> None:
        """For a method that the image lists as using what is `renamed`."""
        if self.renamed and not self.is_in_project(method) and not self.is_the_servers(method):
            remedy = (
                "It is library code, so the name must stay."
                if is_library
                else "Save it to a file (`stlive save --all`) or remove it first."
            )
            raise Refusal(f"{method} uses '{self.renamed.name}' and exists only in the image. {remedy}")

    def is_in_project(self, method: MethodInfo) -> bool:
        """A method that comes from a trait is listed by the image for each class that uses the trait."""
        from_trait = self.codebase.methods(method.behavior).get(method.selector)
        return self.codebase.is_in_files(method) or bool(from_trait and from_trait.path)

    def is_the_servers(self, method: MethodInfo) -> bool:
        """Our own server shares the image, but its classes never meet the project's."""
        owner = self.codebase.class_named(method.class_name)
        return bool(owner and not owner.path and owner.package.startswith(_SERVER_PACKAGES))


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
    for folder, folders, names in paced(os.walk(root)):
        folders[:] = [name for name in folders if name[0] != "." and name not in OTHER_TOOLS]
        for name in names:
            is_script = name.endswith(".st") and not has_tonel_name(name)
            if is_script and os.path.isfile(path := os.path.join(folder, name)):
                yield os.path.realpath(path)
