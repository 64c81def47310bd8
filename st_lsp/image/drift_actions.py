"""The ways in which an editor can settle one drifted definition."""

from typing import NamedTuple

from st_ops.data import Drift


class Action(NamedTuple):
    """`arguments` go to the `command` together with the `uri` and the `label`."""

    title: str
    command: str
    arguments: dict[str, str]


def actions_for(drift: Drift) -> list[Action]:
    """Each title says what will be lost."""
    label = drift.label
    keep_file = f"Remove {label} from the image" if drift.file_text is None else f"Keep the file's {label}"
    keep_image = f"Remove {label} from the file" if drift.image_text is None else f"Keep the image's {label}"
    return [
        *(
            Action(f"Keep the values of {old} in {new}", "stlive.keepValues", {"old": old, "new": new})
            for old, new in drift.likely_renames
        ),
        Action(f"Show the difference in {label}", "stlive.showDifference", {}),
        Action(keep_file, "stlive.keepFile", {}),
        Action(
            f"Save {label} to its file" if drift.file_text is None else keep_image, "stlive.keepImage", {}
        ),
    ]


def message_of(drift: Drift) -> str:
    """With the label, since several definitions that no file has may show at one place."""
    titles = [f'"{each.title}"' for each in actions_for(drift) if each.command != "stlive.showDifference"]
    advice = f" Quick fixes: {', '.join(titles)}." if drift.advice else ""
    return f"{drift.label}: {drift.cause}{advice}"
