"""Whether a document lies where it belongs: Tonel where it is loaded, and a script where it is not."""

from st_analysis.diagnostics.checks import Finding
from st_analysis.index.scan import SourceFolder
from st_analysis.model.document import Document
from st_source.files.placement import SCRIPT_IN_PACKAGE, wanted_path


def is_left_out(document: Document, sources: SourceFolder) -> bool:
    """Tonel that is not loaded is no part of the project. A script is: it is run, not loaded."""
    return document.tonel is not None and not sources.loads(document.path)


def check_placement(document: Document, sources: SourceFolder) -> list[Finding]:
    if document.tonel is None:
        if sources.loads(document.path):
            return [Finding(*document.lines.line_span(0), "script-in-package", SCRIPT_IN_PACKAGE, "error")]
    elif is_left_out(document, sources):
        head = document.tonel.definition
        message = (
            "This file is not loaded: only the .st files that lie directly in a package's folder are. "
            f"Move it to {wanted_path(sources.path, document.path, head)}."
        )
        return [Finding(*(head.name_span if head else document.lines.line_span(0)), "not-loaded", message)]
    return []
