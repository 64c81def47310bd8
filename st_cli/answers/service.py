"""What is said when a command leaves processes running."""


def running_hint(names: list[str]) -> str | None:
    if not names:
        return None
    return (
        f"Still running: {'; '.join(dict.fromkeys(names))}. `stlive processes` lists what runs. "
        "`stlive log -f` shows the Transcript and loads each file as it is saved, as `stlive watch` and an "
        "editor do. Without one of these, a saved file is loaded by the next `stlive eval` or `stlive start`."
    )
