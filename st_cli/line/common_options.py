"""The options that every command takes. They are read first, since they shape even a usage error's answer."""

import os

from st_cli.answers.envelope import usage_error

SWITCHES = {
    "--text": "answer in text for people, not JSON",
    "--pretty": "indent the JSON",
    "--no-sync": "do not bring the image up to the files first",
}
SETTINGS = {
    "--instance": ("NAME", "one of several images of the project (STLIVE_INSTANCE)"),
    "--project": ("DIR", "work as if started in this folder"),
    "--log": ("FILE", "append one JSON line about this call (STLIVE_LOG)"),
    "--tag": ("TAG", "a label for that line (STLIVE_TAG)"),
}


class CommonOptions:
    """They may stand anywhere before `--`. `words` is the rest of the command line."""

    def __init__(self, arguments: list[str]) -> None:
        self.words: list[str] = []
        self._given: dict[str, str] = {}
        remaining = iter(arguments)
        for word in remaining:
            name, equals, value = word.partition("=")
            if word == "--":
                self.words += [word, *remaining]
            elif word in SWITCHES:
                self._given[word] = word
            elif name in SETTINGS:
                self._given[name] = value if equals else next(remaining, "")
            else:
                self.words.append(word)
        self.text = "--text" in self._given
        self.pretty = "--pretty" in self._given
        self.sync = "--no-sync" not in self._given
        self.folder = self._given.get("--project") or os.curdir
        self.instance = self._setting("instance") or "default"
        self.log = self._setting("log")
        self.tag = self._setting("tag")

    def check(self) -> None:
        for name, value in self._given.items():
            if not value:
                raise usage_error(f"{name} needs a value: {name} {SETTINGS[name][0]}.")

    def _setting(self, name: str) -> str | None:
        return self._given.get(f"--{name}") or os.environ.get(f"STLIVE_{name.upper()}")
