"""`load`: baselines, through Metacello."""

import os
from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.text import lines
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.managing import baselines
from st_ops.text import count


class LoadedBaseline(Result):
    """`packages` are those that the image did not have before."""

    baseline: str
    packages: list[str]
    warnings: list[str]

    def text(self) -> str:
        loaded = f"Loaded {self.baseline}, with {count(len(self.packages), 'new package')}."
        return lines(loaded, *(f"warning: {each}" for each in self.warnings))


class Forgotten(Result):
    forgotten: str

    def text(self) -> str:
        return f"A new image will not load {self.forgotten} from its folder. `stlive image reset` makes one."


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
    forget: Annotated[bool, "load nothing, and stop loading NAME from its folder into new images"] = False,
) -> LoadedBaseline | Forgotten:
    """Load a baseline with Metacello. Progress goes to standard error.

    What comes from outside the project counts as framework: it is never drift, and steps pass over it. What
    you load from a folder is loaded into each new image too, in place of the copy that the baseline names.
    """
    name = name.removeprefix("BaselineOf") if name else None
    if forget:
        if not name or repository or group:
            raise usage_error("Write it as `stlive load NAME --forget`.")
        baselines.forget_local_copy(shell.image, name)
        return Forgotten(name)
    loaded = baselines.load(
        shell.image,
        name,
        _address(shell, repository) if name and repository else repository,
        group or [],
        confirmed=force,
        on_progress=shell.progress,
    )
    return LoadedBaseline(loaded.baseline, loaded.packages, loaded.warnings)


def _address(shell: Shell, repository: str) -> str:
    scheme, separator, rest = repository.partition("://")
    if separator and scheme not in ("tonel", "filetree", "gitlocal"):
        return repository
    folder = shell.path(rest if separator else repository)
    if not os.path.isdir(folder):
        raise StliveError("not_found", f"{folder} is not a folder. Name the one that holds the packages.")
    return f"{scheme if separator else 'tonel'}://{folder}"
