"""The server's Smalltalk packages keep to the layers that BaselineOfStlive declares."""

import shutil
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from pharo_server.install import server_code
from pharo_server.install.server_code import SOURCES
from st_embedded.loader import LIBRARY
from tests.server_layers import read_package, read_requirements, read_sections, with_required


def reaches(sources):
    """Each package with what it may use, and the packages that it may not."""
    requirements = read_requirements(sources)
    for name in requirements:
        allowed = with_required(name, requirements)
        yield name, allowed, requirements.keys() - allowed


def classes_out_of_reach(sources):
    return sorted(
        f"{name}: {place} names {used} of {other}"
        for name, _, others in reaches(sources)
        for other in others
        for place, used in read_package(sources / name).names
        if used in read_package(sources / other).classes
    )


def messages_out_of_reach(sources):
    """Those that the server implements, but neither the embedded library nor a package within reach does."""
    library = set().union(*(read_package(each).implemented for each in Path(LIBRARY).iterdir()))
    found = []
    for name, allowed, others in reaches(sources):
        known = library.union(*(read_package(sources / each).implemented for each in allowed))
        found += (
            f"{name}: {place} sends #{selector} of {other}"
            for other in others
            for place, selector in read_package(sources / name).sent
            if selector not in known and selector in read_package(sources / other).implemented
        )
    return sorted(found)


def check_no_circle(sources):
    TopologicalSorter(read_requirements(sources)).prepare()


@pytest.mark.parametrize(("name", "section"), [("pharo", "pharo"), ("embedded", "stliveEmbedded")])
def test_the_baseline_gives_each_runtime_the_packages_that_the_launcher_does(name, section):
    sections = read_sections()
    declared = sections["common"] | sections[section]
    assert sorted(declared) == [each.name for each in server_code.packages(name)]
    assert {each for needs in declared.values() for each in needs} <= declared.keys()


def test_the_requirements_have_no_circle():
    check_no_circle(SOURCES)


def test_a_package_names_only_classes_that_it_requires():
    assert classes_out_of_reach(SOURCES) == []


def test_a_package_sends_no_message_that_only_a_higher_one_implements():
    assert messages_out_of_reach(SOURCES) == []


def test_each_way_of_breaking_the_layers_is_found(tmp_path):
    sources = shutil.copytree(SOURCES, tmp_path / "src")
    (sources / "Stlive-Objects" / "Up.class.st").write_text(
        "Class { #name : 'Up', #superclass : 'StliveRun' }\n\n"
        "Up >> named [ ^ StliveProbe ]\n\n"
        "Up >> lookedUp [ ^ Smalltalk at: #StliveJournal ]\n\n"
        "Up >> sent [ ^ self evictBeyondLimit ]\n"
    )
    (sources / "Stlive-Objects" / "StliveStop.extension.st").write_text("Extension { #name : 'StliveStop' }")
    assert classes_out_of_reach(sources) == [
        "Stlive-Objects: <Up >> lookedUp> names StliveJournal of Stlive-Sync",
        "Stlive-Objects: <Up >> named> names StliveProbe of Stlive-Breakpoints",
        "Stlive-Objects: StliveStop.extension.st names StliveStop of Stlive-Runs",
        "Stlive-Objects: Up.class.st names StliveRun of Stlive-Runs",
    ]
    assert messages_out_of_reach(sources) == [
        "Stlive-Objects: <Up >> sent> sends #evictBeyondLimit of Stlive-Runs"
    ]
    baseline = sources / "BaselineOfStlive" / "BaselineOfStlive.class.st"
    circular = "package: 'Stlive-Server' with: [ spec requires: 'Stlive-Runs' ];"
    baseline.write_text(baseline.read_text().replace("package: 'Stlive-Server';", circular))
    with pytest.raises(CycleError):
        check_no_circle(sources)
