"""What was changed in the image: shown as differences, and carried over to another image."""

import msgspec
from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.client import Client
from pharo_server.wire.messages.sync import Apply, Change, Compare, PutTexts, Read, Step
from st_sync.model import diffing, texts
from st_sync.model.order import loading_order
from st_sync.model.texts import Key

VERSION = 1


class UnsavedEdit(Struct):
    key: str
    text: str | None
    base: str | None
    """What the file said when the two were last in step."""
    path: str | None


class UnsavedEdits(Struct):
    version: int
    edits: list[UnsavedEdit]


def action_of(change: Change) -> str:
    if change.renamed_from:
        return "renamed"
    if change.after is None:
        return "removed"
    return "added" if change.before is None and change.reversible else "changed"


def diff_of(change: Change) -> str:
    if change.renamed_from:
        return diffing.diff(change.renamed_from, change.key, "before", "after")
    pairs = {change.key: (change.before, change.after)} | {k: (v, None) for k, v in change.members.items()}
    return "\n".join(_diff(key, *pair) for key, pair in pairs.items())


def _diff(key: str, before: str | None, after: str | None) -> str:
    old, new = (texts.readable(Key.parse(key), each) for each in (before, after))
    return diffing.diff(old, new, f"before: {key}", f"after: {key}")


def unsaved_edits(client: Client) -> list[UnsavedEdit]:
    keys = sorted(client.call(Compare({}, complete=False, scan=True)).edited)
    return [
        UnsavedEdit(
            key, each.text, each.entry.file if each.entry else None, each.entry.path if each.entry else None
        )
        for key, each in zip(keys, client.call(Read(keys)), strict=True)
    ]


def export_edits(client: Client) -> bytes:
    """The code that only this image has."""
    return exported(unsaved_edits(client))


def exported(edits: list[UnsavedEdit]) -> bytes:
    """JSON for `import_edits`, and so for `stlive image import`."""
    return msgspec.json.format(msgspec.json.encode(UnsavedEdits(VERSION, edits)))


def import_edits(client: Client, data: bytes) -> dict[str, str]:
    """Make the edits in an image that is up to the files. Answers a reason for each key that failed.

    Where a file has changed since the export, the result is a conflict.
    """
    try:
        found = msgspec.json.decode(data, type=UnsavedEdits)
    except msgspec.DecodeError as error:
        raise StliveError(
            "bad_request", f"These are not exported edits ({error}). Name such a file."
        ) from None
    if found.version > VERSION:
        raise StliveError("unsupported", "A later version of stlive exported these edits. Upgrade stlive.")
    edits = {each.key: each for each in found.edits}
    known = dict(zip(edits, client.call(Read(list(edits))), strict=True))
    order = loading_order({key: (known[key].text, each.text) for key, each in edits.items()})
    failures = client.call(PutTexts([(key, edits[key].text) for key in order]))
    marks = []
    for key, each in edits.items():
        entry = known[key].entry
        if key not in failures and (entry.file if entry else None) != each.base:
            marks.append(Step("mark", key, each.base, each.base, entry.path if entry else each.path or ""))
    client.call(Apply(None, marks, stamps=dict.fromkeys(each.path for each in marks)))
    return failures
