"""The rules that a package's manifest bans, for those of our checks that stand in for a rule of Renraku."""

import os
import re
from functools import lru_cache
from typing import NamedTuple

from st_analysis.index.summary import Behavior, Stamp
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document, saved_text
from st_source.syntax.nodes import Literal, LiteralArray, Node, walk
from st_source.tonel.reader import TonelMethod

_CODES_BY_RULE = {
    "SentNotImplementedRule": "unknown-selector",
    "UndeclaredVariableRule": "undeclared-variable",
    "TemporaryNeitherReadNorWrittenRule": "unused-variable",
    "OnlyReadOrWrittenTemporaryRule": "unused-variable",
    "TempVarOverridesInstVarRule": "shadowed-variable",
}
BANNABLE_CODES = frozenset(_CODES_BY_RULE.values())

_RULE_PREFIX = re.compile(r"^(?:Re|RB|GR)(?=[A-Z])")  # It differs between the versions of Pharo.
_FALSE_POSITIVES = re.compile(r"rule(\w+)V\d+FalsePositive")


class Ban(NamedTuple):
    """Without a `behavior` it holds in the whole package, and without a `selector` for all methods."""

    code: str
    behavior: str | None = None
    selector: str | None = None


def bans_for(document: Document, codebase: Codebase) -> frozenset[Ban]:
    """Those of the package whose folder holds the document."""
    folder = os.path.join(os.path.dirname(document.path), "")
    for manifest in codebase.index.heirs.get("PackageManifest", ()):
        if manifest.path.startswith(folder):
            if buffer := codebase.buffers.get(manifest.path):
                return _bans_in_text(buffer.text)
            return _bans_in_file(manifest.path, codebase.index.files[manifest.path].stamp)
    return frozenset()


def is_banned(bans: frozenset[Ban], code: str, method: TonelMethod) -> bool:
    behavior = str(Behavior(method.class_name, method.is_class_side))
    return not bans.isdisjoint([Ban(code), Ban(code, behavior), Ban(code, behavior, method.selector)])


@lru_cache(maxsize=64)
def _bans_in_file(path: str, stamp: Stamp) -> frozenset[Ban]:
    return _bans_in_text(saved_text(path))


@lru_cache(maxsize=8)
def _bans_in_text(text: str) -> frozenset[Ban]:
    bans: set[Ban] = set()
    file = Document("Manifest.class.st", text).tonel
    for method in (each for each in file.methods if each.is_class_side) if file else ():
        if method.selector == "rejectRules":
            bans.update(Ban(code) for rule in _words_in(method.parse()) if (code := _code_of(rule)))
        elif method.selector == "rejectClasses":
            names = [name for name, _ in _entities_in(method) if name]
            sides = [side for name in names for side in (name, f"{name} class")]
            bans.update(Ban(code, side) for side in sides for code in BANNABLE_CODES)
        elif (named := _FALSE_POSITIVES.fullmatch(method.selector)) and (code := _code_of(named[1])):
            bans.update(Ban(code, *entity) for entity in _entities_in(method))
    return frozenset(bans)


def _code_of(rule: str) -> str | None:
    return _CODES_BY_RULE.get(_RULE_PREFIX.sub("", rule))


def _words_in(node: Node) -> list[str]:
    return [str(each.value) for each in walk(node) if isinstance(each, Literal)]


def _entities_in(method: TonelMethod) -> list[tuple[str | None, str | None]]:
    """Each is written as in `#(#RGMethodDefinition #(#'Cart class' #new #true))`."""
    entities: list[tuple[str | None, str | None]] = []
    for node in walk(method.parse()):
        match node:
            case LiteralArray(items=[Literal(value=str(kind)), LiteralArray() as arguments]):
                words = _words_in(arguments)
                if kind.startswith("RGPackage"):
                    entities.append((None, None))
                elif kind.startswith("RGMethod") and len(words) > 1:
                    entities.append((words[0], words[1]))
                elif kind.startswith("RG") and len(words) > 0:
                    entities.append((words[0], None))
    return entities
