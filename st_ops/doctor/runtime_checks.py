"""What a rehearsal means for the user."""

import re
from collections.abc import Iterator

from pharo_server.wire.messages.features import Needs, Unmet
from st_ops.doctor.check import Check
from st_ops.doctor.rehearsal import Rehearsal
from st_ops.text import some

_OLDEST_PHARO = 12
_REPORT = "`stlive doctor --report` writes a bug report."


def checks_of_pharo(rehearsal: Rehearsal, image: str) -> Iterator[Check]:
    version = rehearsal.version
    major = re.search(r"\d+", version)
    if major and int(major[0]) < _OLDEST_PHARO:
        yield Check("pharo", "problem", f"{version} is older than Pharo {_OLDEST_PHARO}. Run `stlive init`.")
    else:
        yield Check("pharo", "ok", f"{version} starts from {image}.")
    if isinstance(rehearsal.needs, Needs):
        yield from _needs(rehearsal.needs)
    else:
        yield Check("needs", "warning", f"They could not be checked: {rehearsal.needs}. {_REPORT}")
    yield from checks_of_trials(rehearsal)
    if rehearsal.absent:
        lacked = f"The image has no {', '.join(rehearsal.absent.values())}"
        advice = "`stlive init` downloads a full one."
        yield Check("features", "warning", f"{lacked}, and so no {', '.join(rehearsal.absent)}. {advice}")


def checks_of_trials(rehearsal: Rehearsal) -> Iterator[Check]:
    if rehearsal.failure is None:
        yield Check("loop", "ok", f"These work in a scratch image: {', '.join(rehearsal.played)}.")
    else:
        advice = f"Choose another Pharo with `stlive init`. {_REPORT}"
        yield Check("loop", "problem", f"A scratch image fails at: {rehearsal.failure}. {advice}")
    if rehearsal.working:
        yield Check("features", "ok", f"These work: {', '.join(rehearsal.working)}.")
    for name, reason in rehearsal.off.items():
        yield Check("features", "warning", f"{name} is turned off, because {reason}. {_REPORT}")


def _needs(needs: Needs) -> Iterator[Check]:
    if not needs.unmet:
        counts = f"{needs.classes} classes and {needs.messages} messages"
        yield Check("needs", "ok", f"It has the {counts} that the server uses.")
    groups: dict[tuple[str, str | None], list[Unmet]] = {}
    for each in needs.unmet:
        groups.setdefault((each.state, each.feature), []).append(each)
    for (state, feature), unmet in groups.items():
        names = some(sorted({each.name for each in unmet}), 10)
        verb, user = "lacks" if state == "missing" else "deprecates", feature or "the server's core"
        yield Check("needs", "warning", f"It {verb} what {user} uses: {names}. {_REPORT}")
