"""After refactorings at random places, the files load with no new diagnostic, and each test ends as before.

Each seed is one walk, in which a refactoring works on what the last one has left. For a long run,
STLIVE_REFACTOR_PROJECTS names projects, with the system's path separator between them, STLIVE_SEEDS the walks
(as in 1-6), and STLIVE_REFACTORINGS how many each applies. With `-s`, each walk prints its counts as a line
of JSON.
"""

import json
import os
import random
import re
import shutil
from collections import Counter, defaultdict
from functools import cache

import pytest

from pharo_server.errors import StliveError
from st_analysis.analysis import Analysis
from st_analysis.diagnostics.checks import Checker
from st_analysis.diagnostics.placement import check_placement
from st_analysis.index.library import Library
from st_analysis.model.document import Document, saved_text
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.checking import check_change
from st_ops.code import names
from st_ops.image import Image
from st_ops.refactoring.applying import refactor, undo
from st_ops.refactoring.load_plan import load_plan_of
from st_ops.testing.runner import run_tests
from tests.oracle.images import cold_image, confirm_removals
from tests.refactoring.places import CHANGE_BEHAVIOUR, PICKERS, NoPlace, Places, lost_comments
from tests.support import REPOSITORY

PROJECTS = os.environ.get("STLIVE_REFACTOR_PROJECTS", str(REPOSITORY / "tests/data/depot")).split(os.pathsep)
FIRST, LAST = map(int, os.environ.get("STLIVE_SEEDS", "1-1").split("-"))
REFACTORINGS = int(os.environ.get("STLIVE_REFACTORINGS", "30"))

MOST_REFUSALS = 25  # in a row, after which it is the next refactoring's turn


def outcomes(image):
    """By how many tests end in each way, and which of them do not pass: a rename changes their names."""
    accepted = ["stale_state"]  # else each run would start a fresh image, as the end of the walk does
    report = run_tests(image, [], keep_sessions=False, details=True, timeout_ms=30_000, accept=accepted)
    red = sorted(each.id for each in report.tests if each.status not in ("passed", "skipped"))
    return (report.verdict, report.ran, report.passed, report.skipped, report.expected_failures), red


class Walk:
    def __init__(self, image, seed):
        self.image, self.chance = image, random.Random(seed)
        self.applied, self.refused, self.reasons = Counter(), Counter(), Counter()
        self.expected, self.red = outcomes(image)
        self.library, self.revision = Library(image.runtime), None
        self.checkers, self.parsed = defaultdict(Checker), cache(Document)
        self.look()

    def look(self):
        """As the language server does, it asks for and parses only what has changed."""
        image, changes = self.image, names.names_since(self.image, self.revision)
        names.update_library(self.library, changes)
        self.revision = changes.revision
        analysis = Analysis(image.project.folder, image.project.source_folder())
        analysis.codebase.library = self.library
        read = cache(lambda path: self.parsed(path, saved_text(path)))
        project = analysis.for_refactoring()._replace(read=read, load_plan=load_plan_of(image.project))
        self.places = Places(project, self.chance)
        found = [
            (each.code, each.message, os.path.basename(path))
            for path in self.places.paths
            for each in check_placement(read(path), analysis.sources)
            + self.checkers[path].check(read(path), project.codebase, is_indexed=True)
        ]
        self.found, self.findings = Counter(code for code, _, _ in found), set(found)

    def step(self, kind):
        refusals = 0
        for _ in range(40 * MOST_REFUSALS):
            try:
                change = PICKERS[kind](self.places)
                check_change(change)
                self.apply(kind, change)
                return
            except NoPlace:
                continue
            except Refusal as refusal:
                assert "no longer parse" not in refusal.reason and "overlap" not in refusal.reason, (
                    kind,
                    refusal.path,
                    refusal.line,
                )
                self.count_refusal(kind, refusal.reason)
            except StliveError as error:
                if error.code != "refused":
                    raise
                self.count_refusal(kind, error.message)
            if (refusals := refusals + 1) == MOST_REFUSALS:
                break

    def count_refusal(self, kind, reason):
        self.refused[kind] += 1
        plain = re.sub(
            r"`.*`|'[^' ]*'|#\S+|(?<!^)(?<![.] )\b[A-Z]\w+( class)?(>>\S+)?|^\w+( class)?>>\S+", "_", reason
        )
        self.reasons[f"{kind}: {plain}"] += 1

    def apply(self, kind, change):
        image, found, findings = self.image, self.found, self.findings
        if not kind.startswith("delete"):
            assert not lost_comments(self.places.project, change.edits), change.title
        confirmed = "all" if kind != "rename-package" else ()
        done = refactor(image, lambda project: change, confirmed=confirmed)
        self.applied[kind] += 1
        story = f"{change.title}, in {[os.path.basename(each.path) for each in done.files]}"
        print(story)
        if kind.startswith("delete") or kind == "push-down-slot":
            confirm_removals(image)  # objects of earlier runs may not have been collected yet
        self.look()
        assert not self.found - found, (story, self.findings - findings)
        assert (image.report.errors, image.report.drift) == ([], []), story
        if kind in CHANGE_BEHAVIOUR:
            undo(image)
            self.look()
        else:
            now, red = outcomes(image)
            assert now == self.expected, (story, red, self.red)


@pytest.mark.timeout(0)
@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
@pytest.mark.parametrize("root", PROJECTS, ids=os.path.basename)
def test_the_code_loads_and_its_tests_end_as_before(workspace, root, seed):
    shutil.copytree(
        root, workspace.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".git", ".stlive")
    )
    with Image(workspace.instance, runtime=workspace.runtime) as image:
        image.prepare()
        walk = Walk(image, seed)
        assert walk.expected[2] > 0, "no test passes"
        while walk.applied.total() < REFACTORINGS:
            for kind in walk.chance.sample(sorted(PICKERS), len(PICKERS)):
                if walk.applied.total() < REFACTORINGS:
                    walk.step(kind)
    with cold_image(workspace) as fresh:
        assert outcomes(fresh)[0] == walk.expected
    counts = {"applied": walk.applied, "refused": walk.refused, "reasons": walk.reasons}
    print(json.dumps({"project": os.path.basename(root), "seed": seed, "tests": walk.expected, **counts}))
