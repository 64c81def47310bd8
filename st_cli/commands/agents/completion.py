"""`completion`."""

from typing import Annotated, Literal

from click.shell_completion import get_completion_class

from st_cli.line.catalog import command
from st_cli.line.parsing import COMPLETION_VARIABLE, root
from st_cli.shell import Shell


@command("completion", "completion bash", "completion fish")
def completion(shell: Shell, name: Annotated[Literal["bash", "zsh", "fish"], "your shell"]) -> None:
    """Print the script with which a shell completes these commands and their options.

    In ~/.bashrc or ~/.zshrc: eval "$(stlive completion bash)", or zsh. For fish, save it as
    ~/.config/fish/completions/stlive.fish.
    """
    completer = get_completion_class(name)
    assert completer is not None
    print(completer(root(), {}, "stlive", COMPLETION_VARIABLE).source())
