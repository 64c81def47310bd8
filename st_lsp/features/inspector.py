"""What an editor's inspector asks about a reference."""

from msgspec import Struct

from st_lsp.arguments import InProject
from st_lsp.registry import command
from st_lsp.server import Server
from st_ops import objects, views
from st_ops.data import Value
from st_ops.text import with_line_feeds

_PRINT_LIMIT = 2000
_WHOLE_LIMIT = 10_000_000


class Referenced(InProject):
    ref: str


class Described(Referenced):
    whole: bool = False


class Paged(Referenced):
    offset: int = 0
    limit: int = 100


class WholeText(Struct):
    text: str
    cut: bool


@command("stlive.describe")
async def describe(server: Server, wanted: Described) -> Value:
    """The object as it is now."""
    limit = _WHOLE_LIMIT if wanted.whole else _PRINT_LIMIT
    value = await wanted.workspace(server).image.call(
        lambda image: objects.describe(image, wanted.ref, limit)
    )
    value.print = with_line_feeds(value.print)
    return value


@command("stlive.parts")
async def parts(server: Server, wanted: Paged) -> objects.PartsPage:
    offset, limit = max(wanted.offset, 0), max(wanted.limit, 0)
    return await wanted.workspace(server).image.call(
        lambda image: objects.parts(image, wanted.ref, named=offset == 0, offset=offset, limit=limit)
    )


@command("stlive.text")
async def text(server: Server, wanted: Referenced) -> WholeText:
    """A string's own characters, or those of a view that is a text."""
    page = await wanted.workspace(server).image.call(
        lambda image: objects.text(image, wanted.ref, 0, _WHOLE_LIMIT)
    )
    return WholeText(with_line_feeds(page.text), page.more)


@command("stlive.picture")
async def picture(server: Server, wanted: Referenced) -> views.PictureFile:
    return await wanted.workspace(server).image.call(lambda image: views.save_picture(image, wanted.ref))
