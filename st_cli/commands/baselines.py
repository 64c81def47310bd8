"""`load`: baselines, through Metacello."""

import os
import sys
from typing import Annotated

from pharo_server.errors import StliveError
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.pharo import BaselineState, require_pharo
from pharo_server.wire.messages.runs import Output
from st_cli.answers import Result, usage_error
from st_cli.catalog import Option, command
from st_cli.shell import Shell
from st_cli.wording import count, cut, lines, with_line_feeds

_WARNING_LIMIT = 400


class LoadedBaseline(Result):
    """`packages` are those that the image did not have before."""

    baseline: str
    packages: list[str]
    warnings: list[str]

    def text(self) -> str:
        loaded = f"Loaded {self.baseline}, with {count(len(self.packages), 'new package')}."
        return lines(loaded, *(f"warning: {each}" for each in self.warnings))


@command(
    "load",
    "load --group Tests",
    "load NeoJSON --repository github://svenvc/NeoJSON/repository",
    "load Parser --repository tonel://../parser/src --group Core",
)
def load(
    shell: Shell,
    name: Annotated[str | None, "the baseline; by default the project's own"] = None,
    *,
    repository: Annotated[str | None, "a Metacello URL, or a Tonel folder", Option(metavar="URL")] = None,
    group: Annotated[list[str] | None, "load this group or package; may be repeated"] = None,
    force: Annotated[bool, "load the project's own baseline over changes that only the image has"] = False,
) -> LoadedBaseline:
    """Load a baseline with Metacello. Progress goes to standard error.

    What comes from outside the project counts as framework: it is never drift, and steps pass over it.
    """
    from st_sync.loading import dependencies
    from st_sync.model.baseline import read_baseline

    sources = shell.project.source_folder()
    name = name.removeprefix("BaselineOf") if name else None
    own = read_baseline(shell.project.sources, None) if repository is None else None
    if own is not None and name in (None, own.name):
        request, name = dependencies.own_load(own, sources, group or []), own.name
    elif name and repository:
        request = dependencies.load_request(name, _address(shell, repository), group or [], sources)
    elif name or repository:
        raise usage_error("Give both the baseline's name and its --repository.")
    else:
        raise usage_error(f"There is no single baseline in {sources}. Give a name and its --repository.")
    client = shell.image()
    require_pharo(client, "Metacello")
    if own is not None and not force:
        _check_nothing_is_lost(shell)
    before = set(client.call(BaselineState()).packages)
    show_progress(client)
    outcome = shell.wait_for(request)
    state = dependencies.note_own_load(client, own, outcome) if own else client.call(BaselineState())
    warnings = [cut(" ".join(each.split()), _WARNING_LIMIT) for each in outcome.warnings]
    if (failure := dependencies.failure_of(outcome)) is not None:
        message = f"Metacello could not load {name}: {failure}. What it had loaded by then stays."
        raise StliveError("load_failed", message, {"warnings": warnings})
    if shell.sync:
        from st_sync.loading.syncer import Syncer

        shell.report = Syncer(shell.project, client).sync()
    if (found := shell.instance.port_file()) is not None and not found.attached:
        client.call(SaveImage())  # Neither the files nor the change log hold what was loaded.
    return LoadedBaseline(name, sorted(set(state.packages) - before), warnings)


def show_progress(client: Client) -> None:
    """From now on, what runs print goes to standard error."""

    def show(output: Output) -> None:
        if output.category == "transcript":
            print(with_line_feeds(output.text), end="", file=sys.stderr, flush=True)

    client.listen(Output, show)


def _address(shell: Shell, repository: str) -> str:
    scheme, separator, rest = repository.partition("://")
    if separator and scheme not in ("tonel", "filetree", "gitlocal"):
        return repository
    folder = shell.path(rest if separator else repository)
    if not os.path.isdir(folder):
        raise StliveError("not_found", f"{folder} is not a folder. Name the one that holds the packages.")
    return f"{scheme if separator else 'tonel'}://{folder}"


def _check_nothing_is_lost(shell: Shell) -> None:
    from st_sync.loading.syncer import Syncer

    report = shell.report if shell.sync and shell.report else Syncer(shell.project, shell.running()).sync()
    labels = [each.label for each in report.drift if each.state != "file_ahead"]
    if labels:
        raise StliveError(
            "confirmation_required",
            f"Loading would overwrite {count(len(labels), 'definition')} that differ from the files, "
            f"such as {labels[0]}. Settle them with `stlive drift`, or add --force.",
        )
