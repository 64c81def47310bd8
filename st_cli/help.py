"""`--help`, and what is said about a command line that is wrong."""

import difflib
from collections.abc import Iterable
from itertools import takewhile

from pharo_server.errors import StliveError
from st_cli import catalog
from st_cli.answers import usage_error
from st_cli.arguments import SETTINGS, SWITCHES, flag_of, parser_for
from st_cli.catalog import Command
from st_cli.wording import table

_INTRODUCTION = """\
usage: stlive COMMAND [ARGUMENTS] [OPTIONS]

Work in a live Pharo image that follows this project's Tonel files. Each command answers one JSON object."""

_ENDING = """\
exit codes: 0 ok, 1 failed, 2 usage, 3 image unreachable, 4 protocol error, 5 timeout

examples:
  stlive eval '3 + 4'
  stlive test run --text
  stlive debug frames --help"""


def help_for(words: list[str], command: Command | None) -> str:
    area = catalog.area(words[0]) if words else {}
    if command is not None:
        others = [each for each in area.values() if each.name.startswith(command.name + " ")]
        return _about(command) + (f"\n\nsee also:\n{_listing(others)}" if others else "")
    if area:
        return f"usage: stlive {words[0]} COMMAND ...\n\n{_listing(list(area.values()))}"
    if words:
        raise unknown(words)
    options = [*SWITCHES.items(), *((f"{name} {value}", text) for name, (value, text) in SETTINGS.items())]
    return "\n\n".join(
        [
            _INTRODUCTION,
            *(f"{heading}:\n{_overview(words)}" for heading, words in catalog.GROUPS.items()),
            f"options of every command:\n{table(options, '  ')}",
            _ENDING,
        ]
    )


def unknown(words: list[str]) -> StliveError:
    first, area = words[0], catalog.area(words[0])
    if area:
        choices = [name.partition(" ")[2] for name in area]
        guess = _guess([f"{first} {each}" for each in _closest(" ".join(words[1:2]), choices)])
        return usage_error(
            f"`stlive {first}` takes one of: {', '.join(choices)}.{guess} See `stlive {first} --help`."
        )
    if first.startswith("-"):
        guess = _guess(_closest(first, [*SWITCHES, *SETTINGS, "--version", "--help"]))
        return usage_error(f"{first} cannot come before the command.{guess} See `stlive --help`.")
    endings = [each.name for each in catalog.everything() if each.name.endswith(f" {first}")]
    guess = _guess(endings or _closest(first, [*catalog.AREAS, "--version"]))
    return usage_error(f"There is no command {first!r}.{guess} See `stlive --help`.")


def misused(command: Command, words: list[str], complaint: str) -> StliveError:
    """`complaint` is argparse's, which seldom names the likely slip."""
    parameters = command.parameters()
    flags = [*(flag_of(each) for each in parameters if not each.positional), *SWITCHES, *SETTINGS]
    options = [each.partition("=")[0] for each in takewhile("--".__ne__, words) if " " not in each]
    wrong = next((each for each in options if each[:1] == "-" and each not in (*flags, "-")), "")
    takes_text = any(each.positional and each.option.stdin for each in parameters)
    said = f"{complaint[0].upper()}{complaint[1:]}."
    if wrong.lstrip("-")[:1].isalpha():
        said = f"There is no option {wrong}.{_guess(_closest(wrong, flags))}"
    elif takes_text and complaint.startswith("unrecognized") and "--" not in words:
        said += " Put the text in quotes, as one argument."
    elif takes_text and wrong and "required" in complaint:
        said = f"{wrong} reads as an option. Put `--` in front of it, after all options."
    return usage_error(f"{said} See `stlive {command.name} --help`.")


def _closest(word: str, known: list[str]) -> list[str]:
    """Dashes do not count: they would make any two short options alike."""
    by_letters = {each.lstrip("-"): each for each in known}
    return [by_letters[each] for each in difflib.get_close_matches(word.lstrip("-"), by_letters, 1, 0.7)]


def _guess(names: list[str]) -> str:
    return f" Did you mean {' or '.join(f'`{each}`' for each in names)}?" if names else ""


def _about(command: Command) -> str:
    parser = parser_for(command, command.parameters())
    parser.epilog = "examples:\n" + "\n".join(f"  {example_line(each)}" for each in command.examples)
    return parser.format_help().rstrip()


def example_line(example: str) -> str:
    return example if "stlive " in example else f"stlive {example}"


def _listing(commands: list[Command]) -> str:
    return table([(each.name, each.summary) for each in commands], "  ")


def _overview(words: Iterable[str]) -> str:
    rows = []
    for word in words:
        area = catalog.area(word)
        below = ", ".join(name.partition(" ")[2] for name in area if name != word)
        summary = area[word].summary if word in area else ""
        rows.append(
            (
                word.ljust(max(map(len, catalog.AREAS))),
                f"{summary} Also: {below}" if summary and below else summary or below,
            )
        )
    return table(rows, "  ")
