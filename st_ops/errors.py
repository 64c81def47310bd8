"""The refusals to which a front adds something: a question, or a mark in the text."""

from pharo_server.errors import StliveError


class ConfirmationRequired(StliveError):
    """The operation would destroy something, and has done nothing. `message` says what would be lost.

    A front asks its user, and then calls the operation again with `confirmed`.
    """

    def __init__(self, message: str) -> None:
        super().__init__("confirmation_required", message)


class CompileError(StliveError):
    """Code that was given to an operation does not compile. `offset` counts in `source`, from 0."""

    def __init__(self, message: str, source: str, offset: int) -> None:
        super().__init__("compile_error", message)
        self.source = source
        self.offset = offset


def placed(error: StliveError, source: str, start: int = 0) -> StliveError:
    """The image's refusal, with its place if it is about `source`, which the image read from `start` on."""
    position = error.details.get("position")
    if not isinstance(position, int):
        return error
    from st_source.positions import file_offset

    return CompileError(error.message, source, file_offset(source, [(start, len(source))], position))
