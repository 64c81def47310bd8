"""How often completion puts first the selector that a programmer really wrote.

python -m benchmarks.ranking PROJECT… [--apart PROJECT] [--fit]

Each seeded send is typed again: its statement is cut off at the selector, up to the closing bracket if it has
one. Its method tells the project's counts nothing, and what was seen in it from the send on is forgotten. The
baseline orders by how often the project's other methods send each selector.

With STLIVE_VM and STLIVE_IMAGE, each project is measured after its tests have run on Pharo, with only what
the image knows of the library, and with no image. That runs the projects' baselines and tests: read them
first. `--fit` rewrites the weights from the projects that are not `--apart`.
"""

import argparse
import os
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.observing import image_on_copy
from pharo_server.project import Project
from st_analysis.analysis import Analysis
from st_analysis.completion import selectors
from st_analysis.completion.proposals import Proposer
from st_analysis.index.library import Library
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Document, saved_text
from st_analysis.usage.cues import ANYWHERE
from st_analysis.usage.habits import Habits
from st_analysis.usage.library import LibraryHabits
from st_analysis.usage.observed import Observed, SeenInMethod
from st_ops.code import names
from st_ops.code.seen_types import types_since
from st_ops.testing.runner import run_tests
from st_source.syntax.lexer import BINARY_CHARACTERS
from st_source.syntax.nodes import Assignment, Block, BraceArray, Expression, Message, Sequence, path_to, walk

TARGETS = {2: (0.65, 0.90), 0: (None, 0.55)}
"""By the letters typed: the shares that should come first, and among the first five."""
SETTINGS = ("tests run", "no tests run", "no image")


class Known(msgspec.Struct):
    """All that a project's image told."""

    names: names.NameChanges
    habits: LibraryHabits
    observed: Observed


class Site(NamedTuple):
    document: Document
    selector: str
    start: int
    """Of the keyword that is typed."""
    keyword: str
    end: int
    """Of what is cut off."""


def ask_image(folder: Path) -> Known:
    """After the project's tests have run, which gives the types."""
    with image_on_copy(folder) as image:
        own = Analysis(image.project.folder, image.project.source_folder()).codebase
        habits, observed = Habits(), Observed()
        for part in range(names.SAMPLE_PARTS):
            for method in names.library_sample(image, part):
                if method.behavior.name not in own.index.method_files:
                    habits.add(method.sends())
        known = Known(names.names_since(image, None), LibraryHabits.of("", habits), observed)
        report = run_tests(image, [], keep_sessions=False)
        observed.update(types_since(image, None).methods)
        print(f"{folder.name}: {report.passed} of {report.ran} passed, {len(observed.methods)} methods seen")
        return known


def codebase_of(folder: Path, known: Known | None, setting: str) -> Codebase:
    project = Project(folder)
    codebase = Analysis(folder, project.source_folder()).codebase
    for path in sorted(codebase.index.files):
        codebase.usage.read(Document(path, saved_text(path)))
    if known and setting != "no image":
        codebase.library = Library("pharo")
        names.update_library(codebase.library, known.names)
        codebase.library_habits = known.habits.habits()
        codebase.observed = known.observed if setting == "tests run" else Observed()
    return codebase


def sites_in(codebase: Codebase, count: int, *, any_keyword: bool = False) -> list[Site]:
    found = []
    for path in sorted(codebase.index.files):
        document = Document(path, saved_text(path))
        for code in (
            each for each in document.all_code() if not each.tree.errors and not _has_copy(codebase, each)
        ):
            for node in walk(code.tree):
                if isinstance(node, Message) and node.selector[0] not in BINARY_CHARACTERS:
                    above = path_to(code.tree, node.parts[0][0] + 1)
                    for start, end in node.parts if any_keyword else node.parts[:1]:
                        keyword = document.text[start:end].rstrip(":")
                        found.append(
                            Site(document, node.selector, start, keyword, _end_of_typing(above, node))
                        )
    return sorted(random.Random(0).sample(found, min(count, len(found))), key=lambda site: site.document.path)


def _has_copy(codebase: Codebase, code: Code) -> bool:
    """A project may keep one class in two packages, and the copy would give the answer away."""
    return sum(each.behavior == code.behavior for each in codebase.implementors(code.tree.selector)) > 1


def _end_of_typing(above: list, node: Message) -> int:
    number = above.index(node)
    while not (isinstance(above[number - 1], Sequence | BraceArray) or _has_brackets(above[number])):
        number -= 1
    return above[number].end


def _has_brackets(node: object) -> bool:
    return isinstance(node, Expression) and node.parentheses is not None


