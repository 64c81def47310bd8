"""A project made from one marked text, as in `tests.lsp.editor`, and the result of a refactoring in it."""

import re
import tempfile
import textwrap
from pathlib import Path

import pytest

from pharo_server.project import Project
from st_analysis.analysis import Analysis
from st_analysis.index.library import ClassNames, Library
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.checking import check_change
from st_analysis.refactoring.offering import offers_at
from st_ops.refactoring.files import file_changes
from st_ops.refactoring.load_plan import load_plan_of
from tests.lsp.editor import split_files

_LIBRARY = [
    ClassNames("ProtoObject", None, selectors="initialize doesNotUnderstand:"),
    ClassNames("Object", "ProtoObject", selectors="= hash printOn: size yourself value"),
    ClassNames("Behavior", selectors="new name initialize"),
    ClassNames("TestCase", selectors="setUp", class_selectors="isAbstract"),
    ClassNames("OrderedCollection", selectors="add: do: first size", package="Collections"),
    ClassNames("Stream", selectors="next"),
]


def klass(name, superclass="Object", slots="", package="Shop", more=""):
    declared = ", #instVars : [ " + ", ".join(f"'{each}'" for each in slots.split()) + " ]" if slots else ""
    head = f"#name : '{name}', #superclass : '{superclass}'"
    return f"Class {{ {head}{declared}{more}, #package : '{package}' }}\n"


def _outcome(fixture, choose, line_end, knows_pharo):
    """The new text of each file that changes, None for one that goes. A refusal is raised with its line."""
    with tempfile.TemporaryDirectory() as folder:
        root, place = Path(folder).resolve(), None
        for name, marked in split_files(fixture).items():
            marked = (
                marked
                if line_end == "\n"
                else "\ufeff" * name.endswith(".st") + marked.replace("\n", line_end)
            )
            path, marks = root / name, [found.start() for found in re.finditer("[‸«»]", marked)]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(re.sub("[‸«»]", "", marked).encode())
            if name.startswith("src/") and not (path.parent / "package.st").exists():
                (path.parent / "package.st").write_bytes(
                    f"Package {{ #name : '{path.parent.name}' }}{line_end}".encode()
                )
            place = (str(path), (marks[0], marks[-1] - (len(marks) > 1))) if marks else place
        analysis = Analysis(root, "src")
        if knows_pharo:
            analysis.codebase.library = Library("pharo")
            analysis.codebase.library.update(_LIBRARY)
        project = analysis.for_refactoring()._replace(load_plan=load_plan_of(Project(root)))
        try:
            if callable(choose):
                change = choose(project)
            else:
                offers = offers_at(project, project.read(place[0]), place[1])
                found = [each for each in offers if re.match(choose, each.title)]
                assert found, [each.title for each in offers]
                change = found[0].work_out()
            check_change(change)
        except Refusal as refusal:
            raise Refusal(project.explain(refusal)) from None
        return {
            Path(each.path)
            .relative_to(root)
            .as_posix()
            .removeprefix("src/")
            .removeprefix("Shop/"): each.after and each.after.decode()
            for each in file_changes(change.edits)
        }


def refactored(fixture, choose, knows_pharo=True):
    """`choose` matches the start of an offer's title, or is a function of the project.

    Files with CRLF and a byte order mark must come out the same, and keep both.
    """
    plain, windows = (_outcome(fixture, choose, each, knows_pharo) for each in ("\n", "\r\n"))
    assert {name: text and text.replace("\n", "\r\n") for name, text in plain.items()} == {
        name: text and text.removeprefix("\ufeff") for name, text in windows.items()
    }
    assert all(
        text.startswith("\ufeff") for name, text in windows.items() if text and name.startswith("Cart.class")
    )
    return plain


def refused(fixture, choose, reason, knows_pharo=True):
    with pytest.raises(Refusal, match=reason):
        _outcome(fixture, choose, "\n", knows_pharo)


def tabbed(text):
    return textwrap.dedent(text).strip("\n").replace("    ", "\t") + "\n"


def cart(methods):
    """A class with two slots, whose methods may be written without `Cart >>`."""
    return (
        klass("Cart", slots="items count")
        + "\n"
        + re.sub(r"(?m)^(?=‸?[a-z]\w*[: ].*\[)", "Cart >> ", tabbed(methods))
    )


def methods_after(methods, choose):
    """The text of Cart's methods, without their protocols."""
    text = refactored(cart(methods), choose)["Cart.class.st"].partition("\n\n")[2]
    return re.sub(r"(?m)^\{ #category.*\n|^Cart >> ", "", text)
