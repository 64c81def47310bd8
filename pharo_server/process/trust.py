"""Whether an instance's stored code may run: a snapshot or change log can come with a clone, unread.

`state.ensure` marks the instances of a `.stlive/` that is not where it was made. A marked one still starts
if this user last started it, as in a copy or a backup of their own. Git also writes into a `.stlive/` that
is in its place, ignored or not, so each new version of a tracked file needs consent too. Each function but
`check` needs the instance's lock.
"""

import contextlib
import hashlib
import os
import secrets
import subprocess

import msgspec

from pharo_server import state
from pharo_server.errors import StliveError
from pharo_server.install import home
from pharo_server.process import runtimes
from pharo_server.process.instance import Instance, write_private

_OWNER = "owner.json"
_TRACKED = "tracked"


class _Owner(msgspec.Struct):
    key: str
    version: int = 1


def check(instance: Instance) -> None:
    if not _holds_code(instance):
        return
    if _has_arrived(instance):
        what, source = "an image that was made elsewhere", "a clone or an archive"
    elif (seal := _seal_of_tracked(instance)) and seal != state.read_regular(instance.folder / _TRACKED, 128):
        what, source = "an image with files that git tracks", "a pull or a checkout"
    else:
        return
    option = instance.option
    raise StliveError(
        "untrusted",
        f"{instance.folder} holds {what}, and starting it runs whatever code is in it. If it is yours, run "
        f"`stlive start --trust{option}`. If it came with {source}, "
        f"`stlive image reset --discard{option}` deletes it and starts from the files.",
    )


def accept(instance: Instance) -> None:
    """Make the instance this user's."""
    # Without a home to write to, the only loss is that a copy of the project has to ask.
    with contextlib.suppress(OSError):
        write_private(instance.folder / _OWNER, msgspec.json.encode(_Owner(_users_key())))
    if seal := _seal_of_tracked(instance):
        write_private(instance.folder / _TRACKED, seal)
    (instance.folder / state.ARRIVED).unlink(missing_ok=True)


def _has_arrived(instance: Instance) -> bool:
    if not os.path.lexists(instance.folder / state.ARRIVED):
        return False
    key = _key_in(home.folder())
    return key is None or key != _key_in(instance.folder)


def _seal_of_tracked(instance: Instance) -> bytes | None:
    """A digest of what git tracks in the instance. It covers the folder's inode, so no commit can hold it."""
    root = instance.project.root
    if not any((each / ".git").exists() for each in (root, *root.parents)):
        return None
    pattern = f":(icase).stlive/instances/{instance.name}"
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "--stage", "-z", "--", pattern]
    try:
        done = subprocess.run(command, cwd=root, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:  # Without git, nothing is pulled.
        return None
    place = b"%d" % instance.project.state.stat().st_ino
    return hashlib.sha256(place + done.stdout).hexdigest().encode() if done.stdout else None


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
