"""The image's part in a rename: it may know of uses that no file has, and it must be told beforehand."""

from collections.abc import Iterable

from pharo_server.errors import StliveError
from pharo_server.wire.messages.sync import ExpectRename
from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.targets import Global, Selector
from st_analysis.renaming.plan import Plan
from st_ops.code.browsing import MethodEntry, MethodSearch, find_methods
from st_ops.image import Image
from st_sync.model.report import Drift

Named = Selector | Global | VariableInfo

_PAGE = 500


def search_for(meaning: Named) -> MethodSearch:
    """The search for the image's methods that use it."""
    if isinstance(meaning, VariableInfo):
        return MethodSearch("references", meaning.name, meaning.owner, meaning.kind == "class slot")
    return MethodSearch("senders" if isinstance(meaning, Selector) else "references", meaning.name)


def users_in_image(image: Image, meaning: Named) -> list[MethodEntry]:
    search = search_for(meaning)
    users: list[MethodEntry] = []
    try:
        while True:
            page = find_methods(image, search, offset=len(users), limit=_PAGE)
            users += page.items
            if not page.items or len(users) >= page.total:
                return users
    except StliveError as error:
        if error.code != "not_found":
            raise
        return []  # The variable's class has not reached the image yet.


def check_image_code(plan: Plan, drift: Iterable[Drift], users: Iterable[MethodEntry]) -> None:
    """Raises `Refusal` if code that only the image has would go on using the old name.

    It asks nothing of the image, so the thread that owns the plan's codebase can call it.
    """
    for each in drift:
        if each.state in ("image_ahead", "conflict") and each.kind != "comment":
            plan.check_unsaved_version(each.label, each.image_text or "")
    for user in users:
        method = MethodInfo(user.class_name, user.class_side, user.selector)
        plan.check_user_in_image(method, is_library=user.origin != "application")


def expect_rename(image: Image, renamed: Named, new_name: str) -> None:
    """Call it before the files change. The image then renames in place, and its objects keep their values."""
    match renamed:
        case Global(name):
            image.call(ExpectRename(name, new_name))
        case VariableInfo(name, kind, owner):
            image.call(ExpectRename(owner, new_name, slot=name, class_side=kind == "class slot"))
