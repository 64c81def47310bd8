"""An object's own views: those that it defines for Pharo's inspector, and the picture of a morph or form.

A view is a `Part` whose value has its kind for a class. Its rows, or its lines, are its reference's items.
"""

from pathlib import Path

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process.instance import write_private
from pharo_server.wire.messages.pharo import Draw, Picture, TitledViews
from st_ops import objects
from st_ops.image import Image
from st_ops.objects import Part
from st_ops.text import some, with_line_feeds

_KEPT_PICTURES = 20


class PictureFile(Struct):
    """`cut` says that the picture is cropped."""

    path: str
    width: int
    height: int
    cut: bool


def list_views(image: Image, ref: str) -> list[Part]:
    """Builds each of them."""
    views = _views_of(image, ref)
    return objects.parts(image, views).named if views else []


def view_titled(image: Image, ref: str, title: str) -> str:
    """The view's reference."""
    views = _views_of(image, ref)
    found = image.call(TitledViews(views, title)) if views else []
    if not found:
        titles = [each.name for each in list_views(image, ref)]
        others = f"It has: {some(titles, 20)}." if titles else "It has none."
        raise StliveError("not_found", f"{ref} has no view {title!r}. {others}")
    if (view := found[0].value).ref is None:
        raise StliveError(view.class_name, f"The view {title!r} cannot be shown. {view.print}")
    return view.ref


def shown_text(part: Part) -> str:
    """What a part shows beside its name: a row's cells, or else its value's print."""
    return with_line_feeds(part.value.print if part.cells is None else " | ".join(part.cells))


def save_picture(image: Image, ref: str, path: Path | None = None) -> PictureFile:
    """Without a `path`, it goes to the instance's folder, which keeps the latest few."""
    picture: Picture = image.call(Draw(ref))
    if path is None:
        folder = image.project.ensure_state("instances", image.instance.name, "pictures")
        for old in sorted(folder.glob("*.png"), key=lambda each: each.stat().st_mtime)[:-_KEPT_PICTURES]:
            old.unlink(missing_ok=True)
        write_private(path := folder / f"{ref}.png", picture.png)
    else:
        path.write_bytes(picture.png)
    return PictureFile(str(path), picture.width, picture.height, picture.cut)


def _views_of(image: Image, ref: str) -> str | None:
    return objects.parts(image, ref, named=False, limit=0).views
