"""Differences between two texts, for people."""


def diff(old: str | None, new: str | None, old_name: str, new_name: str) -> str:
    import difflib  # late: every shell call imports this module, and few show a difference

    lines = [[] if each is None else each.split("\n") for each in (old, new)]
    return "\n".join(difflib.unified_diff(lines[0], lines[1], old_name, new_name, lineterm=""))
