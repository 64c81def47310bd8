"""What to tell the user about a file that lies in the wrong place."""

import os
import re

from st_source.files import layout
from st_source.syntax.lexer import COMMENT
from st_source.tonel.definition import TypeDefinition

SCRIPT_IN_PACKAGE = (
    "This is not Tonel, and Pharo cannot load a package whose folder holds any other .st file. "
    "Move it out of the package's folder."
)

_LOOKS_LIKE_TONEL = re.compile(rf"\ufeff?\s*+(?:{COMMENT}\s*+)?(?:Class|Trait|Extension|Package)\s*+\{{")


def is_tonel(path: str, text: str) -> bool:
    """Whether it is meant to be Tonel, by its name or its beginning. Anything else is a script."""
    name = os.path.basename(path)
    return (
        name.endswith(layout.SUFFIXES) or name == layout.PACKAGE_FILE or bool(_LOOKS_LIKE_TONEL.match(text))
    )


def wanted_path(sources: str, path: str, head: TypeDefinition | None) -> str:
    """Where a Tonel file that is not loaded would be. `head` is its definition, if that can be read."""
    if head is None:
        name = os.path.basename(path).lstrip(".")
    else:
        name = layout.PACKAGE_FILE if head.kind == "Package" else f"{head.name}.{head.kind.lower()}.st"
    return os.path.join(sources, _package_for(sources, path, head), name)


def _package_for(sources: str, path: str, head: TypeDefinition | None) -> str:
    folder = os.path.dirname(path)
    if folder != sources and os.path.isfile(os.path.join(folder, layout.PACKAGE_FILE)):
        return os.path.basename(folder)  # the whole package is in the wrong place
    inside = os.path.join(sources, "")
    top = folder.removeprefix(inside).partition(os.sep)[0] if folder.startswith(inside) else None
    if top and layout.source_files(os.path.join(sources, top)):
        return top
    declared = head and (head.name if head.kind == "Package" else head.package or head.category)
    return declared or top or "PACKAGE"
