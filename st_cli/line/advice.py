"""What is said about a command line that is wrong. Click's own complaint seldom names the likely slip."""

import difflib
from collections.abc import Iterable

from pharo_server.errors import StliveError
from st_cli.answers.envelope import usage_error
from st_cli.line import catalog
from st_cli.line.catalog import Command
from st_cli.line.common_options import SETTINGS, SWITCHES


def misused(command: Command | None, words: list[str], complaint: str) -> StliveError:
    if command is None:
        return _unknown([each for each in words if each not in ("help", "-h", "--help")] or words)
    takes_text = any(each.positional and each.option.stdin for each in command.parameters())
    said = complaint if complaint.endswith((".", "?")) else f"{complaint}."
    if takes_text and "extra argument" in complaint and "--" not in words:
        said += " Put the text in quotes, as one argument."
    return usage_error(f"{said} See `stlive {command.name} --help`.")


def guess(option: str, known: Iterable[str]) -> str:
    return _question(_closest(option, [*known, *SWITCHES, *SETTINGS]))


def _unknown(words: list[str]) -> StliveError:
    first, area = words[0], catalog.area(words[0])
    if area:
        choices = [name.partition(" ")[2] for name in area]
        question = _question([f"{first} {each}" for each in _closest(" ".join(words[1:2]), choices)])
        return usage_error(
            f"`stlive {first}` takes one of: {', '.join(choices)}.{question} See `stlive {first} --help`."
        )
    if first.startswith("-"):
        question = guess(first, ["--version", "--help"])
        return usage_error(f"{first} cannot come before the command.{question} See `stlive --help`.")
    endings = [each.name for each in catalog.everything() if each.name.endswith(f" {first}")]
    question = _question(endings or _closest(first, [*catalog.AREAS, "--version"]))
    return usage_error(f"There is no command {first!r}.{question} See `stlive --help`.")


def _closest(word: str, known: list[str]) -> list[str]:
    """Dashes do not count: they would make any two short options alike."""
    by_letters = {each.lstrip("-"): each for each in known}
    return [by_letters[each] for each in difflib.get_close_matches(word.lstrip("-"), by_letters, 1, 0.7)]


def _question(names: list[str]) -> str:
    return f" Did you mean {' or '.join(f'`{each}`' for each in names)}?" if names else ""
