"""The `sync` part of an answer."""

from st_cli.answers.envelope import Synced
from st_cli.answers.text import place
from st_ops.data import SyncReport

_PROBLEMS_SHOWN = 3


def synced_by(reports: list[SyncReport], notes: list[str]) -> Synced | None:
    """What all the syncs of one call did, and what the last one met. None if there is nothing to say."""
    if not reports:
        return None
    errors = reports[-1].errors
    problems = list(
        dict.fromkeys(f"{place(each.path, each.line)}:{each.column}: {each.message}" for each in errors)
    )
    problems += [
        f"{each.label} is not as in the files ({each.state}). {each.message}"
        for each in reports[-1].drift
        if each.state not in ("image_ahead", "load_failed")
    ]
    synced = Synced(
        compiled=sum(len(each.compiled) for each in reports),
        removed=sum(len(each.removed) for each in reports),
        renamed={old: new for each in reports for old, new in each.renamed.items()},
        initialized=list(dict.fromkeys(name for each in reports for name in each.initialized)),
        problems=problems[:_PROBLEMS_SHOWN],
        more_problems=max(len(problems) - _PROBLEMS_SHOWN, 0),
        notes=[*(note for each in reports for note in each.notes), *notes],
    )
    return None if synced == Synced() else synced
