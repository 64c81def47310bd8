"""Consults the image about a rename, if one runs."""

from pharo_server.errors import StliveError
from st_analysis.renaming.plan import Plan, Refusal
from st_lsp.image.link import ImageLink
from st_ops.code import renaming

_TIMEOUT_SECONDS = 10


async def check_image(plan: Plan, link: ImageLink) -> None:
    """Refuses if code that only the image has would go on using the old name."""
    if (renamed := plan.renamed) is None or link.connection is None:
        return
    try:
        users = await link.call(lambda image: renaming.users_in_image(image, renamed), _TIMEOUT_SECONDS)
    except StliveError as error:
        raise Refusal(f"The image cannot tell who uses '{renamed.name}': {error}") from None
    renaming.check_image_code(plan, link.report.drift, users)


async def announce(plan: Plan, link: ImageLink) -> None:
    """So that the image renames in place, and its objects keep their class and their values."""
    if (renamed := plan.renamed) is None or link.connection is None:
        return
    try:
        await link.call(lambda image: renaming.expect_rename(image, renamed, plan.new_name), _TIMEOUT_SECONDS)
    except StliveError as error:
        raise Refusal(f"The image could not be told, so its objects might lose values: {error}") from None
