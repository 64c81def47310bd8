"""Continuous runs: one request that lasts until the client cancels it."""

from typing import Literal

from msgspec import Struct

from st_lsp.arguments import InProject
from st_lsp.features.run_tests import TEST_RESULTS, Batch
from st_lsp.registry import command
from st_lsp.server import Server
from st_lsp.tasks import from_thread
from st_ops.image import Image
from st_ops.testing import continuous
from st_ops.testing.results import Results, case_result, results_of

TEST_RUN = "stlive/testRun"


class Watched(InProject):
    token: str | int
    tests: tuple[str, ...] = ()
    accept: list[str] | None = None


class Progress(Struct, omit_defaults=True):
    token: str | int
    event: Literal["started", "finished", "refused", "superseded"]
    results: Results | None = None
    message: str | None = None


@command("stlive.watchTests")
async def watch_tests(server: Server, wanted: Watched) -> None:
    editor, token = server.editor, wanted.token
    accept = editor.options.accept if wanted.accept is None else wanted.accept
    notify = from_thread(editor.notify)
    listener = continuous.Listener(
        on_start=lambda _: notify(TEST_RUN, Progress(token, "started")),
        on_results=lambda cases: notify(TEST_RESULTS, Batch(token, [case_result(each) for each in cases])),
        on_report=lambda report: notify(TEST_RUN, Progress(token, "finished", results_of(report))),
        on_refusal=lambda error: notify(TEST_RUN, Progress(token, "refused", message=error.message)),
        on_superseded=lambda: notify(TEST_RUN, Progress(token, "superseded")),
    )

    def watch(image: Image) -> None:
        """On a connection of its own, whose watcher ends with it."""
        with Image(image.instance, runtime=image.wanted_runtime) as own:
            continuous.watch_tests(own, list(wanted.tests), listener, accept=accept, details=True)

    await wanted.workspace(server).image.run(watch, None, answers_if_cancelled=True)
