"""The catalog as a tree of click's groups and commands.

Only the branch that a command line takes is built.
"""

import os
import re
from itertools import takewhile
from typing import Any

import click

from st_cli.answers.envelope import OK, USAGE, Exit
from st_cli.line import catalog
from st_cli.line.catalog import Command
from st_cli.line.common_options import SETTINGS, SWITCHES
from st_cli.line.parameters import to_click

COMPLETION_VARIABLE = "_STLIVE_COMPLETE"
_OPTION = re.compile(r"--?[A-Za-z][\w-]*(?==|$)")


def parse(words: list[str]) -> tuple[Command, dict[str, Any]]:
    """Raises Exit once it has printed the help, the version or a shell's completions."""
    line = _with_default(_with_help_last(words))
    # Making its help option has click load the locale's translations, which slows down every call.
    needs_help = "--help" in line or COMPLETION_VARIABLE in os.environ
    try:
        parsed = root().main(
            line,
            "stlive",
            COMPLETION_VARIABLE,
            standalone_mode=False,
            max_content_width=100,
            help_option_names=["--help"] if needs_help else [],
        )
    except click.UsageError as error:
        from st_cli.line.advice import misused

        raise misused(find_command(words), words, error.format_message()) from None
    except click.Abort:
        raise KeyboardInterrupt from None
    if not isinstance(parsed, tuple):
        raise Exit(OK if words else USAGE)
    return parsed


def find_command(words: list[str]) -> Command | None:
    words = _with_default(words)
    commands = catalog.area(words[0]) if words else {}
    return commands.get(" ".join(words[:2])) or commands.get(" ".join(words[:1]))


def root() -> click.Group:
    version = click.Option(["--version"], is_flag=True, expose_value=False, callback=_show_version)
    return _Group("", [version])


class _Group(click.Group):
    """The root, whose `word` is empty, or the commands that begin with one word."""

    def __init__(self, word: str, params: list[click.Parameter]) -> None:
        super().__init__(word or "stlive", params=params + _common_options(), no_args_is_help=False)
        self._word = word

    def list_commands(self, ctx: click.Context) -> list[str]:
        return (
            [each.partition(" ")[2] for each in catalog.area(self._word)]
            if self._word
            else list(catalog.AREAS)
        )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        commands = catalog.area(self._word or cmd_name)
        if found := commands.get(f"{self._word} {cmd_name}".strip()):
            return _Leaf(found)
        return _Group(cmd_name, []) if commands and not self._word else None

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from st_cli.line.help import write_area, write_overview

        write_area(self._word, formatter) if self._word else write_overview(formatter)


class _Leaf(click.Command):
    """What only looks like an option, such as `-3 + 4`, is an argument."""

    ignore_unknown_options = True

    def __init__(self, command: Command) -> None:
        super().__init__(
            command.name.rpartition(" ")[2],
            params=[*map(to_click, command.parameters()), *_common_options()],
            callback=lambda **arguments: (command, arguments),
            help=command.description,
            short_help=command.summary,
        )
        self._command = command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        known = {"--help", *(flag for each in self.params for flag in each.opts if flag[0] == "-")}
        with_values = {e.opts[0] for e in self.params if isinstance(e, click.Option) and not e.is_flag}
        words = [] if ctx.resilient_parsing else list(takewhile("--".__ne__, args))
        for before, word in zip(["", *words], words, strict=False):
            if (option := _OPTION.match(word)) is None:
                continue
            if option[0] not in known:
                from st_cli.line.advice import guess

                raise click.UsageError(f"There is no option {option[0]}.{guess(option[0], known)}")
            if before in with_values:
                raise click.UsageError(f"{before} needs a value.")
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from st_cli.line.help import write_arguments

        write_arguments(self._command, formatter)
        super().format_options(ctx, formatter)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from st_cli.line.help import write_examples

        write_examples(self._command.examples, formatter)


def _with_help_last(words: list[str]) -> list[str]:
    """`help X`, `-h X` and `X -h` all mean `X --help`, as does an empty line."""
    options = list(takewhile("--".__ne__, words))
    if words and words[0] != "help" and "-h" not in options and "--help" not in options:
        return words
    names = [each for each in options if each not in ("help", "-h", "--help")]
    found = find_command(names) if names[1:] else None
    return [*(found.name.split() if found else names[:1]), "--help"]


def _with_default(words: list[str]) -> list[str]:
    first, second = [*words, "", ""][:2]
    if first in catalog.DEFAULTS and second != "--help" and second[:1] in ("", "-"):
        return [first, catalog.DEFAULTS[first], *words[1:]]
    return words


def _common_options() -> list[click.Parameter]:
    """`CommonOptions` takes them out of a real command line, so click needs them only to complete one."""
    if COMPLETION_VARIABLE not in os.environ:
        return []
    return [
        *(click.Option([name], is_flag=True, help=text) for name, text in SWITCHES.items()),
        *(click.Option([name], type=click.Path(), help=text) for name, (_, text) in SETTINGS.items()),
    ]


def _show_version(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given and not context.resilient_parsing:
        from importlib.metadata import version

        click.echo(f"stlive {version('stlive')}")
        context.exit()
