"""The embedded runtime prints what Pharo printed, for every recorded expression.

Each line of the data holds an `expression` and the `print` string that Pharo 13 (commit 9b55ea4) gave for it.
"""

import json

import pytest

from tests.embedded.running import attempt
from tests.support import REPOSITORY
from tests.systems import IS_WINDOWS

ORACLES = sorted((REPOSITORY / "tests" / "data").glob("oracle*.jsonl"))

EVALUATE_ALL = """
| answers |
answers := (STONJSON fromString: 'expressions.json' asFileReference contents) collect: [ :each |
    [ (Smalltalk compiler evaluate: each) printString ]
        on: Error , Warning , TestFailure
        do: [ :error | 'raised ' , error description ] ].
'answers.json' asFileReference writeStreamDo: [ :out | out nextPutAll: (STONJSON toString: answers) ]
"""


def windows_answers(drive):
    """The answers were recorded on Linux. These follow from Windows' line end and its drives instead."""
    return {
        "'a<n>b<r>c<l>d<t>' expandMacros asByteArray": "#[97 13 10 98 13 99 10 100 9]",
        "'/a/b.txt' asFileReference parent fullName": f"'{drive}/a'",
        "('/a' asFileReference / 'b' , 'txt') fullName": f"'{drive}/a/b.txt'",
        "('/a/b.txt' asFileReference withExtension: 'md') fullName": f"'{drive}/a/b.md'",
    }


@pytest.mark.parametrize("oracle", ORACLES, ids=lambda path: path.stem)
def test_every_answer_is_that_of_pharo(oracle, tmp_path):
    with oracle.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines]
    if IS_WINDOWS:
        for case in cases:
            case["print"] = windows_answers(tmp_path.drive).get(case["expression"], case["print"])
    (tmp_path / "expressions.json").write_text(json.dumps([case["expression"] for case in cases]))

    done = attempt(tmp_path, "eval", EVALUATE_ALL, TZ="UTC")  # the answers were recorded in UTC
    assert done.returncode == 0, done.stderr

    answers = json.loads((tmp_path / "answers.json").read_text(encoding="utf-8"))
    differences = [
        f"{case['expression']}\n    Pharo: {case['print']!r}\n    here:  {answer!r}"
        for case, answer in zip(cases, answers, strict=True)
        if answer != case["print"]
    ]
    if differences:
        pytest.fail("\n".join(differences), pytrace=False)
