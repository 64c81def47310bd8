"""Renames each selector of a project in turn, runs its tests, and takes the rename back.

    python -m benchmarks.renames PROJECT

It works on a copy, and needs Pharo. Doubtful edits are all confirmed, and if tests fail, none are.
"""

import shutil
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from pharo_server.errors import StliveError
from st_analysis.renaming.selectors import rename_selector
from st_ops.code.analysing import analyse
from st_ops.image import Image
from st_ops.refactoring.applying import refactor, undo
from st_ops.testing.runner import run_tests
from tests.support import Workspace


def outcome(image: Image) -> tuple[str, int, int]:
    report = run_tests(image, [], keep_sessions=False)
    return report.verdict, report.ran, report.passed


def try_rename(image: Image, selector: str, expected: tuple[str, int, int]) -> tuple[str, str]:
    """The kind of result, and its details."""
    new = "renamed" + (selector if selector[0].isalpha() else "With:")
    rename = partial(rename_selector, old=selector, typed=new)
    try:
        questions = refactor(image, rename, dry_run=True).questions
    except StliveError as error:
        return "refused", error.message
    for confirmed in ("all", ()) if questions else ("all",):
        if not refactor(image, rename, confirmed="all" if confirmed else ()).files:
            break
        is_same = outcome(image) == expected
        undo(image)
        if is_same:
            kind = f"asks, and the tests pass with {confirmed or 'none'}" if questions else "renamed"
            return kind, f"{len(questions)}: {questions[0].reason}" if questions else ""
    if questions:
        return "asks, and the tests need a choice", f"{len(questions)}: {questions[0].reason}"
    return "BROKEN", "the tests end in another way"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Workspace(Path(folder, "project"), "pharo") as workspace:
        ignored = shutil.ignore_patterns(".git", ".stlive")
        shutil.copytree(sys.argv[1], workspace.root, dirs_exist_ok=True, ignore=ignored)
        with Image(workspace.instance, runtime="pharo") as image:
            image.prepare()
            expected, counts = outcome(image), Counter[str]()
            for selector in sorted(analyse(image).codebase.index.implementors):
                if not selector.startswith("test"):
                    kind, details = try_rename(image, selector, expected)
                    counts[kind] += 1
                    print(f"#{selector}  {kind}  {details}", flush=True)
    print(f"{counts.total()} selectors, {expected[1]} tests: {dict(counts)}")
    sys.exit(bool(counts["BROKEN"]))


if __name__ == "__main__":
    main()
