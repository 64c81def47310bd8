"""Class-side state that may be older than the code which makes it."""

from itertools import groupby

from msgspec import Struct

from pharo_server.wire.messages.class_state import Fingerprints, RenewState, Suspect, Suspects, TrustState
from pharo_server.wire.messages.pharo import Baselines, BaselineState
from st_ops.image import Image
from st_ops.running.basis import Mismatch
from st_ops.text import some
from st_sync.loading.baseline_changes import changes_since_load, note_that_it_loads
from st_sync.model.baseline import baseline_of

_MOST_NAMED = 3
_MOST_ROUNDS = 5
_LOAD_ORDER = "load order"
_NO_VARIABLES = ("initialize", "leftovers", _LOAD_ORDER)
_DROPPED = (
    "The baseline no longer loads it, but the running image still has it. `stlive image reset` drops it"
)
_ABOUT_THE_BASELINE = {
    "a package": _DROPPED + ", and `stlive load --group {}` keeps it.",
    "a dependency": _DROPPED + ".",
    "a folder": "Its files have changed since this image loaded them. Load it again with `stlive load`.",
    "the do-its": "Its do-its have changed since they ran in this image. `stlive load` runs them again.",
    "the baseline": "It has changed since Metacello loaded it. `stlive load` loads it again.",
}
"""By a suspect's name, which no variable can have."""


class Renewed(Struct):
    """`cleared` are the variables that had values. `still_stale` names classes that may need it too."""

    cleared: list[str]
    still_stale: list[str]


def suspects_in(image: Image, baselines: Baselines | None = None) -> list[Suspect]:
    """What is left of an earlier version of the baseline is state of the same kind."""
    changes = changes_since_load(baselines or image.call(BaselineState(brief=True)), image.project)
    if any(each.code in ("baseline", "unloadable") for each in image.report.errors):
        # That Metacello refuses it is known, and the user may have accepted it.
        changes = [each for each in changes if each[1] != "the baseline"]
    baseline = baseline_of(image.project)
    order = baseline.loading_order() if baseline and not baseline.is_atomic else []
    return image.call(Suspects(order)) + [Suspect(name, what, []) for name, what in changes]


def without_those_alike(
    image: Image, fresh: Image, suspects: list[Suspect], *, tests_agree: bool
) -> list[Suspect]:
    """A value that the fresh image has made too is not stale, and is trusted from now on.

    The order of a load can show outside your variables too, so there the tests have to agree as well.
    """
    loads_alike = tests_agree and not any(e.code in ("baseline", "initialize") for e in fresh.report.errors)
    if loads_alike:
        note_that_it_loads(image.client, image.project)
    comparable = (each for each in suspects if each.name not in _ABOUT_THE_BASELINE)
    request = Fingerprints([each.key for each in comparable if loads_alike or each.name != _LOAD_ORDER])
    alike = dict(image.call(request).items() & fresh.call(request).items())
    image.call(TrustState(keys=list(alike)))
    left = [each for each in suspects if each.key not in alike]
    particular = [each for each in left if each.name != "the baseline"]
    return particular if particular or loads_alike else left


def as_mismatches(suspects: list[Suspect], *, blocking: bool = False) -> list[Mismatch]:
    found = []
    for name, group in groupby(sorted(suspects, key=lambda each: each.key), lambda each: each.class_name):
        members = list(group)
        members = [each for each in members if each.name != _LOAD_ORDER] or members  # Renewing comes first.
        names = [each.name for each in members]
        what = (
            some([each for each in names if each not in _NO_VARIABLES], _MOST_NAMED)
            or "what its initialize did"
        )
        changes = some(sorted({key for each in members for key in each.changes}), _MOST_NAMED)
        advice = f"`stlive class renew {name}` makes its class-side state anew."
        if "leftovers" in names:
            advice = "Only `stlive image reset` takes back what the old initialize did elsewhere."
        message = f"The running image has {what} from before a change to {changes}. {advice}"
        if about := next(filter(None, map(_ABOUT_THE_BASELINE.get, names)), None):
            message = about.format(name)
        elif names == [_LOAD_ORDER]:
            message = (
                f"Its initialize has run since the first load, when it met more of {changes} than "
                "a load may show it. `stlive image reset` loads all in order."
            )
        found.append(Mismatch("stale_state", name, message, blocking=blocking))
    return found


def renew(image: Image, class_name: str) -> Renewed:
    """Set its class variables and class-side slots to nil, and run its class-side `initialize`."""
    image.prepare()
    cleared = image.call(RenewState(class_name))
    image.prepare()  # It reports an initializer that has failed.
    return Renewed(cleared, sorted(_renewable(suspects_in(image))))


def renew_all(image: Image) -> None:
    """For an image that is thrown away. Renewing one class may undo what another's initializer did."""
    for _ in range(_MOST_ROUNDS):
        names = _renewable(suspects_in(image))
        if not names:
            return
        for name in names:
            image.call(RenewState(name))


def _renewable(suspects: list[Suspect]) -> list[str]:
    """The classes with state that renewing can mend."""
    lasting = {"leftovers", _LOAD_ORDER, *_ABOUT_THE_BASELINE}
    return list(dict.fromkeys(each.class_name for each in suspects if each.name not in lasting))
