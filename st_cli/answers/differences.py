"""A file's change, as a patch that `git apply` takes."""

import difflib
import re

from st_ops.refactoring.files import FileChange
from st_source.files.naming import name_within

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def file_difference(root: str, change: FileChange) -> str:
    name = name_within(root, change.path)
    before, after = (_LINE.findall((data or b"").decode()) for data in (change.before, change.after))
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
        for line in difflib.unified_diff(before, after, f"a/{name}", f"b/{name}")
    )
