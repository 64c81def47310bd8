"""Renames a package: its folder, what its files say of it, and its name in the baseline."""

import os
import re

from st_analysis.edits import Doubt, Edits
from st_analysis.model.document import Document
from st_analysis.refactoring.change import Change, Refusal
from st_analysis.refactoring.definitions import package_properties, set_properties, set_protocol
from st_analysis.refactoring.packages import BASELINE, package_folder, package_names, package_of
from st_analysis.refactoring.project import Project, sound_file
from st_analysis.refactoring.uses import Use, literals_spelt
from st_source.files.layout import source_files
from st_source.syntax.lexer import is_identifier
from st_source.syntax.nodes import Message, Span, walk
from st_source.tonel.objections import is_extension_protocol, package_and_tag

_NAME = re.compile(r"[^\W\d][\w.]*(?:-[\w.]+)*")
_RESERVED_FILES = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?|.*\.(?:package)?", re.IGNORECASE)
# In a baseline, the first argument of these is not the name of a package.
_NAME_OTHERS = (
    "group:",
    "baseline:",
    "project:",
    "configuration:",
    "import:",
    "className:",
    "for:",
    "loads:",
)
_CI_SPEC = ".smalltalk.ston"


def package_name_at(project: Project, document: Document, offset: int) -> Span | None:
    """That of the file's own package, in `package.st` or in a class's definition."""
    definition = document.tonel.definition if document.tonel else None
    package = package_of(project, document.path)
    for key in ("name",) if definition and definition.kind == "Package" else ("package", "category"):
        value = definition.values.get(key) if definition else None
        if value and str(value.content).startswith(package):
            start = value.content_start
            if start <= offset <= start + len(package):
                return start, start + len(package)
    return None


def rename_package(project: Project, old: str, new: str) -> Change:
    folder = package_folder(project, old)
    _check_name(project, old, new)
    if folder != project.sources.folder_of(old):
        raise Refusal(f"The folder of {old} is a link, so other projects may use the package too.")
    change = Change(f"Rename package {old} to {new}")
    edits = change.edits
    for entry in sorted(source_files(folder), key=lambda each: each.name):
        if entry.is_symlink():
            raise Refusal(f"{project.relative(entry.path)} is a link, so another package may have it too.")
        _rename_in_file(edits, project.read(entry.path), old, new)
    _rename_in_code(project, edits, old, new)
    _rename_in_ci_spec(project, edits, old, new)
    edits.moves[folder] = project.sources.folder_of(new)
    return change


def _check_name(project: Project, old: str, new: str) -> None:
    if old.startswith(BASELINE) or new.startswith(BASELINE):
        raise Refusal("Other projects find a baseline by its package's name. Rename it by hand.")
    if not _NAME.fullmatch(new) or _RESERVED_FILES.fullmatch(new) or len(new.encode()) > 200:
        raise Refusal(f"'{new}' cannot name a package: use words of letters and digits, with - between them.")
    codebase = project.codebase
    others = {*package_names(project), *(e.package for e in codebase.library.classes.values())} - {old}
    if new == old or new.lower() in {each.lower() for each in others}:
        raise Refusal(f"There is a package {new} already. Choose another name.")
    for definition in (each for found in codebase.index.classes.values() for each in found):
        if definition.package.lower() == new.lower() and os.path.dirname(
            definition.path
        ) != project.sources.folder_of(old):
            reason = f"{definition.name} has the category {new}, and would seem to be in that package."
            raise Refusal(reason, project.read(definition.path), definition.name_start)


def _rename_in_file(edits: Edits, document: Document, old: str, new: str) -> None:
    file = sound_file(document)
    definition = file.definition
    if definition.kind == "Package":
        set_properties(edits, file, {"name": new})
    elif definition.kind != "Extension":
        set_properties(edits, file, package_properties(definition, new, package_and_tag(definition, old)[1]))
    for method in file.tonel.methods:
        if is_extension_protocol(method.protocol, old):
            set_protocol(edits, file, method, f"*{new}{method.protocol[len(old) + 1 :]}")


def _rename_in_code(project: Project, edits: Edits, old: str, new: str) -> None:
    uses = literals_spelt(project, old)
    in_baseline = [e for e in uses if e.code.behavior and e.code.behavior.name.startswith(BASELINE)]
    is_ambiguous = any(_keyword_of(each).startswith(_NAME_OTHERS[:4]) for each in in_baseline)
    for use in literals_spelt(project, new):
        if use.code.behavior and use.code.behavior.name.startswith(BASELINE):
            raise use.refusal(f"The baseline has a {new} already. Choose another name.")
    for use in uses:
        keyword, node = _keyword_of(use), use.node
        if use in in_baseline and keyword.startswith(_NAME_OTHERS):
            continue
        is_sure = use in in_baseline and (
            keyword == "package:" or (not is_ambiguous and keyword in ("requires:", "includes:", "with:"))
        )
        is_sure |= keyword in ("asPackage", "packageNamed:")
        doubt = (
            None if is_sure else Doubt(use.document.path, node.start, f"This {old} may not mean the package.")
        )
        written = use.document.text[node.start : node.end]
        text = written.replace(old, new) if written.endswith("'") or is_identifier(new) else f"#'{new}'"
        edits.replace(use.document, (node.start, node.end), text, doubt)


def _keyword_of(use: Use) -> str:
    """That of the innermost send which has the literal in an argument, or as its receiver."""
    keyword = ""
    for send in (each for each in walk(use.code.tree) if isinstance(each, Message)):
        keyword = send.selector if send.receiver is use.node else keyword
        for part, argument in zip(send.parts, send.arguments, strict=False):
            if argument.start <= use.node.start < argument.end:
                keyword = use.document.text[slice(*part)]
    return keyword


def _rename_in_ci_spec(project: Project, edits: Edits, old: str, new: str) -> None:
    """In the lists that may name packages."""
    document = project.read(os.path.join(project.root, _CI_SPEC))
    for found in re.finditer(r"#(?:packages|load|categories)\s*:\s*\[([^\]]*)\]", document.text):
        for name in re.finditer(r"'([^']*)'|#([\w./-]+)", found[1]):
            span = found.start(1) + name.start(), found.start(1) + name.end()
            if old in (name[1], name[2]):
                edits.replace(document, span, f"'{new}'")
            elif "*" in (name[1] or "") and _matches(name[1], old) and not _matches(name[1], new):
                edits.insert(document, span[1], f", '{new}'")


def _matches(pattern: str, name: str) -> bool:
    return (
        re.fullmatch(".*".join(map(re.escape, pattern.replace(".*", "*").split("*"))), name, re.IGNORECASE)
        is not None
    )
