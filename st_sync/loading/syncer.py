"""Brings an image up to the files."""

import threading
import time
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import msgspec
from msgspec.structs import replace

from pharo_server.errors import StliveError
from pharo_server.project import Project
from pharo_server.wire.client import Client
from pharo_server.wire.messages.sync import Applied, CacheReport, FailedInitializer, Undeclared
from st_sync.loading import git
from st_sync.loading.alias_order import aliases_out_of_order
from st_sync.loading.cache import cached_report, fingerprint_of
from st_sync.loading.dependencies import follow_baseline
from st_sync.loading.package_order import needs_out_of_order
from st_sync.loading.plan import Plan
from st_sync.loading.renames import likely_renames
from st_sync.model import stamps
from st_sync.model.baseline import Baseline, read_baseline
from st_sync.model.ci_spec import read_ci_spec
from st_sync.model.misplaced import find_misplaced_files
from st_sync.model.report import MisplacedFile, Problem, SyncReport
from st_sync.model.sources import Sources
from st_sync.model.survey import Survey
from st_sync.model.texts import Key

QUIET_SECONDS = 0.15
"""How long the files must stay as they are before anything is removed."""
QUIET = "a quiet moment"
_MAX_QUIET_WAITS = 10
_MAX_ATTEMPTS = 50


