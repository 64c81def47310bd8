"""`--help`, and what is said about a command that does not exist."""

import difflib
from collections.abc import Iterable

from pharo_server.errors import StliveError
from st_cli import catalog
from st_cli.answers import usage_error
from st_cli.arguments import SETTINGS, SWITCHES, parser_for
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
    area = catalog.area(words[0])
    if area:
        choices = ", ".join(name.partition(" ")[2] for name in area)
        return usage_error(f"`stlive {words[0]}` takes one of: {choices}. See `stlive {words[0]} --help`.")
    close = difflib.get_close_matches(words[0], catalog.AREAS, 1)
    guess = f" Did you mean `{close[0]}`?" if close else ""
    return usage_error(f"There is no command {words[0]!r}.{guess} See `stlive --help`.")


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
