"""Fixes for what Pharo would refuse to load, or load in another way."""

import os
from collections.abc import Iterator

from st_analysis.diagnostics.checks import Finding
from st_analysis.diagnostics.loading import package_file_of
from st_analysis.edits import Edits
from st_analysis.fixes.offer import Offer, Scene
from st_analysis.index.scan import SourceFolder
from st_source.files import properties
from st_source.tonel import patch
from st_source.tonel.reader import TonelFile
from st_source.tonel.writer import MethodText, Style, file_text


def loading_fixes(
    scene: Scene, sources: SourceFolder, findings: list[Finding], offset: int
) -> Iterator[Offer]:
    """For those of `check_loading`'s findings that are at this offset."""
    file, package = scene.document.tonel, sources.package_of(scene.document.path)
    if file is not None and package is not None and file.is_sound:
        for finding in findings:
            if finding.start <= offset <= finding.end:
                yield from _fixes_for(finding, scene, file, package, sources)


def _fixes_for(
    finding: Finding, scene: Scene, file: TonelFile, package: str, sources: SourceFolder
) -> Iterator[Offer]:
    document, span = scene.document, (finding.start, finding.end)
    method = file.method_at(finding.start)
    match finding.code:
        case "wrong-package":
            yield from _settle_package(scene, file, package, sources)
        case "wrong-protocol" if method and file.definition:
            protocol = f"*{package}" if file.definition.kind == "Extension" else method.protocol.lstrip("*")
            new = MethodText(
                method.class_name, method.is_class_side, method.selector, protocol, method.source
            )
            yield Offer(
                f"Change the protocol to '{protocol}'", Edits().rewrite(document, patch.put_method(file, new))
            )
        case "method-header" if method and finding.end == method.body_start:
            yield Offer("Add a space", Edits().replace(document, span, "[ "))
        case "method-header" if file.text[finding.start] != "[":
            yield Offer("Change to a space", Edits().replace(document, span, " "))
        case "no-package-file" if scene.can_create_files:
            text = file_text("Package", {"name": package}, "", [], Style.of(file))
            yield Offer("Create package.st", Edits().create(package_file_of(package, sources), text))
        case "no-properties" if scene.can_create_files:
            if not os.path.lexists(path := os.path.join(sources.path, properties.NAME)):
                yield Offer(f"Create {properties.NAME}", Edits().create(path, properties.TEXT))


def _settle_package(scene: Scene, file: TonelFile, package: str, sources: SourceFolder) -> Iterator[Offer]:
    """Either the definition follows the folder, or the file follows the definition."""
    document, head = scene.document, file.definition
    assert head is not None
    keys = patch.properties_in(head)
    if head.kind == "Package":
        keys["name"] = package
    else:
        keys["category"] = f"{package}-{head.tag}" if head.tag else package
        keys |= {} if head.package is None else {"package": package}
    text = patch.put_definition(file, head.kind, keys)
    yield Offer(f"Name the folder's package, {package}", Edits().rewrite(document, text))
    named = head.package or head.category
    if named and named == os.path.basename(named) and scene.can_move_files and os.path.exists(document.path):
        target = os.path.join(sources.folder_of(named), os.path.basename(document.path))
        if os.path.isfile(package_file_of(named, sources)) and not os.path.lexists(target):
            edits = Edits()
            edits.moves[document.path] = target
            yield Offer(f"Move the file to {named}", edits)
