"""The result of a run that was set going without `wait`, from the events that tell of its end."""

from msgspec import Struct

from pharo_server.wire.messages.runs import Outcome, RunEnded, Session
from st_ops.image import Image
from st_ops.running.basis import Basis, basis_of
from st_ops.running.execution import Ran, result_of
from st_ops.testing.report import Verdict


class FollowedRun(Struct):
    """`basis` is the one that it was set going on. Only a run of tests gets a `verdict`."""

    basis: Basis
    accept: tuple[str, ...] = ()
    verdict: Verdict | None = None

    def again(self, basis: Basis) -> "FollowedRun":
        """For a rerun. It runs the same tests, so those that were left out still are."""
        left_out = [each for each in self.basis.mismatches if each.kind in ("missing", "not_loaded")]
        return FollowedRun(basis.plus(left_out, self.accept), self.accept)

    def note_end(self, image: Image, session: Session) -> Ran:
        """`session` is one of the run's, and has ended.

        Files are saved and loaded while tests are debugged, so their verdict also counts what is amiss now.
        """
        basis = self.basis
        if session.tests is not None:
            self.verdict = "interrupted"  # It stands if the image fails to answer what follows.
            basis = basis.plus(basis_of(image, image.prepare_running(), self.accept).mismatches, self.accept)
        ran = result_of(image, Outcome("evaluate", session), basis, self.accept)
        if ran.tests is not None:
            self.verdict = ran.tests.verdict
        return ran

    def has_succeeded(self, ended: RunEnded) -> bool:
        return not ended.failed and self.verdict in (None, "passed")
