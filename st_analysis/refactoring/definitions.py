"""Adds, removes and changes whole definitions in a Tonel file, and no other byte of it."""

import os
from collections.abc import Iterable, Mapping

from st_analysis.edits import Edits
from st_analysis.index.summary import Behavior
from st_analysis.model.document import Document
from st_analysis.refactoring.packages import package_folder
from st_analysis.refactoring.project import ClassFile, MethodFile, Project, sound_file
from st_source.positions import line_end_of, with_line_ends
from st_source.syntax.nodes import Span
from st_source.tonel import patch
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.objections import is_extension_protocol
from st_source.tonel.reader import TonelMethod
from st_source.tonel.writer import MethodText, Property, Style, file_text, metadata_text, method_order


def add_methods(edits: Edits, file: ClassFile, methods: Iterable[MethodText]) -> None:
    """Where Pharo's writer would put them."""
    kind = file.definition.kind
    for method in sorted(methods, key=lambda each: method_order(kind, each.is_class_side, each.selector)):
        at = patch.place_for(file.tonel, method)
        style = Style(Style.of(file.tonel).version, line_end_of(file.document.text, at))
        edits.insert(file.document, at, style.line_end * 2 + method.text(kind, style))


def remove_method(edits: Edits, file: ClassFile, method: TonelMethod) -> None:
    """With the blank lines before it."""
    edits.replace(file.document, (len(file.document.text[: method.start].rstrip()), method.end), "")


def set_properties(edits: Edits, file: ClassFile, changed: Mapping[str, Property]) -> None:
    """Change keys of the definition, once for each file. An empty value takes its key away."""
    properties = {**patch.properties_in(file.definition), **changed}
    kept = {key: value for key, value in properties.items() if value or key not in changed}
    old, new = file.document.text, patch.put_definition(file.tonel, file.definition.kind, kept)
    start, end = file.definition.span
    if new != old:
        edits.replace(file.document, (start, end), new[start : end + len(new) - len(old)])


def set_protocol(edits: Edits, file: ClassFile, method: TonelMethod, protocol: str) -> None:
    """For a method that has one."""
    assert method.metadata_span is not None
    edits.replace(file.document, method.metadata_span, metadata_text(protocol, Style.of(file.tonel)))


def package_properties(definition: TypeDefinition, package: str, tag: str | None) -> dict[str, Property]:
    """For `set_properties`, in the definition's version of Tonel."""
    properties: dict[str, Property] = {"category": f"{package}-{tag}" if tag else package}
    if definition.package is None:
        return properties
    return ({} if definition.category is None else properties) | {"package": package, "tag": tag or ""}


def own_protocol(project: Project, selector: str) -> str:
    """For an extension that becomes a method of its class's own package."""
    return project.codebase.protocol_for_stub(selector, None)


class CopiedMethod(MethodText):
    """Its `source` is as it stood in a file, from the pattern to the closing bracket."""

    def text(self, kind: str, style: Style) -> str:
        metadata = metadata_text(self.protocol, style) + style.line_end if self.protocol else ""
        return metadata + self.header(kind) + with_line_ends(self.source, style.line_end)


def copy_of(
    method: MethodFile, behavior: Behavior, replaced: Mapping[Span, str] = {}, comments: Iterable[str] = ()
) -> MethodText:
    """For that class, with some spans `replaced`, and with more `comments` at the top of its body."""
    old, edits = method.method, Edits()
    edits.insert(method.document, old.body_start, "".join(f"\n\t{each}" for each in comments))
    for span, text in replaced.items():
        edits.replace(method.document, span, text)
    result = edits.result_for(method.document.path)
    source = result[old.pattern_start : old.end + len(result) - len(old.text)]
    return CopiedMethod(*behavior, old.selector, old.protocol, source)


def place_method(project: Project, edits: Edits, method: MethodText, package: str, like: Document) -> None:
    """In its class's file if that is in the package, else as an extension.

    A new file is written `like` that one.
    """
    folder = package_folder(project, package)
    paths = [each for each in project.codebase.paths_of(method.class_name) if os.path.dirname(each) == folder]
    files = [sound_file(project.read(each)) for each in paths]
    files = sorted(
        (e for e in files if e.definition.name == method.class_name),
        key=lambda e: e.definition.kind == "Extension",
    )
    path = os.path.join(folder, f"{method.class_name}.extension.st")
    if not files and os.path.exists(path):
        files = [sound_file(project.read(path))]
    if files and files[0].definition.kind != "Extension":
        method.protocol = (
            own_protocol(project, method.selector) if method.protocol.startswith("*") else method.protocol
        )
    elif not is_extension_protocol(method.protocol, package):
        method.protocol = f"*{package}"
    if files:
        add_methods(edits, files[0], [method])
    else:
        style = Style.of(sound_file(like).tonel)
        edits.create(path, file_text("Extension", {"name": method.class_name}, "", [method], style))


def take_out(edits: Edits, methods: Iterable[MethodFile]) -> None:
    """An extension's file goes with its last method. Call it after all else that changes these files."""
    by_path: dict[str, list[MethodFile]] = {}
    for each in methods:
        by_path.setdefault(each.document.path, []).append(each)
    for path, leaving in by_path.items():
        file = sound_file(leaving[0].document)
        is_emptied = len(leaving) == len(file.tonel.methods) and path not in edits.originals
        if is_emptied and file.definition.kind == "Extension" and not file.definition.comment:
            edits.remove(path)
        else:
            for each in leaving:
                remove_method(edits, file, each.method)