class Syncer:
    """Keeps nothing that matters: any number of syncers, in any processes, may serve one image."""

    def __init__(self, project: Project, client: Client) -> None:
        self.project = project
        self.client = client
        self.lock = threading.RLock()
        self.sources = Sources(project.source_folder())
        self._baseline_problems: list[Problem] | None = None
        self._baseline: Baseline | None = None
        self._order_problems: list[Problem] | None = None
        self._misplaced_files: list[MisplacedFile] = []
        self._settled: tuple[dict[str, int], SyncReport] | None = None

    def sync(self, confirmed: Collection[str] = ()) -> SyncReport:
        """Check every file. If there are removals, wait for a quiet moment, but not for git.

        For the keys in `confirmed` the file wins, whatever the image holds.
        """
        with self.lock:
            found, self._settled = self.scan(), None
            if not confirmed and (cached := cached_report(self.client, self._fingerprint(found))):
                self._misplaced_files, self._settled = cached.misplaced_files, (found, replace(cached))
                return cached
            delay = self.delay(is_quiet=False)
            report = self._pass(SyncReport(), found, complete=True, delay=delay, confirmed=confirmed)
            for _ in range(_MAX_QUIET_WAITS):
                if not report.waiting or self._is_long_wait():
                    break
                time.sleep(QUIET_SECONDS)
                before, found = found, self.scan()
                report = self._pass(report, found, complete=True, delay=self.delay(is_quiet=found == before))
            return report

    def sync_if_files_changed(self) -> SyncReport:
        """Like `sync`, but asks the image nothing if the last sync had no work, and no source file changed.

        The report may then miss what else has happened since, such as an edit in the image.
        """
        with self.lock:
            if self._settled is not None and self._settled[0] == self.scan():
                return replace(self._settled[1])
            return self.sync()

    def sync_files(self, paths: Collection[str]) -> SyncReport:
        """Take additions and edits from these files alone, at a speed that no project's size affects."""
        with self.lock:
            self.sources.listed.difference_update(paths)
            found = {path: self.sources.stamp(path) for path in paths}
            return self._pass(SyncReport(), found, complete=False, delay=QUIET)

    def survey(self) -> Survey:
        """Every difference, changing nothing. It finds edits in the image that were not announced, too."""
        with self.lock:
            found = self.scan()
            return Survey(self.client, self.sources, found, complete=True, scan=True)

    def scan(self) -> dict[str, int]:
        folder = self.project.source_folder()
        if folder != self.sources.folder:
            self.sources = Sources(folder)
        baseline = self._baseline = read_baseline(Path(folder), read_ci_spec(self.project.folder))
        self.sources.has_baseline = baseline is not None
        self.sources.package_order = baseline.loading_order() if baseline else []
        found = stamps.scan(folder)
        self.sources.listed = set(found)
        return found

    def delay(self, *, is_quiet: bool) -> str | None:
        """What removals have to wait for."""
        operation = git.operation_in(self.sources.folder)
        return f"git's {operation}" if operation else None if is_quiet else QUIET

    def _fingerprint(self, found: Mapping[str, int | None]) -> str:
        return fingerprint_of(self.project.folder, self.sources.folder, found)

    def _is_long_wait(self) -> bool:
        """A rebase or merge may have stopped for the user, while a lock is gone in a moment."""
        return git.operation_in(self.sources.folder) not in (None, git.LOCK)

    def _pass(
        self,
        earlier: SyncReport,
        found: Mapping[str, int | None],
        *,
        complete: bool,
        delay: str | None,
        confirmed: Collection[str] = (),
    ) -> SyncReport:
        report = SyncReport(
            earlier.compiled, earlier.removed, renamed=earlier.renamed, initialized=earlier.initialized
        )
        fingerprint = self._fingerprint(found) if complete else ""
        if complete:
            self._misplaced_files = find_misplaced_files(self.sources.folder)
        if complete or self._baseline_problems is None:
            self._baseline_problems = follow_baseline(self.client, self.project, self.sources)
        for _ in range(_MAX_ATTEMPTS):
            plan = Plan(Survey(self.client, self.sources, found, complete), delay, confirmed, report.renamed)
            applied = self.client.call(plan.request(self.project))
            if applied is None:
                continue
            self._note(applied, plan, report)
            if (plan.renames and not delay) or (complete and _has_consequences(applied, confirmed)):
                # A confirmed step may have failed only for want of one that came after it.
                failed = {each.key for each in applied.results if each.outcome == "failed"}
                confirmed = confirmed if plan.renames else failed.intersection(confirmed)
                continue
            remaining = SyncReport([], [], plan.problems, list(plan.drift.values()), plan.waiting)
            remaining.misplaced_files = self._misplaced_files
            if complete or self._order_problems is None:
                self._order_problems = [
                    *needs_out_of_order(self.client, self._baseline, self.sources),
                    *aliases_out_of_order(self.client, self.sources),
                ]
            remaining.problems[:0] = self._baseline_problems + self._order_problems
            remaining.problems += self._undeclared(applied.undeclared, plan.survey)
            remaining.problems += _initializer_problems(applied.failed_initializers, plan.survey)
            if complete:
                self._cache(remaining, plan.survey, applied, found, fingerprint)
            return SyncReport(
                report.compiled,
                report.removed,
                remaining.problems,
                remaining.drift,
                plan.waiting,
                renamed=report.renamed,
                initialized=report.initialized,
                misplaced_files=self._misplaced_files,
            )
        raise StliveError("busy", "The image's code keeps changing while the files are loaded. Try again.")

    def _note(self, applied: Applied, plan: Plan, report: SyncReport) -> None:
        for result in applied.results:
            if result.outcome == "initialized":
                report.initialized.append(Key.parse(result.key).name)
                continue
            item = plan.survey.items[result.key]
            if result.outcome == "compiled":
                report.compiled.append(result.key)
            elif result.outcome == "removed":
                report.removed.append(result.key)
                if result.key in plan.renames:
                    report.renamed[result.key] = plan.renames[result.key]
            elif result.outcome == "held":
                plan.hold(item, result.reasons, likely_renames(plan.survey, item))
            elif result.outcome == "failed":
                plan.fail(item, result.message, result.position)

    def _undeclared(self, methods: list[Undeclared], survey: Survey) -> list[Problem]:
        problems = []
        for method in methods:
            place = survey.source(method.path).definitions.get(method.key)
            if place is None or place.method is None:
                continue
            for name, position in method.uses:
                offset = place.method.file_offset(position)
                if not place.method.text.startswith(name, offset):
                    continue  # the file has moved on
                code, message = "undeclared", f"{name} is not declared."
                if survey.comparison.runtime == "embedded" and name[0].isupper():
                    code, message = "unavailable", f"Neither the project nor the embedded runtime has {name}."
                problems.append(place.source.problem(offset, message, code, method.key))
                problems[-1].severity = "warning"
        return problems

    def _cache(
        self,
        remaining: SyncReport,
        survey: Survey,
        applied: Applied,
        found: Mapping[str, int | None],
        fingerprint: str,
    ) -> None:
        """Let the next check of these very files be answered at once."""
        if remaining.waiting or any(
            e.is_racy or e.stamp != found.get(path) for path, e in survey.files.items()
        ):
            return
        text = msgspec.json.encode(remaining).decode() if remaining != SyncReport() else ""
        self.client.call(CacheReport(applied.revision, survey.comparison.last_change, fingerprint, text))


def _initializer_problems(failed: list[FailedInitializer], survey: Survey) -> Iterator[Problem]:
    for each in failed:
        if (place := survey.source(each.path).definitions.get(each.key)) is not None:
            message = (
                f"{Key.parse(each.key).name} initialize stopped: {each.message.rstrip('.')}. "
                f"It is kept as {each.session}, and `stlive debug rerun {each.session}` tries it again."
            )
            yield place.source.problem(place.offset, message, "initialize", each.key)


def _has_consequences(applied: Applied, confirmed: Collection[str]) -> bool:
    """A class that comes or goes changes the state of other definitions, and so does a choice of sides."""
    done = [each.key for each in applied.results if each.outcome in ("compiled", "removed")]
    return any(key in confirmed or Key.parse(key).kind == "class" for key in done)
