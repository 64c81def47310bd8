"""A command's annotated parameters, as click's arguments and options."""

import sys
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import click

from st_cli.answers.envelope import usage_error
from st_cli.inputs.text import text_of
from st_cli.line.catalog import REQUIRED, Parameter

_MAX_DIGITS = 15
_PATH_NAMES = ("FILE", "DIR", "PATH")


def to_click(parameter: Parameter) -> click.Parameter:
    kind = _without_none(parameter.type)
    is_required, is_list = parameter.default is REQUIRED, get_origin(kind) is list
    metavar = None if get_origin(kind) is Literal else metavar_of(parameter)

    def read(context: click.Context, _: click.Parameter, given: Any) -> Any:
        if context.resilient_parsing:  # completion
            return given
        if is_list:
            return list(given) or parameter.default
        if not parameter.positional:
            if len(set(given)) > 1:
                raise click.UsageError(f"{parameter.flag} is given twice, and takes one value.", context)
            given = given[0] if given else None
        if given is None:
            return parameter.default
        return _standard_input() if given == "-" and parameter.option.stdin else given

    if kind is bool:
        flags = [parameter.flag, *filter(None, [parameter.option.short])]
        return click.Option([*flags, parameter.name], is_flag=True, help=parameter.help)
    settings: dict[str, Any] = {"type": _type_for(kind, metavar), "required": is_required, "callback": read}
    if parameter.positional:
        shown = metavar and (metavar if is_required else f"[{metavar}]") + "..." * is_list
        return click.Argument([parameter.name], nargs=-1 if is_list else 1, metavar=shown, **settings)
    # With `multiple`, since click would keep the last of `--slots a --slots b`, and say nothing.
    names = [parameter.flag, parameter.name]
    return click.Option(names, multiple=True, metavar=metavar, help=help_of(parameter), **settings)


def metavar_of(parameter: Parameter) -> str:
    is_number = _without_none(parameter.type) is int and not parameter.positional
    return parameter.option.metavar or ("N" if is_number else parameter.name.rstrip("_").upper())


def help_of(parameter: Parameter) -> str:
    has_default = parameter.default is not REQUIRED and parameter.default
    return parameter.help + (f" (default: {parameter.default})" if has_default else "")


def _without_none(kind: Any) -> Any:
    if get_origin(kind) in (Union, UnionType):
        return next(each for each in get_args(kind) if each is not NoneType)
    return kind


def _type_for(kind: Any, metavar: str | None) -> Any:
    if get_origin(kind) is Literal:
        return click.Choice(get_args(kind))
    if metavar in _PATH_NAMES:
        return click.Path(readable=False)  # It checks nothing, but makes the shell complete paths.
    return _count if kind is int else kind if kind is float else str


def _count(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= _MAX_DIGITS):
        raise click.BadParameter(f"{word!r} is not a whole number from 0 up.")
    return int(word)


def _standard_input() -> str:
    try:
        return text_of(sys.stdin.buffer.read(), "Standard input")
    except OSError as error:
        raise usage_error(f"Standard input cannot be read: {error.strerror}.") from error