def typing(codebase: Codebase, sites: list[Site], letters: list[int]) -> Iterator[tuple[Site, Proposer]]:
    for site, count in zip(sites, letters, strict=True):
        saved, word = site.document, site.keyword[:count]
        document = Document(
            saved.path, saved.text[: site.start] + word + saved.text[site.end :], earlier=saved
        )
        view = codebase.with_buffers({saved.path: document})
        view.observed = _without_hindsight(codebase.observed, site)
        yield site, Proposer(view, document, site.start + len(word))
        codebase.usage.read(saved)


def _without_hindsight(observed: Observed, site: Site) -> Observed:
    """Of the site's own method, only the variables stay that got all their values before the send."""
    code = site.document.code_at(site.start)
    assert code is not None
    label = f"{code.behavior}>>#{code.tree.selector}"
    if label not in observed.methods:
        return observed
    nodes = list(walk(code.tree))
    later = {each.variable.name for each in nodes if isinstance(each, Assignment) and each.end > site.start}
    later |= {v.name for e in nodes if isinstance(e, Block) and e.start > site.start for v in e.parameters}
    kept = {name: classes for name, classes in observed.methods[label].variables.items() if name not in later}
    return Observed(observed.methods | {label: SeenInMethod(variables=kept)})


def measure(codebase: Codebase, sites: list[Site], letters: int) -> str:
    ours, counting, seconds = Counter[int](), Counter[int](), []
    for site, proposer in typing(codebase, sites, [letters] * len(sites)):
        begin = time.process_time()
        offered = [each.name for each in proposer.proposals()]
        seconds.append(time.process_time() - begin)
        own = site.document.code_at(site.start)
        assert own is not None and own.behavior is not None
        is_counted = own.tree.selector in codebase.usage.methods_of(own.behavior)
        assert not (is_counted and proposer.places()), f"{own.behavior}>>{own.tree.selector} informed itself"
        sent = codebase.usage.habits.after(ANYWHERE)
        by_count = sorted((e for e in sent if e.startswith(proposer.typed)), key=lambda e: (-sent[e], e))
        for tally, order in ((ours, offered), (counting, by_count)):
            tally.update(places for places in (1, 5) if site.selector in order[:places])
    shares = [100 * tally[places] / len(sites) for tally in (ours, counting) for places in (1, 5)]
    is_met = all(t is None or share >= 100 * t for t, share in zip(TARGETS[letters], shares, strict=False))
    slow = 1000 * statistics.quantiles(seconds, n=20)[-1]
    return "{:7.1f} {:7.1f} {:9.1f} {:7.1f}".format(*shares) + f"{slow:8.1f}  {'ok' if is_met else 'MISSED'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("projects", nargs="*", type=Path, help="those that the weights are fitted to")
    parser.add_argument("--apart", action="append", type=Path, default=[], help="one that is only measured")
    parser.add_argument("--sends", type=int, default=1000, help="from each project")
    parser.add_argument(
        "--keep", type=Path, help="a folder that keeps what the images told, for the next run"
    )
    parser.add_argument("--fit", action="store_true", help=f"rewrite {selectors.WEIGHTS_PATH.name} first")
    arguments = parser.parse_args()
    known = {each: _known_of(each, arguments.keep) for each in (*arguments.projects, *arguments.apart)}
    settings = [(each, name) for each in known for name in (SETTINGS if known[each] else SETTINGS[-1:])]
    if arguments.fit:
        from benchmarks.ranking_fit import fit

        tuned = (
            codebase_of(each, known[each], setting)
            for each, setting in settings
            if each in arguments.projects
        )
        fit(example for each in tuned for example in _examples(each, arguments.sends))
    print(f"{'':36}{'letters':>7}{'first':>8}{'in 5':>8}{'counting':>10}{'in 5':>8}{'p95 ms':>8}")
    for folder, setting in settings:
        codebase = codebase_of(folder, known[folder], setting)
        sites = sites_in(codebase, arguments.sends)
        name = f"{folder.name}{', apart' * (folder in arguments.apart)}, {setting}"
        for letters in TARGETS:
            print(f"{name:36}{letters:7} {measure(codebase, sites, letters)}", flush=True)


def _examples(codebase: Codebase, count: int) -> Iterator[tuple[str, list[selectors.Selectors]]]:
    sites, chance = sites_in(codebase, count, any_keyword=True), random.Random(1)
    for site, proposer in typing(codebase, sites, chance.choices([0, 1, 2, 2, 2, 3, 5, 99], k=len(sites))):
        yield site.selector, proposer.selectors()


def _known_of(folder: Path, keep: Path | None) -> Known | None:
    kept = keep and keep / f"{folder.name}.json"
    if kept and kept.exists():
        return msgspec.json.decode(kept.read_bytes(), type=Known)
    known = ask_image(folder) if os.environ.get("STLIVE_VM") else None
    if kept and known:
        kept.write_bytes(msgspec.json.encode(known))
    return known


if __name__ == "__main__":
    main()
