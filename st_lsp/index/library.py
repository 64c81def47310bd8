"""The names in an image: its classes, their variables and selectors, and its globals."""

from functools import cached_property

from msgspec import Struct

from st_lsp.index.names import NameSearch
from st_lsp.index.summary import Behavior, ClassInfo, MethodInfo
from st_lsp.index.table import parents_of


class LibraryClass(Struct, array_like=True, gc=False):
    definition: ClassInfo
    selectors: list[str]
    class_selectors: list[str]


class LibraryNames(Struct):
    runtime: str = ""
    """`pharo` or `embedded`; empty when no image has ever answered."""
    classes: list[LibraryClass] = []
    globals: list[str] = []
    """Those that are not classes."""


class Library:
    """Immutable: a change in the image makes a new one."""

    def __init__(self, names: LibraryNames | None = None) -> None:
        self.names = names or LibraryNames()
        self.classes = {each.definition.name: each for each in self.names.classes}
        self.globals = frozenset(self.names.globals)
        self.global_names = NameSearch(self.classes.keys() | self.globals)

    @property
    def is_pharo(self) -> bool:
        """Only then does a name's absence mean anything: the embedded library is a small part of Pharo's."""
        return self.names.runtime == "pharo"

    @cached_property
    def holders(self) -> dict[str, list[Behavior]]:
        """Who implements each selector."""
        holders: dict[str, list[Behavior]] = {}
        for name, each in self.classes.items():
            for is_class_side, selectors in ((False, each.selectors), (True, each.class_selectors)):
                behavior = Behavior(name, is_class_side)
                for selector in selectors:
                    holders.setdefault(selector, []).append(behavior)
        return holders

    @cached_property
    def selectors(self) -> NameSearch:
        return NameSearch(self.holders)

    @cached_property
    def heirs(self) -> dict[str, list[str]]:
        heirs: dict[str, list[str]] = {}
        for name, each in self.classes.items():
            for parent in parents_of(each.definition):
                heirs.setdefault(parent, []).append(name)
        return heirs

    def selectors_of(self, behavior: Behavior) -> list[str]:
        each = self.classes.get(behavior.name)
        return [] if each is None else each.class_selectors if behavior.is_class_side else each.selectors

    def implementors(self, selector: str) -> list[MethodInfo]:
        return [MethodInfo(*behavior, selector) for behavior in self.holders.get(selector, ())]
