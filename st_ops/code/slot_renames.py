"""Settling a pending removal as a rename, so that the values move to the new slot."""

from msgspec.structs import replace

from pharo_server.errors import StliveError
from pharo_server.wire.messages.sync import ClassShape, ExpectRename, Losses, Read, Side
from st_ops.errors import ConfirmationRequired
from st_ops.image import Image
from st_sync.model.texts import shape_of, shape_text, slot_name, slot_names
from st_sync.saving.drift import class_in_file

_FIELDS: dict[Side, str] = {"instance": "slots", "class": "class_slots", "shared": "class_variables"}


def settle_as_rename(image: Image, class_name: str, old: str, new: str, *, confirmed: bool) -> None:
    """The image still has the variable `old`, and the file has `new` in its place.

    If code has run since and filled `new`, those values would be replaced, which needs `confirmed`.
    """
    with image.syncer.lock:
        [known], in_file = image.call(Read([class_name])), class_in_file(image.syncer, class_name)
        if known.text is None or in_file is None:
            raise StliveError("not_found", f"{class_name} has no pending removal. `stlive drift` lists them.")
        had, has = shape_of(known.text), shape_of(in_file)
        side = _side_of(had, has, old, new)
        others = [each for each in getattr(had, _FIELDS[side]) if slot_name(each) != new]
        without_new = shape_text(replace(had, **{_FIELDS[side]: others}))
        if not confirmed and image.call(Losses({class_name: without_new})):
            raise ConfirmationRequired(
                f"{new} has values of its own by now, which those of {old} would replace."
            )
        image.call(ExpectRename(class_name, new, slot=old, class_side=side == "class"))
        image.sync()


def _side_of(had: ClassShape, has: ClassShape, old: str, new: str) -> Side:
    for side in _FIELDS:
        names = slot_names(has, side)
        if old in slot_names(had, side) and old not in names:
            if new not in names:
                message = (
                    f"The file's {had.name} has no {new} of that kind. It has: {', '.join(names) or 'none'}."
                )
                raise StliveError("not_found", message)
            return side
    raise StliveError("not_found", f"The file does not drop a variable {old} of {had.name}.")
