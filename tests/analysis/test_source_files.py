"""Syncing and the index agree on what a source file is."""

import os
import random
import shutil

import pytest

from st_analysis.index.scan import SourceFolder
from st_sync.model import stamps
from st_sync.model.misplaced import find_misplaced_files
from tests.systems import HAS_LINKS

HEAD = "Class { #name : 'A', #superclass : 'Object', #package : 'Declared' }"
LOADED = ["P/A.class.st", "P/A.st", "P/#A.class.st", "Bare/A.trait.st", "Bare/A.st"]
MISPLACED = {
    "A.class.st": ("Declared", False),
    "P/Model/A.class.st": ("P", True),
    "P/a/b/c/d/A.st": ("P", True),
    "Group/Inner/A.class.st": ("Inner", False),
    "far/a/b/c/d/A.class.st": ("Declared", False),
    "Declared/Model/A.class.st": ("Declared", True),
    "scripts/A.st": ("Declared", False),
}
IGNORED = ["P/.#A.class.st", "P/A.class.st~", "P/.git/A.class.st", ".P/A.class.st", "Old.package/A.class.st"]


def write(sources, name):
    (sources / name).parent.mkdir(parents=True, exist_ok=True)
    (sources / name).write_text(HEAD)


@pytest.fixture
def sources(tmp_path):
    for name in [*LOADED, *MISPLACED, *IGNORED, "Group/Inner/package.st"]:
        write(tmp_path, name)
    (tmp_path / "P/Model/script.st").write_text("3 + 4")
    return tmp_path


def test_the_same_files_are_loaded_and_indexed(sources):
    folder = SourceFolder(sources)
    foreseen = [name for name in [*LOADED, *MISPLACED, *IGNORED] if folder.loads(str(sources / name))]
    assert foreseen == LOADED
    assert folder.scan().stamps.keys() == {str(sources / name) for name in LOADED}
    assert stamps.scan(str(sources)).keys() == {*LOADED, "Old.package"}


def test_the_other_tonel_files_are_misplaced(sources):
    assert {each.path: (each.wanted, each.is_in_package) for each in find_misplaced_files(sources)} == {
        str(sources / name): (str(sources / package / "A.class.st"), is_in_package)
        for name, (package, is_in_package) in MISPLACED.items()
    }


def test_a_project_root_is_searched_deeply_only_inside_packages(sources):
    (sources / ".project").write_text("{ 'srcDirectory' : '' }")
    found = {each.path for each in find_misplaced_files(sources)}
    assert found == {str(sources / name) for name in MISPLACED if not name.startswith("far/")}


def test_scans_of_what_changed_add_up_to_a_whole_scan(tmp_path):
    sources, chance = tmp_path / "src", random.Random(0)
    write(tmp_path, "outside/A.class.st")
    folder, known = SourceFolder(sources), {}
    for _ in range(300):
        path = sources / chance.choice("PQ") / chance.choice(["", "A.class.st", "B.st", "sub/A.class.st"])
        if path.is_symlink() or path.is_file():
            path.unlink()
        elif path.is_dir():
            shutil.rmtree(path)
        elif path.parent == sources:
            sources.mkdir(exist_ok=True)
            path.symlink_to(tmp_path / "outside") if HAS_LINKS else path.mkdir()
        else:
            write(sources, path)
        found, gone = folder.scan([os.fspath(path)])
        known = {path: stamp for path, stamp in known.items() if path not in gone} | found
        assert known == SourceFolder(sources).scan().stamps
