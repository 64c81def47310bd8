"""How an answer says what its code ran on."""

from msgspec.structs import replace

from st_cli.answers.text import lines, place
from st_ops.running.basis import Basis, Mismatch

MOST_FOR_A_VERDICT = 20
_MOST_OTHERWISE = 3


def shown_mismatches(basis: Basis, *, is_verdict: bool) -> tuple[list[Mismatch], int]:
    """The first of them, and how many more there are. Beside a mere value, `sync` has the details."""
    if is_verdict:
        shown = basis.mismatches[:MOST_FOR_A_VERDICT]
    else:
        shown = [
            replace(each, message="", path=None, line=None) for each in basis.mismatches[:_MOST_OTHERWISE]
        ]
    return shown, len(basis.mismatches) - len(shown)


def mismatches_text(shown: list[Mismatch], more: int) -> str:
    blocking = [each for each in shown if each.blocking]
    others = [each for each in shown if not each.blocking]
    return lines(
        "The image does not hold the files' code:" if blocking else None,
        *map(_row, blocking),
        f"To run all the same: --accept {blocking[0].kind}, or --accept NAME." if blocking else None,
        "It ran with these differences from the files:" if others else None,
        *map(_row, others),
        f"  ... and {more} more: `stlive drift`" if more else None,
    )


def _row(mismatch: Mismatch) -> str:
    head = f"  {mismatch.kind}  {mismatch.name}  {place(mismatch.path, mismatch.line)}".rstrip()
    return lines(head, mismatch.message and f"    {mismatch.message}")
