"""The image's part in a rename: it may know of uses that no file has, and it must be told beforehand."""

from pharo_server.errors import StliveError
from pharo_server.wire.messages.sync import ExpectRename
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.targets import Global, Selector
from st_ops.code.browsing import MethodEntry, MethodSearch, find_methods
from st_ops.image import Image

Named = Selector | Global | VariableInfo

_PAGE = 500


def search_for(meaning: Named) -> MethodSearch:
    """The search for the image's methods that use it."""
    if isinstance(meaning, VariableInfo):
        return MethodSearch("references", meaning.name, meaning.owner, meaning.kind == "class slot")
    return MethodSearch("senders" if isinstance(meaning, Selector) else "references", meaning.name)


def users_in_image(image: Image, meaning: Named, *, with_source: bool = False) -> list[MethodEntry]:
    search = search_for(meaning)
    users: list[MethodEntry] = []
    try:
        while True:
            page = find_methods(image, search, offset=len(users), limit=_PAGE, with_source=with_source)
            users += page.items
            if not page.items or len(users) >= page.total:
                return users
    except StliveError as error:
        if error.code != "not_found":
            raise
        return []  # The variable's class has not reached the image yet.


def expect_rename(image: Image, renamed: Named, new_name: str) -> None:
    """Call it before the files change. The image then renames in place, and its objects keep their values."""
    match renamed:
        case Global(name):
            image.call(ExpectRename(name, new_name))
        case VariableInfo(name, kind, owner):
            image.call(ExpectRename(owner, new_name, slot=name, class_side=kind == "class slot"))
