"""Which package a test is about, as far as names can tell."""

import os
import re
from collections import Counter

from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document
from st_analysis.model.sunit import is_test_class

_FOR_TESTS = re.compile(r"-?Tests?(?=-|$)")


def folder_under_test(codebase: Codebase, document: Document) -> str | None:
    """The first that exists: Cart's for CartTest; Shop or Shop-Core for Shop-Tests; the one most used."""
    definition, own = document.definition, os.path.dirname(document.path)
    if definition is None or not is_test_class(codebase, definition.name):
        return None

    def folder_of(class_name: str) -> str | None:
        info = codebase.class_named(class_name)
        return os.path.dirname(info.path) if info and info.path else None

    namesake = os.path.join(os.path.dirname(own), _FOR_TESTS.sub("", os.path.basename(own)))
    used = Counter(folder_of(each.name) for code in document.all_code() for each in code.scopes.free)
    subject = re.sub(r"(?:Tests?|TestCase)$", "", definition.name)
    candidates = [
        folder_of(subject) if subject != definition.name else None,
        namesake if namesake != own else None,
        f"{namesake}-Core",
        *(folder for folder, _ in used.most_common() if folder != own),
    ]
    folders = {os.path.dirname(path) for path in codebase.index.files}
    return next((each for each in candidates if each in folders and not _is_for_tests(each)), None)


def _is_for_tests(folder: str | None) -> bool:
    return bool(_FOR_TESTS.search(os.path.basename(folder or "")))
