"""Formats other than Tonel and scripts that also use `.st`. They are not read, so nothing may rewrite them.

Some parse as a script by chance: a FileTree method's protocol, selector and body read as a chain of sends.
"""

import os
import re

from st_source.syntax.lexer import COMMENT, IDENTIFIER

ROWAN = "Rowan's properties"

_FILETREE_PATH = re.compile(
    r"/(?:[^/]+\.(?:class|extension|trait)/(?:instance|class)|monticello\.meta)/[^/]+\Z"
)
_ROWAN_TEXT = re.compile(r"\ufeff?\s*+\{\s*+#")
_LINE = r"(?<![^\r\n\ufeff])[ \t]*+"
_MARKS = re.compile(
    rf"""'[^']*+'? | {COMMENT} | ".* | \$.
    | (?P<chunk>![ \t]*+(?![^\r\n]) | {_LINE}!(?={IDENTIFIER}))
    | (?P<topaz>{_LINE}%(?![^\r\n]))
    | (?P<gnu>{_LINE}(?:[A-Z][\w.]*+\ (?:subclass:\ [A-Z]\w*+|(?:class\ )?extend)|Eval)\s*+\[)""",
    re.VERBOSE | re.DOTALL,
)
_NAMES = {"chunk": "chunk format", "topaz": "GemStone's Topaz format", "gnu": "GNU Smalltalk's syntax"}


def unread_format(path: str, text: str) -> str | None:
    """For a file that is not Tonel: the name of its format, or None for a script."""
    if _FILETREE_PATH.search(path.replace(os.sep, "/")):
        return "FileTree format"
    if os.path.basename(path) == "properties.st" and _ROWAN_TEXT.match(text):
        return ROWAN
    return next((_NAMES[found.lastgroup] for found in _MARKS.finditer(text) if found.lastgroup), None)
