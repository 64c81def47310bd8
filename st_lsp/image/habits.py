"""Learns the library's habits from a sample of a Pharo image, once for each version of Pharo."""

import asyncio
import logging
from collections.abc import Iterator
from functools import partial

from pharo_server.errors import StliveError
from pharo_server.project import Project
from st_analysis.model.codebase import Codebase
from st_analysis.usage.habits import Habits
from st_analysis.usage.library import LibraryHabits, SampledMethod
from st_lsp.image.link import ImageLink
from st_lsp.slices import in_background
from st_ops.code import names
from st_ops.code.caches import habits_path

_QUIET_SECONDS = 3

log = logging.getLogger(__name__)


class LibraryStudy:
    def __init__(self, image: ImageLink, codebase: Codebase, project: Project) -> None:
        self._image, self._codebase, self._cache = image, codebase, habits_path(project)
        self._version = ""

    async def recall(self) -> None:
        """Not in the way of the first answers."""
        await asyncio.sleep(0.1)
        self._take(LibraryHabits.load(self._cache))

    async def study(self) -> None:
        await asyncio.sleep(_QUIET_SECONDS)
        connection, habits = self._image.connection, Habits()
        if connection is None or connection.image.runtime != "pharo" or connection.version == self._version:
            return
        try:
            for part in range(names.SAMPLE_PARTS):
                sample = await self._image.call(partial(names.library_sample, part=part))
                await in_background(self._counting(sample, habits))
        except StliveError as error:
            log.info("No sample of the library: %s", error)
            return
        learnt = LibraryHabits.of(connection.version, habits)
        self._take(learnt)
        learnt.save(self._cache)

    def _counting(self, sample: list[SampledMethod], habits: Habits) -> Iterator[None]:
        for method in sample:
            if method.behavior.name not in self._codebase.index.method_files:
                habits.add(method.sends())
                yield

    def _take(self, learnt: LibraryHabits) -> None:
        self._version, self._codebase.library_habits = learnt.version, learnt.habits()
