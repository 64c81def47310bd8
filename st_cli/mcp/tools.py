"""The commands as a few MCP tools. `action` picks a command; the other arguments are its parameters."""

from typing import Any

import msgspec

from st_cli.answers.envelope import usage_error
from st_cli.line import catalog
from st_cli.line.catalog import REQUIRED, Command, Parameter

INSTRUCTIONS = """\
A live Pharo Smalltalk image that follows this project's Tonel files. Code that fails stays suspended as a \
session (dbg-...), and objects have references (obj-...) that last between calls. To fix a failure: look at \
it with debug, change the method with define or in its file, then debug's rerun; resume keeps the old code. \
define changes the image only, and sync's save writes to the files. Lists are paged: pass next_offset as \
offset."""


class Tool:
    def __init__(self, name: str, purpose: str, actions: dict[str, str], *, read_only: bool = False) -> None:
        self.name = name
        self.purpose = purpose
        self.commands = {action: catalog.named(command) for action, command in actions.items()}
        self.read_only = read_only

    def description(self) -> str:
        actions = [f"- {name}({_signature(each)}): {each.summary}" for name, each in self.commands.items()]
        return "\n".join([self.purpose, "Actions:", *actions])

    def schema(self) -> dict[str, Any]:
        first = next(iter(self.commands))
        properties: dict[str, Any] = {
            "action": {"type": "string", "enum": list(self.commands), "default": first}
        }
        for each in (
            parameter for command in self.commands.values() for parameter in _parameters(command).values()
        ):
            known = properties.setdefault(_key(each), _type_of(each) | {"description": ""})
            text = each.help.partition("; - reads")[0] + (
                " (milliseconds)" if each.option.metavar == "MS" else ""
            )
            if text not in known["description"]:
                known["description"] += f" | {text}" if known["description"] else text
        return {"type": "object", "properties": properties, "additionalProperties": False}

    def call_for(self, given: dict[str, Any]) -> tuple[Command, dict[str, Any]]:
        """Without an `action`, the first is meant. A null counts as not given."""
        given = {key: value for key, value in given.items() if value is not None}
        action = given.pop("action", next(iter(self.commands)))
        if not isinstance(action, str) or action not in self.commands:
            raise usage_error(f"{self.name} has no action {action!r}. It has: {', '.join(self.commands)}.")
        command = self.commands[action]
        parameters = _parameters(command)
        missing = [key for key, each in parameters.items() if each.default is REQUIRED and key not in given]
        unknown = [key for key in given if key not in parameters]
        if missing or unknown:
            fault = f"needs {missing[0]}" if missing else f"does not take {unknown[0]}"
            raise usage_error(f"{action} {fault}. Call it as {action}({_signature(command)}).")
        return command, {
            parameters[key].name: _checked(parameters[key], value) for key, value in given.items()
        }


def tools() -> list[Tool]:
    find = {name: f"find {name}" for name in ("implementors", "senders", "references", "tests")}
    search = {
        f"find_{name}": f"find {name}"
        for name in ("class", "selector", "package", "text", "pragma", "pattern")
    }
    obj = {
        name: f"obj {name}"
        for name in (
            "show",
            "items",
            "var",
            "text",
            "views",
            "view",
            "compare",
            "referrers",
            "graph",
            "release",
        )
    }
    debug = {name.removeprefix("debug "): name for name in catalog.area("debug")}
    breakpoints = {name.replace(" ", "_"): name for name in catalog.area("break")}
    return [
        Tool(
            "browse",
            "Read the code in the image, the library's included. Start with overview.",
            {
                "overview": "overview",
                "class": "class show",
                "method": "method show",
                "types": "method types",
                **find,
                **search,
            },
            read_only=True,
        ),
        Tool(
            "define",
            "Change code in the image. It is live at once and survives a restart; no file changes.",
            {
                "method": "method compile",
                "class": "class create",
                "remove_method": "method remove",
                "remove_class": "class remove",
                "renew_class": "class renew",
            },
        ),
        Tool(
            "refactor",
            "Change the files so that the code does the same, or be told why not. The image follows.",
            {name.removeprefix("refactor ").replace("-", "_"): name for name in catalog.area("refactor")}
            | {"rewrite": "rewrite"},
        ),
        Tool(
            "check",
            "Find what is wrong in the files, and format them.",
            {"check": "check", "format": "format"},
        ),
        Tool(
            "evaluate",
            "Run Smalltalk code. Assigning an undeclared name makes a variable that lasts.",
            {"eval": "eval", "variables": "vars list", "clear_variables": "vars clear"},
        ),
        Tool("inspect", "Look into an object by its reference.", obj),
        Tool(
            "debug",
            "Look at and move a suspended session. Only rerun tests a fix."
            " For a wrong value, rerun with record, then ask why.",
            {"inspect": "debug inspect", **debug, **breakpoints},
        ),
        Tool(
            "test",
            "Run SUnit tests.",
            {name: f"test {name}" for name in ("run", "list", "debug", "coverage")},
        ),
        Tool(
            "profile",
            "Find what is slow. Give source, or test, or seconds with or without a process. Shares are "
            "fractions of the running time; lines has the project's lines, charged with their library time.",
            {"profile": "profile"},
        ),
        Tool(
            "service",
            "Watch an application that runs by itself, such as a web server.",
            {"log": "log", "processes": "processes list", "pause": "processes pause", "end": "processes end"},
        ),
        Tool(
            "ui",
            "Look at and drive Morphic and Spec windows. Open one with evaluate, and its option ui.",
            {name: f"ui {name}" for name in ("tree", "windows", "screenshot", "press", "type", "select")},
        ),
        Tool(
            "sync",
            "Keep image and files in step. Edited files are loaded before every call by themselves.",
            {
                "drift": "drift",
                "save": "save",
                "changes": "changes list",
                "show_change": "changes show",
                "save_image": "image save",
            },
        ),
    ]


def _key(parameter: Parameter) -> str:
    return parameter.name.rstrip("_")


def _parameters(command: Command) -> dict[str, Parameter]:
    """Streaming and other formats make no sense where a call has one answer, in JSON."""
    return {
        _key(each): each for each in command.parameters() if each.name not in ("stream", "follow", "sarif")
    }


def _signature(command: Command) -> str:
    return ", ".join(key + "?" * (each.default is not REQUIRED) for key, each in _parameters(command).items())


def _type_of(parameter: Parameter) -> dict[str, Any]:
    schema = msgspec.json.schema(parameter.type)
    plain: dict[str, Any] = next(each for each in schema.get("anyOf", [schema]) if each.get("type") != "null")
    return {"type": "string"} | plain


def _checked(parameter: Parameter, value: Any) -> Any:
    try:
        checked = msgspec.convert(value, parameter.type, strict=False)
    except msgspec.ValidationError as error:
        raise usage_error(f"{_key(parameter)} is wrong: {error}.") from error
    if isinstance(checked, int) and checked < 0:
        raise usage_error(f"{_key(parameter)} cannot be negative.")
    return checked
