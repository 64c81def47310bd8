"""`image export`."""

from pathlib import Path
from typing import Annotated

from pharo_server.errors import StliveError
from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.pharo import require_pharo
from st_cli.answers import Result, usage_error
from st_cli.catalog import command
from st_cli.shell import Shell
from st_cli.wording import lines, place


class Exported(Result):
    image: str
    files: list[str]

    def text(self) -> str:
        return lines("Exported, without stlive's server:", *(f"  {place(each)}" for each in self.files))


@command("image export", "image export build/Shop.image")
def export(
    shell: Shell,
    file: Annotated[str, "the .image file to write; its .changes and .sources go beside it"],
    *,
    force: Annotated[bool, "replace an image that is there"] = False,
) -> Exported:
    """Save the image, and write a copy for delivery that holds nothing of stlive."""
    from pharo_server.process import delivery

    target = Path(shell.path(file))
    if target.suffix != ".image":
        raise usage_error(f"{file} does not end in .image, as Pharo needs it to.")
    if not force and (target.exists() or target.with_suffix(".changes").exists()):
        raise StliveError(
            "confirmation_required", f"{target.with_suffix('.*')} exists. Add --force to replace it."
        )
    client = shell.image()
    require_pharo(client, "images to deliver")
    found = shell.instance.port_file()
    if found is not None and found.attached:
        raise StliveError(
            "unsupported", "An attached image is yours to save. Run `stlive detach --remove`, then save it."
        )
    client.call(SaveImage())
    return Exported(str(target), [str(each) for each in delivery.export(shell.instance, target)])
