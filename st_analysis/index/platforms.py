"""Which packages a baseline keeps for other Smalltalks, or for Pharos that are too old for us."""

import re
from collections.abc import Iterator
from functools import lru_cache

from st_analysis.index.summary import Stamp
from st_analysis.model.document import saved_text
from st_source.syntax.nodes import Literal, Message, Node, walk
from st_source.tonel.reader import read_tonel

_OTHER_PLATFORM = re.compile(
    r"gemstone|gs\d|squeak(?!Common)|cuis|vast|visualworks|dolphin|pharo(?:\d|1[01])(?!\d)", re.IGNORECASE
)


@lru_cache(maxsize=256)
def packages_by_platform(baseline: str, stamp: Stamp) -> tuple[set[str], set[str]]:
    """Those that the baseline's file declares for other platforms, and those that Pharo may load."""
    others: set[str] = set()
    pharos: set[str] = set()
    for method in read_tonel(saved_text(baseline)).methods:
        sends = [each for each in walk(method.parse()) if isinstance(each, Message)]
        sections = [each.arguments[1] for each in sends if _is_for_other_platforms(each)]
        for send in sends:
            if send.selector in ("package:", "package:with:"):
                is_for_others = any(each.start <= send.start < each.end for each in sections)
                (others if is_for_others else pharos).update(_names(send.arguments[0]))
    return others, pharos


def _is_for_other_platforms(send: Message) -> bool:
    attributes = list(_names(send.arguments[0])) if send.selector == "for:do:" else []
    return bool(attributes) and all(map(_OTHER_PLATFORM.match, attributes))


def _names(node: Node) -> Iterator[str]:
    return (str(each.value) for each in walk(node) if isinstance(each, Literal))
