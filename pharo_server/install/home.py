"""The user's own folder, and the choice of Pharo that is kept there. No project has a say in that choice."""

import os
from pathlib import Path

import msgspec

from pharo_server.errors import StliveError
from st_source.files import in_use


class PharoChoice(msgspec.Struct):
    vm: str
    image: str
    version: int = 1


def folder() -> Path:
    """`STLIVE_HOME`, else the platform's folder for user data."""
    given = os.environ.get("STLIVE_HOME")
    if given:
        return Path(given).absolute()
    import platformdirs

    return platformdirs.user_data_path("stlive", appauthor=False)


def choice_path() -> Path:
    return folder() / "pharo.json"


def read_choice() -> PharoChoice | None:
    path = choice_path()
    try:
        choice = msgspec.json.decode(path.read_bytes(), type=PharoChoice)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.DecodeError) as error:
        raise StliveError("no_pharo", f"{path} cannot be read ({error}). Run `stlive init` again.") from error
    if choice.version != 1:
        raise StliveError("no_pharo", f"{path} is from a newer stlive. Upgrade, or run `stlive init` again.")
    return choice


def write_choice(vm: Path, image: Path) -> None:
    path = choice_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}.partial")
    partial.write_bytes(msgspec.json.format(msgspec.json.encode(PharoChoice(str(vm), str(image)))) + b"\n")
    in_use.replace(partial, path)
