"""What would keep Pharo itself from loading a document's package as we do."""

import os

from st_analysis.diagnostics.checks import Finding
from st_analysis.index.scan import SourceFolder
from st_analysis.model.document import Document
from st_source.files import layout, properties
from st_source.tonel.objections import missing_package_file, objections_to


def check_loading(document: Document, sources: SourceFolder) -> list[Finding]:
    file, package = document.tonel, sources.package_of(document.path)
    if file is None or file.definition is None or package is None:
        return []
    if os.path.dirname(document.path) in sources.other_platforms:
        return []
    name, head = os.path.basename(document.path), file.definition
    findings = [
        Finding(*each.span, each.code, each.message, "error" if each.is_refusal else "warning")
        for each in objections_to(file, package, name, lambda other: os.path.isdir(sources.folder_of(other)))
    ]
    is_unmarked = os.path.isdir(sources.folder_of(package)) and not os.path.exists(
        package_file_of(package, sources)
    )
    if is_unmarked and name != layout.PACKAGE_FILE:
        findings.append(Finding(*head.name_span, "no-package-file", missing_package_file(package), "error"))
    if head.name == package and package.startswith("BaselineOf") and head.kind == "Class":
        fault = properties.fault_in(sources.path)
        findings += [Finding(*head.name_span, "no-properties", fault)] if fault else []
    return findings


def package_file_of(package: str, sources: SourceFolder) -> str:
    return os.path.join(sources.folder_of(package), layout.PACKAGE_FILE)
