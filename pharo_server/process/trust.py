"""Whether an instance's stored code may run: a snapshot or change log can come with a clone, unread.

`state.ensure` marks the instances of a `.stlive/` that is not where it was made. A marked one still starts
if this user last started it, as in a copy or a backup of their own. Each function but `check` needs the
instance's lock.
"""

import contextlib
import os
import secrets

import msgspec

from pharo_server import state
from pharo_server.errors import StliveError
from pharo_server.install import home
from pharo_server.process import runtimes
from pharo_server.process.instance import Instance, write_private

_OWNER = "owner.json"


class _Owner(msgspec.Struct):
    key: str
    version: int = 1


def check(instance: Instance) -> None:
    if not os.path.lexists(instance.folder / state.ARRIVED) or not _holds_code(instance):
        return
    key = _key_in(home.folder())
    if key is None or key != _key_in(instance.folder):
        option = instance.option
        raise StliveError(
            "untrusted",
            f"{instance.folder} holds an image that was made elsewhere, and starting it runs whatever code "
            f"is in it. If it is yours, run `stlive start --trust{option}`. If it came with a clone or an "
            f"archive, `stlive image reset --discard{option}` deletes it and starts from the files.",
        )


def accept(instance: Instance) -> None:
    """Make the instance this user's."""
    # Without a home to write to, the only loss is that a copy of the project has to ask.
    with contextlib.suppress(OSError):
        write_private(instance.folder / _OWNER, msgspec.json.encode(_Owner(_users_key())))
    (instance.folder / state.ARRIVED).unlink(missing_ok=True)


def _holds_code(instance: Instance) -> bool:
    """A link holds none: a start removes it unread."""
    files = [each for name in runtimes.NAMES for each in (instance.folder / name).glob("*")]
    return instance.carried_path.exists() or any(not each.is_symlink() for each in files)


def _users_key() -> str:
    folder = home.folder()
    if (key := _key_in(folder)) is None:
        folder.mkdir(parents=True, exist_ok=True)
        key = secrets.token_hex(24)
        write_private(folder / _OWNER, msgspec.json.encode(_Owner(key)))
    return key


def _key_in(folder: os.PathLike[str]) -> str | None:
    data = state.read_regular(os.path.join(folder, _OWNER), 4096)
    try:
        return msgspec.json.decode(data or b"", type=_Owner).key
    except (ValueError, RecursionError):
        return None
