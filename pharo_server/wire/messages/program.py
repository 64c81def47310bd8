"""Running an image as a command-line program."""

from pharo_server.wire.messages.runs import Operation


class Program(Operation, tag="program"):
    """Writes `mark` to standard output and standard error, and then makes the first its Transcript."""

    source: str
    script: str | None
    args: list[str]
    mark: str
