"""What the client says about itself, and about what to debug."""

from typing import Literal

from msgspec import field

from st_dap.protocol import Dap


class ClientTraits(Dap):
    client_id: str = field(name="clientID", default="")
    lines_start_at1: bool = True
    columns_start_at1: bool = True
    path_format: str = "path"
    supports_invalidated_event: bool = False


class Target(Dap, kw_only=True):
    cwd: str = "."
    instance: str = "default"
    runtime: str | None = None
    just_my_code: bool = True
    restart_frame_on_save: bool = False
    stacks_event: Literal["invalidated", "stopped"] | None = None
    """How the client is told that a save has changed its stacks. By default, as its traits allow."""
    token: str = ""


class Launch(Target):
    expression: str | None = None
    program: str | None = None
    test: str | list[str] | None = None
    args: list[str] = []
    in_class: str | None = None
    frame_id: int | None = None
    stop_on_entry: bool = False
    no_debug: bool = False
    keep_alive: bool = False
    accept: list[str] = []
    record: bool | None = None
    """By default, tests are recorded and nothing else is."""
    record_megabytes: int | None = None

    @property
    def is_recorded(self) -> bool:
        return not self.no_debug and (self.test is not None if self.record is None else self.record)

    @property
    def test_targets(self) -> list[str]:
        """Empty for all of the project's tests."""
        return [self.test] if isinstance(self.test, str) else self.test or []


class Attach(Target):
    session: str | None = None
