"""Searches and rewrites the project's code by a pattern."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from st_analysis.diagnostics.checks import Checker
from st_analysis.model.document import Code, Document
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.initializers import edited_initializers
from st_analysis.refactoring.project import Project
from st_source.patterns.matching import matches_in, span_of
from st_source.patterns.pattern import Pattern
from st_source.patterns.rewriting import Rewritten, Splice, rewrite, spliced
from st_source.patterns.rule import Rule
from st_source.syntax.nodes import Method, Node, Span
from st_source.syntax.parser import parse_script, parse_split_method


class Occurrence(NamedTuple):
    document: Document
    code: Code
    span: Span


def find_pattern(
    project: Project, pattern: Pattern, paths: Sequence[str], warnings: list[str]
) -> Iterator[Occurrence]:
    """Matches inside matches too. What cannot be searched is added to `warnings`."""
    for document, code in _code_to_search(project, pattern, paths, warnings):
        try:
            found = list(matches_in(pattern, code.tree))
        except RecursionError:
            warnings.append(f"{project.place(document, code.tree.start)} is nested too deeply to search.")
        else:
            whole = (code.method.pattern_start, code.method.end) if pattern.method and code.method else None
            yield from (Occurrence(document, code, whole or span_of(each.node)) for each in found)


def rewrite_files(project: Project, rule: Rule, paths: Sequence[str]) -> Change:
    change, total = Change(""), 0
    for document, code in _code_to_search(project, rule.pattern, paths, change.warnings):
        done = rewrite_code(rule, document, code)
        total += done.matches
        for span, text in done.splices:
            change.edits.replace(document, span, text)
        change.warnings += [
            f"{project.place(document, e.start)} stays as it is. {e.message}." for e in done.skipped
        ]
        change.warnings += [
            f"{project.place(document, start)} has a match inside another, which was not rewritten. "
            "Give the variable around it two backquotes, as in ``@receiver."
            for start, _ in done.nested
        ]
    for path, document in change.edits.originals.items():
        change.warnings += _new_findings(project, document, Document(path, change.edits.result_for(path)))
    change.warnings += [
        f"{name} class>>#initialize changes, and does not run again. `stlive class renew {name}` runs it."
        for name, _, _ in edited_initializers(change.edits)
    ]
    change.title = f"Rewrite {total} match{'es' * (total != 1)} of {' '.join(rule.pattern.written.split())}"
    return change


def rewrite_code(
    rule: Rule, document: Document, code: Code, only: Collection[Node] | None = None
) -> Rewritten:
    method = code.method

    def reparse(splices: list[Splice]) -> Method:
        if method is None:
            return parse_script(spliced(document.text, splices, (0, code.tree.end)), code.tree.start)
        text, origin = spliced(document.text, splices, (method.start, method.end)), method.start
        pattern = (method.pattern_start - origin, method.pattern_end - origin)
        return parse_split_method(text, pattern, (method.body_start - origin, len(text) - 1))

    return rewrite(rule, document.text, code.tree, reparse, only)


def _code_to_search(
    project: Project, pattern: Pattern, paths: Sequence[str], warnings: list[str]
) -> Iterator[tuple[Document, Code]]:
    words = sorted(pattern.words(), key=len, reverse=True)
    for path in paths:
        if fault := project.codebase.index.faults.get(path):
            warnings.append(f"{project.relative(path)} was not searched. {fault.message}")
        document = project.read(path)
        if not all(word in document.text for word in words):
            continue
        if document.unread_format:
            warnings.append(f"{project.relative(path)} is in {document.unread_format}, and was not searched.")
        faults = list(document.tonel.errors) if document.tonel else []
        for code in document.all_code(holding=words[0] if words else ""):
            faults += code.tree.errors[:1]
            if not (code.tree.errors or (code.method and code.method.error)):
                yield document, code
        warnings += [
            f"{project.place(document, e.start)} does not parse, and was not searched." for e in faults
        ]


def _new_findings(project: Project, old: Document, new: Document) -> list[str]:
    """A replacement may name what does not exist, or declare a variable that hides another."""
    codebase = project.codebase.seen_from(old.path, project.sources.other_platforms)
    known = [each.message for each in Checker().check(old, codebase, True)]
    warnings = []
    for finding in Checker().check(new, codebase, True):
        if finding.message in known:
            known.remove(finding.message)
        else:
            warnings.append(f"{project.place(new, finding.start)}: {finding.message}.")
    return warnings
