"""The parts of `--help` that click does not write by itself."""

from collections.abc import Iterable

import click

from st_cli.line import catalog
from st_cli.line.catalog import Command
from st_cli.line.common_options import SETTINGS, SWITCHES
from st_cli.line.parameters import help_of, metavar_of

_PURPOSE = (
    "Work in a live Pharo image that follows this project's Tonel files. Each answer is one JSON object."
)
_EXIT_CODES = "Exit codes: 0 ok, 1 failed, 2 usage, 3 image unreachable, 4 protocol error, 5 timeout"
_EXAMPLES = ("eval '3 + 4'", "test run --text", "debug frames --help")


def write_overview(formatter: click.HelpFormatter) -> None:
    formatter.write_usage("stlive", "COMMAND [ARGUMENTS] [OPTIONS]")
    formatter.write_paragraph()
    formatter.write_text(_PURPOSE)
    width = max(map(len, catalog.AREAS))
    for heading, words in catalog.GROUPS.items():
        with formatter.section(heading[0].upper() + heading[1:]):
            formatter.write_dl([(word.ljust(width), _summary_of(word)) for word in words])
    with formatter.section("Options of every command"):
        settings = [(f"{name} {value}", text) for name, (value, text) in SETTINGS.items()]
        formatter.write_dl([*SWITCHES.items(), *settings])
    formatter.write_paragraph()
    formatter.write_text(_EXIT_CODES)
    write_examples(_EXAMPLES, formatter)


def write_area(word: str, formatter: click.HelpFormatter) -> None:
    formatter.write_usage(f"stlive {word}", "COMMAND ...")
    with formatter.section("Commands"):
        formatter.write_dl([(each.name, each.summary) for each in catalog.area(word).values()])


def write_arguments(command: Command, formatter: click.HelpFormatter) -> None:
    if rows := [(metavar_of(each), help_of(each)) for each in command.parameters() if each.positional]:
        with formatter.section("Arguments"):
            formatter.write_dl(rows)


def write_examples(examples: Iterable[str], formatter: click.HelpFormatter) -> None:
    with formatter.section("Examples"):
        for each in examples:
            formatter.write(f"  {example_line(each)}\n")  # not wrapped, so that it can be pasted


def example_line(example: str) -> str:
    return example if "stlive " in example else f"stlive {example}"


def _summary_of(word: str) -> str:
    area = catalog.area(word)
    return area[word].summary if word in area else ", ".join(name.partition(" ")[2] for name in area)
