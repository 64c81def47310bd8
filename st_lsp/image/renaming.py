"""The image's part in a rename: it may know of uses that no file has, and it must be told beforehand."""

from pharo_server.errors import StliveError
from pharo_server.wire.messages.browse import References, Senders
from pharo_server.wire.messages.sync import ExpectRename
from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.targets import Global, Selector
from st_analysis.renaming.plan import Plan, Refusal
from st_lsp.image.link import ImageLink

_TIMEOUT_SECONDS = 10
_PAGE = 500


async def check_image(plan: Plan, image: ImageLink) -> None:
    """Refuses if code that only the image has would go on using the old name."""
    if plan.renamed is None or image.connection is None:
        return
    for drift in image.report.drift if image.report else ():
        if drift.state in ("image_ahead", "conflict") and drift.kind != "comment":
            plan.check_unsaved_version(drift.label, drift.image_text or "")
    search = search_for(plan.renamed)
    search.limit = _PAGE
    try:
        while (page := await image.ask(search, _TIMEOUT_SECONDS)).items:
            for each in page.items:
                method = MethodInfo(each.class_name, each.class_side, each.selector)
                plan.check_user_in_image(method, is_library=each.origin != "application")
            search.offset += len(page.items)
            if search.offset >= page.total:
                return
    except StliveError as error:
        if error.code != "not_found":  # the class has not reached the image yet
            raise Refusal(f"The image cannot tell who uses '{plan.renamed.name}': {error}") from None


async def announce(plan: Plan, image: ImageLink) -> None:
    """So that the image renames in place, and its objects keep their class and their values."""
    match plan.renamed:
        case Global(name) if image.connection:
            request = ExpectRename(name, plan.new_name)
        case VariableInfo(name, kind, owner) if image.connection:
            request = ExpectRename(owner, plan.new_name, slot=name, class_side=kind == "class slot")
        case _:
            return
    try:
        await image.ask(request, _TIMEOUT_SECONDS)
    except StliveError as error:
        raise Refusal(f"The image could not be told, so its objects might lose values: {error}") from None


def search_for(meaning: Selector | Global | VariableInfo) -> Senders | References:
    """The request that lists the image's methods that use it."""
    if isinstance(meaning, VariableInfo):
        return References(meaning.name, meaning.owner, meaning.kind == "class slot")
    return Senders(meaning.name) if isinstance(meaning, Selector) else References(meaning.name)
