"""From a command line to a command and its arguments. Only that one command's parser is built."""

import argparse
import os
import sys
from types import NoneType, UnionType
from typing import Any, Literal, NoReturn, Union, get_args, get_origin

from st_cli import catalog
from st_cli.answers import usage_error
from st_cli.catalog import REQUIRED, Command, Parameter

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


class CommandLine:
    """The options that every command takes, wherever they stand, and the words that are left."""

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

    def _setting(self, name: str) -> str | None:
        return self._given.get(f"--{name}") or os.environ.get(f"STLIVE_{name.upper()}")

    def command(self) -> Command | None:
        commands = catalog.area(self.words[0]) if self.words else {}
        return commands.get(" ".join(self.words[:2])) or commands.get(" ".join(self.words[:1]))

    def arguments_for(self, command: Command) -> dict[str, Any]:
        for name, value in self._given.items():
            if not value:
                raise usage_error(f"{name} needs a value: {name} {SETTINGS[name][0]}.")
        words = self.words[len(command.name.split()) :]
        parameters = command.parameters()
        parser = parser_for(command, parameters)
        # Only the intermixed way finds an optional word after an option, and it knows no `--`.
        intermixed = "--" not in words and any(p.positional and p.default is not REQUIRED for p in parameters)
        try:
            values = vars(parser.parse_intermixed_args(words) if intermixed else parser.parse_args(words))
        except _Misuse as error:
            from st_cli.help import misused

            raise misused(command, words, str(error)) from None
        for each in parameters:
            if each.option.stdin and values[each.name] == "-":
                values[each.name] = _standard_input()
        return values


class _Misuse(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _Misuse(message)


class _Once(argparse.Action):
    """argparse would keep the last of `--slots a --slots b`, and say nothing."""

    def __call__(
        self, parser: object, namespace: object, values: object, option_string: str | None = None
    ) -> None:
        if getattr(namespace, self.dest) not in (self.default, values):
            raise _Misuse(f"{option_string} is given twice, and takes one value")
        setattr(namespace, self.dest, values)


def _formatter(prog: str) -> argparse.HelpFormatter:
    """With a width of its own, the formatter does not import shutil to ask the terminal."""
    return argparse.RawDescriptionHelpFormatter(prog, max_help_position=28, width=100)


def parser_for(command: Command, parameters: list[Parameter]) -> argparse.ArgumentParser:
    parser = _Parser(
        f"stlive {command.name}",
        description=command.description,
        formatter_class=_formatter,
        add_help=False,
        allow_abbrev=False,
    )
    for each in parameters:
        name = each.name if each.positional else flag_of(each)
        parser.add_argument(name, **_settings(each))
    return parser


def flag_of(parameter: Parameter) -> str:
    return parameter.option.flag or "--" + parameter.name.rstrip("_").replace("_", "-")


def _settings(parameter: Parameter) -> dict[str, Any]:
    kind, default = parameter.type, parameter.default
    if get_origin(kind) in (Union, UnionType):
        kind = next(each for each in get_args(kind) if each is not NoneType)
    settings: dict[str, Any] = {"help": parameter.help.replace("%", "%%")}
    if not parameter.positional:
        settings |= {"dest": parameter.name, "required": default is REQUIRED}
    if kind is bool:
        return settings | {"action": "store_true"}
    if default is not REQUIRED:
        settings["default"] = default
        if default:
            settings["help"] += " (default: %(default)s)"
    if get_origin(kind) is list:
        many = {"nargs": "+" if default is REQUIRED else "*"}
        settings |= many if parameter.positional else {"action": "append"}
    elif parameter.positional and default is not REQUIRED:
        settings["nargs"] = "?"
    elif not parameter.positional and kind is str:
        settings["action"] = _Once
    if get_origin(kind) is Literal:
        return settings | {"choices": get_args(kind)}
    if kind is int:
        settings["type"] = _count
    elif kind is float:
        settings["type"] = float
    fallback = "N" if kind is int and not parameter.positional else parameter.name.rstrip("_").upper()
    return settings | {"metavar": parameter.option.metavar or fallback}


def _count(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 16):
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number from 0 up")
    return int(word)


def _standard_input() -> str:
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except OSError as error:
        raise usage_error(f"Standard input cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise usage_error(f"Standard input is not UTF-8 (byte {error.start}). Convert it first.") from error
