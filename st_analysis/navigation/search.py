"""Fuzzy search for classes and methods. `Cart>>tot` searches within matching classes."""

from st_analysis.index.names import best
from st_analysis.index.summary import Behavior, ClassInfo, MethodInfo
from st_analysis.model.codebase import Codebase

LIMIT = 100  # an editor asks again at each keystroke
_CLASSES_SEARCHED = 5


def search(codebase: Codebase, query: str) -> list[ClassInfo | MethodInfo]:
    if ">>" in query.lstrip(">"):
        owner, _, selector = query.partition(">>")
        name, *side = owner.split() or [""]
        behaviors = [
            Behavior(each, is_class_side)
            for each in codebase.search_globals(name, _CLASSES_SEARCHED)
            for is_class_side in ((True,) if side else (False, True))
        ]
        tables = [codebase.own_methods(behavior) for behavior in behaviors]
        return [table[each] for table in tables for each in best(selector.strip(" #"), table, LIMIT)]
    query = query.removeprefix("#")
    selectors = set(codebase.selector_candidates(query, LIMIT))
    classes = set() if ":" in query else set(codebase.global_candidates(query, LIMIT))
    found: list[ClassInfo | MethodInfo] = []
    for name in best(query, selectors | classes, len(selectors) + len(classes)):
        if name in classes:
            found += [each for each in codebase.definitions_of(name) if each.path or name == query]
        if name in selectors:
            found += codebase.implementors(name) if name == query else codebase.implementors_in_files(name)
        if len(found) >= LIMIT:
            break
    return found[:LIMIT]
