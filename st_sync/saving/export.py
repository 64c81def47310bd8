"""Compares the image with a folder that is not the project's sources, of which the ledger knows nothing."""

import os

from msgspec.structs import replace

from pharo_server.wire.client import Client
from pharo_server.wire.messages.sync import (
    Changes,
    Compare,
    Comparison,
    Definitions,
    Edit,
    Entry,
    Known,
    OwnPackages,
)
from st_sync.loading.syncer import Syncer
from st_sync.model import stamps, texts
from st_sync.model.sources import Sources
from st_sync.model.survey import Survey
from st_sync.model.texts import Key

_WHOLE_JOURNAL = 1_000_000


class ExportSurvey(Survey):
    """A definition in that folder counts as in step if the image once had its text.

    So a later export renews the copy, except where someone has edited it.
    """

    def __init__(self, client: Client, folder: str) -> None:
        self._past: dict[str, list[str | None]] = {}
        for change in client.call(Changes(limit=_WHOLE_JOURNAL)).changes:
            for key, text in {change.key: change.before, **change.members}.items():
                self._past.setdefault(key, []).append(text)
        super().__init__(client, Sources(folder), {}, complete=False)

    def _compare(self, request: Compare) -> Comparison:
        packages = self._client.call(OwnPackages())
        own = [k for name in packages for k in self._client.call(Definitions(package=name)) if k[0] != "("]
        files: dict[str, dict[str, str]] = {path: {} for path in stamps.scan(self.sources.folder)}
        return replace(super()._compare(request), files=files, edited=own, held=[], renames=[])

    def _read(self, keys: list[str]) -> list[Known]:
        return [self._without_ledger(key, each) for key, each in zip(keys, super()._read(keys), strict=True)]

    def _without_ledger(self, key: str, known: Known) -> Known:
        past = [*self._past.get(key, []), known.entry.file if known.entry else None]
        for there in self._definitions.get(key, []):
            if there.text and any(texts.alike(Key.parse(key), there.text, each) for each in past):
                is_same = texts.alike(Key.parse(key), there.text, known.text)
                entry = Entry(
                    there.text, known.text if is_same else there.text, there.source.path, None, None
                )
                return replace(known, entry=entry, edit=None, failure=None)
        edit = None if known.text is None or known.in_library else Edit(known.text, None)
        return replace(known, entry=None, edit=edit, failure=None)


def survey_of(syncer: Syncer, folder: str | None) -> Survey:
    """Of `folder`, which is the project's sources unless it is given."""
    if folder is None or os.path.realpath(folder) == os.path.realpath(syncer.project.source_folder()):
        return syncer.survey()
    return ExportSurvey(syncer.client, folder)
