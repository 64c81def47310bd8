"""Trying a runtime in a scratch image: what the server needs of it, the live loop, and each feature."""

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.features import CheckNeeds, Features, Needs
from st_ops.doctor import trials
from st_ops.doctor.scratch import Scratch, scratch_image
from st_ops.doctor.server_log import server_frames


class Rehearsal(Struct, kw_only=True):
    """`needs` is None on the embedded runtime, and a text if the check failed.

    `played` names the steps of the loop that worked, and `failure` says why the next one did not. Features
    are tried only after the whole loop. Those that are `off` have a reason, and those that are `absent` the
    class that the image lacks. `frames` are where the server failed.
    """

    version: str
    needs: Needs | str | None = None
    played: list[str] = []
    failure: str | None = None
    working: list[str] = []
    off: dict[str, str] = {}
    absent: dict[str, str] = {}
    frames: list[str] = []


def rehearse(runtime: str) -> Rehearsal:
    """Raises only if the image does not start."""
    with scratch_image(runtime) as scratch:
        scratch.off = dict.fromkeys(trials.FEATURES, "the loop is tried alone")
        try:
            scratch.start()
        except StliveError as error:
            raise StliveError(error.code, _without_folder(error.message, scratch)) from error
        found = Rehearsal(version=scratch.image.info.version)

        def check_needs(scratch: Scratch) -> None:
            found.needs = scratch.image.call(CheckNeeds())

        if runtime == "pharo" and (failure := _attempt(check_needs, scratch, found)):
            found.needs = failure
        for name, trial in trials.LOOP.items():
            if failure := _attempt(trial, scratch, found):
                found.failure = f"{name} ({failure})"
                return found
            found.played.append(name)
        _try_features(scratch, found)
        return found


def _try_features(scratch: Scratch, found: Rehearsal) -> None:
    scratch.off = {}
    for feature in scratch.image.call(Features(scratch.off)):
        trial = trials.FEATURES[feature.name]
        if feature.absent_library is not None:
            found.absent[feature.name] = feature.absent_library
        elif feature.off is not None:
            found.off[feature.name] = feature.off
        # The second attempt is in a new image, which no other feature's trial has touched.
        elif _attempt(trial, scratch, found) and (failure := _attempt(trial, scratch, found)):
            found.off[feature.name] = f"it failed its trial ({failure})"
        else:
            found.working.append(feature.name)


def _attempt(trial: trials.Trial, scratch: Scratch, found: Rehearsal) -> str | None:
    """Answers why it failed. The image is then ended, since the failure may have harmed it."""
    try:
        if not scratch.image.is_open:
            scratch.start()
        with scratch.watched():
            trial(scratch)
    except StliveError as error:
        found.frames += server_frames(scratch.instance.log_path)
        scratch.stop(save=False)
        return _without_folder(error.message, scratch).rstrip(".")
    return None


def _without_folder(text: str, scratch: Scratch) -> str:
    return text.replace(str(scratch.root), "SCRATCH")
