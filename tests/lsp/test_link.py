"""The language server's link to an image, in this process."""

import asyncio
from unittest.mock import AsyncMock, MagicMock

from st_analysis.index.table import Index
from st_analysis.model.codebase import Codebase
from st_lsp.image.link import ImageLink
from st_lsp.options import Options
from st_lsp.tasks import Tasks


def test_a_sync_has_refreshed_the_editor_once_when_it_returns(workspace):
    async def refreshes_of_a_sync():
        editor = MagicMock(options=Options(runtime=workspace.runtime, watch=False))
        tasks, connected, on_change = Tasks(), asyncio.Event(), MagicMock()
        listeners = {"on_state": lambda: None, "on_connect": connected.set, "on_change": on_change}
        link = ImageLink(workspace.project, Codebase(Index(), {}), AsyncMock(), editor, tasks, **listeners)
        await link.start()
        await connected.wait()
        await link.refresh_names()  # It waits for the refreshes that are under way.
        on_change.reset_mock()
        await link.sync()
        at_once = on_change.call_count
        await link.refresh_names()
        tasks.cancel_all()
        return at_once, on_change.call_count

    assert asyncio.run(refreshes_of_a_sync()) == (1, 1)
