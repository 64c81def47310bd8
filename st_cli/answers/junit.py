"""A test report as JUnit XML, with one suite for each class.

CI servers read only this file. So whatever keeps the run from passing is a test case in it too, in the
suite `stlive`.
"""

import re
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from st_ops.running.basis import Mismatch
from st_ops.testing.inequality import lines_of
from st_ops.testing.report import STATUSES, Case, TestReport

_ELEMENTS = {"failed": "failure", "errored": "error", "skipped": "skipped"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_junit(report: TestReport, path: Path) -> None:
    suites = [
        _suite(name, [_test(each) for each in members], report)
        for name, members in groupby(sorted(report.tests, key=_class_of), _class_of)
    ]
    if problems := _problems(report):
        suites.append(_suite("stlive", problems, report))
    root = Element("testsuites", _totals([case for suite in suites for case in suite.iter("testcase")]))
    root.extend(suites)
    for element in root.iter():
        element.attrib = {key: _legal(value) for key, value in element.items()}
        element.text = element.text and _legal(element.text)
    indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def _suite(name: str, cases: list[Element], report: TestReport) -> Element:
    suite = Element("testsuite", {"name": name} | _totals(cases))
    properties = SubElement(suite, "properties")
    SubElement(properties, "property", name="runtime", value=report.basis.runtime)
    if remarks := [each for each in report.basis.mismatches if not each.blocking]:
        names = ", ".join(f"{each.name} ({each.kind})" for each in remarks)
        SubElement(properties, "property", name="mismatches", value=names)
    suite.extend(cases)
    return suite


def _class_of(case: Case) -> str:
    return f"{case.package}.{case.class_name}"


def _totals(cases: list[Element]) -> dict[str, str]:
    kinds = [part.tag for each in cases for part in each]
    return {
        "tests": str(len(cases)),
        "failures": str(kinds.count("failure")),
        "errors": str(kinds.count("error")),
        "skipped": str(kinds.count("skipped")),
        "time": f"{sum(float(each.get('time', 0)) for each in cases):.3f}",
    }


def _test(case: Case) -> Element:
    name = case.selector if case.case is None else f"{case.selector}[{case.case}]"
    element = Element("testcase", classname=_class_of(case), name=name, time=f"{(case.ms or 0) / 1000:.3f}")
    if case.path is not None:
        element.attrib |= {"file": case.path, "line": str(case.failed_line or case.line)}
    if case.outcome == "expected_failure":
        SubElement(element, "skipped", message=case.message or "Failed as expected.")
    elif case.outcome and (kind := _ELEMENTS.get(STATUSES[case.outcome])):
        detail = SubElement(element, kind, message=case.message or "")
        detail.text = "\n".join(lines_of(case.expected, case.actual, case.differences)) or None
        if case.type:
            detail.set("type", case.type)
    if case.output:
        SubElement(element, "system-out").text = case.output
    return element


def _problems(report: TestReport) -> list[Element]:
    """A package that did not run shows as skipped, even where that does not fail the run."""
    found = [each for each in report.basis.mismatches if each.blocking or each.kind == "not_loaded"]
    elements = [_problem(each) for each in found]
    if report.interrupted:
        elements.append(Element("testcase", classname="stlive", name="interrupted", time="0.000"))
        SubElement(elements[-1], "error", type="interrupted", message="Not all of the tests ran.")
    if report.too_little_coverage:
        elements.append(Element("testcase", classname="stlive", name="coverage", time="0.000"))
        SubElement(elements[-1], "error", type="coverage_too_low", message=report.too_little_coverage)
    return elements


def _problem(mismatch: Mismatch) -> Element:
    element = Element("testcase", classname="stlive", name=mismatch.name, time="0.000")
    if mismatch.path is not None:
        element.attrib |= {"file": mismatch.path, "line": str(mismatch.line or 1)}
    if mismatch.blocking:
        SubElement(element, "error", type=mismatch.kind, message=mismatch.message)
    else:
        SubElement(element, "skipped", message=mismatch.message)
    return element


def _legal(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)
