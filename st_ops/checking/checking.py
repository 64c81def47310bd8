"""The editor's diagnostics for whole files and projects, and their automatic fixes."""

import os
from collections.abc import Collection, Sequence
from itertools import product

from pharo_server.process import runtimes
from st_analysis.edits import Edits
from st_analysis.index.memory import collector_paused
from st_analysis.refactoring.change import Rename
from st_ops.checking.inspection import Found, Inspection
from st_ops.checking.report import SEVERITIES, CheckReport, Diagnostic
from st_ops.checking.targets import files_at
from st_ops.code.analysing import analyse, join_if_running
from st_ops.image import Image
from st_ops.refactoring import history, image_part
from st_ops.refactoring.files import FileChange, file_changes, write_all

_TITLE = "Fix diagnostics"
_MOST_ROUNDS = 30  # Each round makes one fix in a method, and rules might undo one another's.


def check(
    image: Image,
    paths: Sequence[str] = (),
    *,
    use_image: bool = True,
    fix: bool = False,
    fix_rules: Collection[str] = (),
) -> CheckReport:
    """Where there is a Pharo, the project's image is started and loads the files, unless `use_image` is off.

    `fix` makes the safe fixes, and `fix_rules` names the rules whose other fixes are wanted. The report is of
    the files as they are afterwards.
    """
    files = files_at(image.project.source_folder(), paths, with_misplaced=True)
    named = set(map(os.path.realpath, paths))
    if use_image and not join_if_running(image) and _has_pharo(image):
        image.prepare()
    pharo = image if image.is_open and image.runtime == "pharo" else None
    with collector_paused():
        analysis = analyse(image)
        inspection = Inspection(analysis, pharo)
        found = _inspect(inspection, files, named)
    not_checked = [*_without_pharo(use_image, analysis.codebase.library.is_pharo)] * (pharo is None)
    not_checked += ["Loading: the image was not to follow the files."] * bool(
        pharo and not image.follows_files
    )
    not_checked += inspection.not_checked()
    fixed = _fix(image, pharo, found, named, fix, fix_rules) if fix or fix_rules else []
    diagnostics = [each.diagnostic for in_file in found.values() for each in in_file]
    diagnostics += [] if paths else Inspection(analysis, pharo).problems_elsewhere(files)
    diagnostics.sort(key=lambda each: (SEVERITIES.index(each.severity), each.path, each.line, each.column))
    return CheckReport(len(found), diagnostics, not_checked, image.runtime if image.is_open else None, fixed)


def _has_pharo(image: Image) -> bool:
    return runtimes.choose(image.wanted_runtime).name == "pharo"


def _inspect(inspection: Inspection, files: Sequence[str], named: set[str]) -> dict[str, list[Found]]:
    inspected = ((path, inspection.inspect(path, is_named=path in named)) for path in files)
    return {path: found for path, found in inspected if found is not None}


def _without_pharo(use_image: bool, knows_names: bool) -> list[str]:
    cause = "no Pharo took part (`stlive init` sets one up)" if use_image else "no image was to be used"
    if knows_names:
        return [f"Loading and Renraku's rules: {cause}. The library's names are those that Pharo last gave."]
    return [f"Unknown classes and selectors, loading, and Renraku's rules: {cause}."]


def _fix(
    image: Image,
    pharo: Image | None,
    found: dict[str, list[Found]],
    named: set[str],
    safe: bool,
    rules: Collection[str],
) -> list[Diagnostic]:
    """Brings `found` up to the fixed files. One `undo` takes all rounds back."""
    fixed: list[Diagnostic] = []
    renames: list[Rename] = []
    written: dict[str, FileChange] = {}
    for _ in range(_MOST_ROUNDS):
        wanted = [
            each
            for in_file in found.values()
            for each in in_file
            if each.edits and (each.diagnostic.code in rules or (safe and each.diagnostic.fix_is_safe))
        ]
        edits = Edits()
        made = [each for each in wanted if each.edits and _add(edits, each.edits)]
        files = file_changes(edits)
        if not files:
            break
        renamed = [rename for each in made for rename in each.renames]
        image_part.announce(image, renamed)
        image_part.spare_initializers(image.project, edits)
        write_all(files)
        fixed += [each.diagnostic for each in made]
        renames += renamed
        for each in files:
            written[each.path] = FileChange(each.path, written.get(each.path, each).before, each.after)
        history.remember(image.project, _TITLE, list(written.values()), renames)
        if image.is_open:
            image.prepare()
        again = {each.diagnostic.path for each in wanted} | (written.keys() & found.keys())
        found |= _inspect(Inspection(analyse(image), pharo), sorted(again), named)
    return fixed


def _add(edits: Edits, more: Edits) -> bool:
    """False if they touch a method or definition that has an edit already. The next round has them again."""
    if not edits.new_files.keys().isdisjoint(more.new_files):
        return False
    for path in more.originals.keys() & edits.originals.keys():
        document = more.originals[path]
        for one, other in product(edits.replacements(path), more.replacements(path)):
            overlap = one.span[0] <= other.span[1] and other.span[0] <= one.span[1]
            if overlap or document.method_at(one.span[0]) is document.method_at(other.span[0]):
                return False
    for path, document in more.originals.items():
        for _, span, text in more.replacements(path):
            edits.replace(document, span, text)
    edits.new_files |= more.new_files
    return True
