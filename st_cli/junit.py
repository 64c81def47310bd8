"""Test outcomes as JUnit XML, with one suite for each class."""

import re
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from st_cli.sunit_report import Case

_ELEMENTS = {
    "failed": "failure",
    "unexpected_pass": "failure",
    "error": "error",
    "timeout": "error",
    "skipped": "skipped",
    "expected_failure": "skipped",
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_junit(cases: list[Case], path: Path) -> None:
    root = Element("testsuites", _totals(cases))
    for name, members in groupby(sorted(cases, key=_class_of), _class_of):
        together = list(members)
        suite = SubElement(root, "testsuite", {"name": name} | _totals(together))
        suite.extend([_element(each) for each in together])
    indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def _class_of(case: Case) -> str:
    return f"{case.package}.{case.class_name}"


def _seconds(cases: list[Case]) -> str:
    return f"{sum(each.ms or 0 for each in cases) / 1000:.3f}"


def _totals(cases: list[Case]) -> dict[str, str]:
    kinds = [_ELEMENTS.get(each.outcome or "") for each in cases]
    return {
        "tests": str(len(cases)),
        "failures": str(kinds.count("failure")),
        "errors": str(kinds.count("error")),
        "skipped": str(kinds.count("skipped")),
        "time": _seconds(cases),
    }


def _element(case: Case) -> Element:
    element = Element("testcase", classname=_class_of(case), name=case.selector, time=_seconds([case]))
    if case.path is not None:
        element.attrib |= {"file": case.path, "line": str(case.failed_line or case.line)}
    kind = _ELEMENTS.get(case.outcome or "")
    if kind is not None:
        message = case.message or ("Failed as expected." if case.outcome == "expected_failure" else "")
        detail = SubElement(element, kind, message=_NOT_XML.sub("\ufffd", message))
        if case.type:
            detail.set("type", case.type)
    if case.output:
        SubElement(element, "system-out").text = _NOT_XML.sub("\ufffd", case.output)
    return element
