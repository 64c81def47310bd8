"""Whether a document lies where it belongs: Tonel where it is loaded, and a script where it is not."""

import os
from itertools import islice

from st_analysis.diagnostics.checks import Finding
from st_analysis.diagnostics.loading import check_loading
from st_analysis.index.scan import SourceFolder
from st_analysis.model.document import Document, saved_text
from st_source.files import formats, layout
from st_source.files.placement import SCRIPT_IN_PACKAGE, wanted_path

MAX_MISPLACED_FILES = 100  # each is parsed, and a wrong source folder may have thousands


def is_left_out(document: Document, sources: SourceFolder) -> bool:
    """Tonel that is not loaded is no part of the project. A script is: it is run, not loaded."""
    return document.tonel is not None and not sources.loads(document.path)


def check_placement(document: Document, sources: SourceFolder) -> list[Finding]:
    if document.tonel is None:
        if sources.loads(document.path):
            return [Finding(*document.lines.line_span(0), "script-in-package", SCRIPT_IN_PACKAGE, "error")]
        if document.unread_format not in (None, formats.ROWAN):  # that file only describes a Tonel folder
            message = f"This file is in {document.unread_format}, which stlive neither reads nor changes."
            return [Finding(*document.lines.line_span(0), "unread-format", message, "information")]
    elif is_left_out(document, sources):
        return [_not_loaded(document, sources.path)]
    return check_loading(document, sources)


def check_files_not_loaded(sources: str) -> dict[str, Finding]:
    """By real path, a finding for each of the first misplaced Tonel files under the source folder."""
    paths = (os.path.realpath(path) for path in sorted(layout.files_not_loaded(sources)))
    documents = (
        Document(path, saved_text(path)) for path in paths if layout.is_utf8(path) and os.path.isfile(path)
    )
    misplaced = islice((each for each in documents if each.tonel is not None), MAX_MISPLACED_FILES)
    return {each.path: _not_loaded(each, sources) for each in misplaced}


def _not_loaded(document: Document, sources: str) -> Finding:
    head = document.tonel.definition if document.tonel else None
    message = (
        "This file is not loaded: only the .st files that lie directly in a package's folder are. "
        f"Move it to {wanted_path(sources, document.path, head)}."
    )
    return Finding(*(head.name_span if head else document.lines.line_span(0)), "not-loaded", message)
