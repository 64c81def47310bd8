"""One pass over some files: what their text says, what the image said when it loaded them, and Renraku."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pharo_server.errors import StliveError
from st_analysis.analysis import Analysis
from st_analysis.diagnostics.checks import Finding
from st_analysis.edits import Edits
from st_analysis.fixes.offer import Scene
from st_analysis.fixes.safe import safe_fix
from st_analysis.index.summary import Behavior
from st_analysis.model.document import Document
from st_analysis.refactoring.change import Rename
from st_ops import cancellation
from st_ops.checking.report import Diagnostic
from st_ops.code import critiques
from st_ops.code.load_findings import drift_finding, is_said_by_analysis, problem_finding
from st_ops.data import Drift, Problem
from st_ops.image import Image
from st_ops.text import count, some
from st_source.encoding import SourceError
from st_source.files.naming import name_within
from st_source.positions import UTF16, LineIndex
from st_source.syntax.nodes import Span
from st_source.tonel.reader import TonelMethod


class Found(NamedTuple):
    diagnostic: Diagnostic
    edits: Edits | None = None
    """Those of its fix."""
    renames: Sequence[Rename] = ()


class Inspection:
    def __init__(self, analysis: Analysis, image: Image | None) -> None:
        """`image` is a Pharo that has been brought up to the files."""
        self._analysis = analysis
        self._image = image
        self._library = analysis.codebase.library
        self._problems: dict[str, list[Problem]] = {}
        self._drift: dict[str, list[Drift]] = {}
        for problem in image.report.problems if image else ():
            self._problems.setdefault(os.path.realpath(problem.path), []).append(problem)
        for drift in image.report.drift if image else ():
            self._drift.setdefault(os.path.realpath(drift.path) if drift.path else "", []).append(drift)
        self._reviewed_folders: set[str] = set()
        self._gaps: dict[str, list[str]] = {}
        """By what could not be checked, the files, classes or methods for which that holds."""

    def inspect(self, path: str, *, is_named: bool) -> list[Found] | None:
        """None for a script that is neither named nor in a package."""
        if cancellation.current().is_cancelled:
            raise cancellation.cancelled()
        try:
            document = self._analysis.document(path)
        except (OSError, SourceError) as error:
            return [_unreadable(path, error)]
        scene, sources = self._analysis.scene_of(document), self._analysis.sources
        if document.is_script and not is_named and not sources.loads(path):
            return None
        findings = self._analysis.findings_in(scene)
        self._note_gaps(scene, findings)
        found = []
        for finding in [*findings, *self._load_findings(document, findings)]:
            found.append(Found(Diagnostic.of(finding, path, document.lines)))
            if path not in self._drift and (offer := safe_fix(scene, sources, finding)):
                found[-1] = _with_fix(found[-1], offer.title, offer.edits, is_safe=True)
        if self._image and critiques.ENGINE in self._library.classes and sources.loads(path):
            found += self._critiques(self._image, scene, findings)
        return found

    def problems_elsewhere(self, paths: list[str]) -> list[Diagnostic]:
        """What the image said of other files, such as `.project`."""
        others = self._problems.keys() - set(paths)
        return [
            Diagnostic(
                path,
                e.line,
                e.column,
                e.line,
                e.column,
                e.severity,
                e.code.replace("_", "-"),
                e.message,
                "image",
            )
            for path in others
            for e in self._problems[path]
        ]

    def _load_findings(self, document: Document, own: list[Finding]) -> Iterator[Finding]:
        for drift in self._drift.get(document.path, ()):
            if finding := drift_finding(drift, document, f"{drift.label}: {drift.message}"):
                yield finding
        for problem in self._problems.get(document.path, ()):
            start = document.lines.offset(problem.line - 1, problem.column - 1, UTF16)
            if not is_said_by_analysis(problem, start, own):
                yield problem_finding(problem, _word_at(document.text, start))

    def _critiques(self, image: Image, scene: Scene, own: list[Finding]) -> Iterator[Found]:
        document, folder = scene.document, os.path.dirname(scene.document.path)
        is_loaded = document.path not in self._drift
        for subject in critiques.subjects_in(document.tonel) if document.tonel else ():
            is_method = isinstance(subject, TonelMethod)
            label = (
                f"{Behavior(subject.class_name, subject.is_class_side)}>>#{subject.selector}"
                if isinstance(subject, TonelMethod)
                else subject.name
            )
            found, reread_bans = None, folder not in self._reviewed_folders
            try:
                if is_method or is_loaded:
                    found = critiques.critiques_of(image, subject, reread_bans=reread_bans)
            except StliveError as error:
                if error.code not in ("failed", "timeout", "feature_off"):
                    raise
                self._note(f"Renraku's rules, because of an error ({error.message.removesuffix('.')})", label)
                continue
            if found is None:
                self._note("Renraku's rules, where the image does not have the file's code", label)
                continue
            self._reviewed_folders.add(folder)
            for critique in found:
                finding = critiques.finding_of(critique, subject)
                if critiques.is_said_by_analysis(finding, own):
                    continue
                each = Found(Diagnostic.of(finding, document.path, document.lines))
                fix = critiques.fix_of(critique, scene) if is_loaded else None
                yield (
                    _with_fix(each, fix.title, fix.edits, fix.is_safe)._replace(renames=fix.renames)
                    if fix
                    else each
                )

    def _note_gaps(self, scene: Scene, findings: list[Finding]) -> None:
        document, codebase = scene.document, scene.codebase
        name = name_within(self._analysis.root, document.path)
        if document.unread_format:
            self._note(f"Files in {document.unread_format}", name)
        if any(each.code == "syntax" for each in findings):
            self._note("All else in the code that has a syntax error", name)
        if codebase.is_for_another_platform:
            package = os.path.basename(os.path.dirname(document.path))
            self._note("Classes and selectors, in packages for another Smalltalk", package)
        elif document.tonel and document.tonel.methods:
            owner = document.tonel.methods[0].class_name
            if not codebase.knows_all_variables(Behavior(owner)):
                self._note("Undeclared variables, where a superclass, trait or pool is not known", owner)

    def _note(self, gap: str, name: str) -> None:
        self._gaps.setdefault(gap, []).append(name)

    def not_checked(self) -> list[str]:
        listed = {gap: list(dict.fromkeys(names)) for gap, names in self._gaps.items()}
        gaps = [f"{gap}: {some(names)}." for gap, names in listed.items()]
        if self._image and critiques.ENGINE not in self._library.classes:
            gaps.insert(0, "Renraku's rules: this Pharo has no Renraku.")
        if unplaced := self._drift.get(""):
            labels = some([each.label for each in unplaced])
            gaps.append(f"{count(len(unplaced), 'definition')} that only the image has: {labels}.")
        return gaps


def _with_fix(found: Found, title: str, edits: Edits, is_safe: bool) -> Found:
    found.diagnostic.fix, found.diagnostic.fix_is_safe = title, is_safe
    return Found(found.diagnostic, edits)


def _unreadable(path: str, error: OSError | SourceError) -> Found:
    before = error.text_before if isinstance(error, SourceError) else ""
    message = str(error) if isinstance(error, SourceError) else f"The file cannot be read: {error.strerror}."
    finding = Finding(len(before), len(before), "unreadable", message, "error")
    return Found(Diagnostic.of(finding, path, LineIndex(before)))


def _word_at(text: str, start: int) -> Span:
    end = start
    while end < len(text) and text[end].isalnum():
        end += 1
    return start, end
