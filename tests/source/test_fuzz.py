"""Seeded fuzzing. STLIVE_FUZZ_ROUNDS runs it for longer."""

import os
import random

import pytest
from msgspec.structs import astuple

from st_source.syntax.parser import parse_method, parse_script
from st_source.tonel.reader import read_tonel
from tests.source.invariants import check_file, check_skimmer, check_tree
from tests.source.test_tonel import CASES, HEAD, method

ROUNDS = int(os.environ.get("STLIVE_FUZZ_ROUNDS", "3000"))

PIECES = [
    *"()[]{}.;:^|<>#$'\"-+, \n\r\té😀\\",
    *[
        " a",
        " B",
        " at: ",
        " put:",
        " := ",
        " 1",
        "1.5",
        "16r",
        "e",
        "s2",
        " nil",
        "#(",
        "#[",
        "#a:",
        ":x |",
        " >> ",
    ],
    *[
        "\n]\n",
        "\nProbe >> x [",
        "{ #category : 'x' }",
        "\n<<<<<<< a\n",
        "\n>>>>>>> b\n",
        "primitive:",
        "\\u",
        "Class {",
    ],
]


def soup(chance, most):
    return "".join(chance.choices(PIECES, k=chance.randint(0, most)))


def edited(chance, text):
    at = chance.randint(0, len(text))
    return text[:at] + soup(chance, 3) + text[at + chance.choice([0, 0, 1, 5, 1000]) :]


def test_any_text_gives_a_tree():
    chance = random.Random(1)
    for _ in range(ROUNDS):
        text = soup(chance, 10)
        check_tree(text, parse_method(text))
        script = parse_script(text)
        check_tree(text, script)
        check_skimmer(text, script, 0, len(text))


def test_any_edit_gives_a_file():
    chance = random.Random(2)
    samples = [path.read_bytes().decode() for path in CASES if path.name != "package.st"]
    for _ in range(ROUNDS):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            text = edited(chance, text)
        check_file(text)


def test_an_earlier_version_changes_nothing_in_what_is_read():
    chance = random.Random(3)
    bodies = ["^ 1", "^ '\nProbe >> quoted [ ]'", "#( [ ) , $]", "a >> 2", '"it\'s" [ [ ] ]']
    sample = HEAD + "".join(method(f"m{number}", body) for number, body in enumerate(bodies))
    for _ in range(ROUNDS // 5):
        file = read_tonel(chance.choice([sample, sample.replace("\n", "\r\n")]))
        for _ in range(5):
            text = edited(chance, file.text)
            file, afresh = read_tonel(text, file), read_tonel(text)
            assert list(map(astuple, file.methods)) == list(map(astuple, afresh.methods)), text
            assert file.errors == afresh.errors, text


@pytest.mark.parametrize("fault", ["[ 1", "#( 1", "1 ]"])
def test_thousands_of_broken_methods(fault):
    """Each following every later one to the end of the file would outlast the test's timeout."""
    file = read_tonel(HEAD + method("a", fault) * 10_000)
    assert len(file.methods) == len(file.errors) == 10_000
