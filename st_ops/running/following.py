"""The result of a run that was set going without `wait`, from the events that tell of its end."""

from msgspec import Struct

from pharo_server.wire.messages.runs import Outcome, RunEnded, Session
from st_ops.image import Image
from st_ops.running.basis import Basis, basis_of
from st_ops.running.execution import Ran, result_of


class FollowedRun(Struct):
    """`basis` is the one that it was set going on. `runs_tests` is set by whoever knows that it does."""

    basis: Basis
    accept: tuple[str, ...] = ()
    runs_tests: bool = False
    result: Ran | None = None

    def again(self, basis: Basis) -> "FollowedRun":
        """For a rerun. It runs the same tests, so those that were left out still are."""
        left_out = [each for each in self.basis.mismatches if each.kind in ("missing", "not_loaded")]
        return FollowedRun(basis.plus(left_out, self.accept), self.accept, self.runs_tests)

    def note_end(self, image: Image, session: Session) -> Ran:
        """`session` is one of the run's, and has ended.

        Files are saved and loaded while tests are debugged, so their verdict also counts what is amiss now.
        """
        outcome, is_root = Outcome("evaluate", session), session.id == session.run
        if not is_root:
            return result_of(image, outcome, self.basis)
        self.runs_tests = self.runs_tests or session.tests is not None
        basis = self.basis
        if self.runs_tests:
            basis = basis.plus(basis_of(image, image.prepare_running(), self.accept).mismatches, self.accept)
        self.result = result_of(image, outcome, basis, self.accept)
        if self.runs_tests and self.result.tests is None:
            from st_ops.testing.report import report_of_debugged

            self.result.tests = report_of_debugged(image, [], basis, self.accept)
            self.result.tests.interrupted = True
        return self.result

    def has_succeeded(self, ended: RunEnded) -> bool:
        if not self.runs_tests:
            return not ended.failed
        report = self.result.tests if self.result else None
        return report is not None and report.verdict == "passed"
