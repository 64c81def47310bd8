"""Which commands there are. A command's module is imported only when it is used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from st_cli.answers.envelope import Result

# By the help's headings: a command's first word, and the modules of st_cli.commands that have such commands.
GROUPS = {
    "run and debug": {
        "eval": "running.evaluate",
        "vars": "running.playground",
        "test": "running.sunit running.continuous running.coverage",
        "debug": "running.debug_look running.debug_move running.debug_past",
        "break": "running.breakpoints",
        "obj": "running.objects running.views",
        "profile": "running.profile",
        "run": "running.program",
        "log": "running.service",
        "processes": "running.service",
    },
    "read and change code": {
        "overview": "code.overview",
        "find": "code.find code.find_tests code.patterns",
        "class": "code.show code.define code.renew",
        "method": "code.show code.types code.define",
        "package": "code.find",
        "rewrite": "code.patterns",
        "refactor": "refactor.signatures refactor.expressions refactor.hierarchy refactor.structure "
        "refactor.undo",
    },
    "files": {
        "check": "checking.check",
        "format": "checking.formatting",
        "save": "files.save",
        "drift": "files.drift",
        "changes": "files.changes",
        "watch": "files.watch",
    },
    "the image": {
        "start": "image.lifecycle",
        "stop": "image.lifecycle",
        "status": "image.lifecycle",
        "ping": "image.lifecycle",
        "instances": "image.lifecycle",
        "image": "image.snapshots",
    },
    "Pharo": {
        "init": "pharo.setup",
        "doctor": "pharo.doctor",
        "attach": "pharo.attaching",
        "detach": "pharo.attaching",
        "load": "pharo.baselines",
        "ui": "pharo.windows",
        "open-ui": "pharo.browser",
    },
    "agents and shells": {
        "dap": "agents.dap",
        "mcp": "agents.mcp",
        "agent": "agents.agent",
        "completion": "agents.completion",
    },
}
AREAS = {word: modules for group in GROUPS.values() for word, modules in group.items()}

# The second word that is meant when a first one stands alone.
DEFAULTS = {"processes": "list"}

REQUIRED: Any = object()

Operation = TypeVar("Operation", bound=Callable[..., "Result | None"])


class Option:
    """What an `Annotated` parameter says beyond its help. `stdin` lets `-` stand for standard input."""

    def __init__(
        self,
        *,
        flag: str | None = None,
        short: str | None = None,
        metavar: str | None = None,
        stdin: bool = False,
    ) -> None:
        self.flag = flag
        self.short = short
        self.metavar = metavar
        self.stdin = stdin


class Parameter:
    """One parameter of an operation, annotated as `Annotated[type, "help"]`, perhaps with an Option."""

    def __init__(self, name: str, annotation: Any, default: Any, positional: bool) -> None:
        self.name = name
        self.type: Any = annotation.__origin__
        self.help: str = annotation.__metadata__[0]
        self.option: Option = (*annotation.__metadata__, Option())[1]
        self.default = default
        self.positional = positional

    @property
    def flag(self) -> str:
        return self.option.flag or "--" + self.name.rstrip("_").replace("_", "-")


class Command:
    """An operation, `function(shell, positional..., *, options...)`. Its docstring is its help."""

    def __init__(self, name: str, function: Callable[..., Result | None], examples: tuple[str, ...]) -> None:
        self.name = name
        self.function = function
        self.examples = examples
        self.description = "\n".join(line.strip() for line in (function.__doc__ or "").strip().splitlines())
        self.summary = self.description.partition("\n")[0]

    def parameters(self) -> list[Parameter]:
        function = self.function
        code = function.__code__
        names = code.co_varnames[1 : code.co_argcount + code.co_kwonlyargcount]
        positional = names[: code.co_argcount - 1]
        defaults = dict(zip(reversed(positional), reversed(function.__defaults__ or ()), strict=False))
        defaults |= function.__kwdefaults__ or {}
        return [
            Parameter(name, function.__annotations__[name], defaults.get(name, REQUIRED), name in positional)
            for name in names
        ]


_commands: dict[str, Command] = {}


def command(name: str, *examples: str) -> Callable[[Operation], Operation]:
    """Make a function the command `name`, of one or two words. Each example is what follows `stlive`."""

    def register(function: Operation) -> Operation:
        _commands[name] = Command(name, function, examples)
        return function

    return register


def area(word: str) -> dict[str, Command]:
    """The commands whose first word is `word`, by name."""
    for module in AREAS.get(word, "").split():
        __import__(f"st_cli.commands.{module}")
    return {name: each for name, each in _commands.items() if name.partition(" ")[0] == word}


def named(name: str) -> Command:
    return area(name.partition(" ")[0])[name]


def everything() -> list[Command]:
    return [each for word in AREAS for each in area(word).values()]
