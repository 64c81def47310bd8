"""Whether git is at work in a folder, read from its state files: no program is run."""

import os

LOCK = "command (index.lock)"

_MARKS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "index.lock": LOCK,
}


def operation_in(folder: str) -> str | None:
    state = _state_folder(os.path.realpath(folder))
    if state is None:
        return None
    return next((name for mark, name in _MARKS.items() if os.path.exists(os.path.join(state, mark))), None)


def _state_folder(folder: str) -> str | None:
    while not os.path.exists(found := os.path.join(folder, ".git")):
        folder, child = os.path.dirname(folder), folder
        if folder == child:
            return None
    if os.path.isdir(found):
        return found
    try:  # a worktree or a submodule
        with open(found, encoding="utf-8", errors="replace") as file:
            return os.path.join(folder, file.readline(4096).removeprefix("gitdir:").strip())
    except OSError:
        return None
