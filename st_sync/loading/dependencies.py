"""Following a project's baseline: its first load with Metacello, and the packages that it leaves out."""

from pathlib import Path

from pharo_server.project import Project
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.pharo import BaselineLoad, Baselines, BaselineState, LastLoad
from pharo_server.wire.messages.runs import Outcome, Run
from pharo_server.wire.messages.sync import NotLoaded
from st_sync.loading.baseline_changes import marks_of, own_packages
from st_sync.model.baseline import Baseline, read_baseline
from st_sync.model.ci_spec import read_ci_spec
from st_sync.model.local_dependencies import path_in, read_local_dependencies
from st_sync.model.package_files import missing_package_files
from st_sync.model.report import Problem
from st_sync.model.sources import Sources


def follow_baseline(client: Client, project: Project, sources: Sources) -> list[Problem]:
    """Make the image ready for a sync of all files, and answer what stands in the way of a full load."""
    spec = read_ci_spec(project.folder)
    baseline = read_baseline(Path(sources.folder), spec)
    state = client.call(BaselineState())
    own = own_packages(sources.folder)
    problems = [spec.problem] if spec and spec.problem else []
    if state.can_load and state.last_load is None and not _has_own_code(own, state):
        problems += _first_load(client, project, sources.folder, baseline, state)
        state = client.call(BaselineState())
    if state.marks is None:
        client.call(BaselineState(marks=marks_of(project)))
    wanted = baseline.packages() if baseline else None
    left_out = []
    if baseline and wanted is not None:
        loaded = {*wanted, *state.packages, baseline.path.parent.name}
        left_out = [each for each in own if each not in loaded]
    if not set(wanted or own) <= set(state.for_baseline):
        client.call(BaselineState(for_baseline=sorted({*(wanted or own), *state.for_baseline})))
    if left_out != state.not_loaded:
        client.call(NotLoaded(left_out))
    problems += missing_package_files(sources, (each for each in own if each not in left_out))
    if baseline is not None:
        problems += _absent_names(baseline, own) or _problems(baseline, state)
    return problems


def _has_own_code(own: list[str], state: Baselines) -> bool:
    return any(not each.startswith("BaselineOf") for each in set(own) & set(state.packages))


def _first_load(
    client: Client, project: Project, sources: str, baseline: Baseline | None, state: Baselines
) -> list[Problem]:
    """Local copies go first, so that Metacello keeps them in place of those that the baseline names."""
    problems = []
    local = [
        each for each in read_local_dependencies(project) if f"BaselineOf{each.name}" not in state.packages
    ]
    for each in local:
        if failure := failure_of(client.call(load_request(each.name, each.repository, each.groups, sources))):
            message = (
                f"{each.name} did not load from {each.repository} ({failure}). Load it from where it is now, "
                f"or run `stlive load {each.name} --forget`."
            )
            problems.append(Problem(str(path_in(project)), 1, 1, message, "error", "baseline"))
    if baseline is not None:
        outcome = client.call(own_load(baseline, sources, []))
        note_own_load(client, baseline, outcome)
        if baseline.needed_dependencies() and failure_of(outcome) is None:
            client.call(SaveImage())  # They may have come over the network.
    return problems


def load_request(name: str, repository: str, groups: list[str], sources: str) -> Run:
    """Quiet, because a load that stood suspended would hold back every announcement in the image."""
    return Run(BaselineLoad(name, repository, groups, own_packages(sources)), quiet=True)


def own_load(baseline: Baseline, sources: str, groups: list[str]) -> Run:
    return load_request(baseline.name, f"tonel://{sources}", groups or baseline.start_groups(), sources)


def failure_of(outcome: Outcome) -> str | None:
    if outcome.session.value is not None:
        return None
    stop = outcome.session.stop
    if stop is None or stop.type is None:
        return "it was interrupted"
    message = " ".join((stop.message or "").split())[:400]
    return message if message.startswith(stop.type) else f"{stop.type}: {message}"


def note_own_load(client: Client, baseline: Baseline, outcome: Outcome) -> Baselines:
    return client.call(BaselineState(LastLoad(declarations(baseline), failure_of(outcome))))


def declarations(baseline: Baseline) -> list[str]:
    return sorted(baseline.dependencies[each] for each in baseline.needed_dependencies())


def _absent_names(baseline: Baseline, own: list[str]) -> list[Problem]:
    """Metacello refuses a baseline for each of these, though the image may still hold all that it needs."""
    faults = [f"{each} is none of its packages, groups or projects" for each in baseline.unknown_names()]
    if not baseline.looks_elsewhere:
        folders = {each.removesuffix(".package") for each in own}
        faults += [f"its package {e} has no folder" for e in baseline.packages() or () if e not in folders]
    return [
        Problem(str(baseline.path), 1, 1, f"Metacello cannot load {baseline.name}: {each}.", code="baseline")
        for each in faults[:1]
    ]


def _problems(baseline: Baseline, state: Baselines) -> list[Problem]:
    last, needed = state.last_load, baseline.needed_dependencies()
    if state.refusal and needed and last is None:
        code, message = "baseline", f"This project depends on {', '.join(needed)}. {state.refusal}"
    elif not state.can_load and not state.refusal and needed:
        code = "needs_pharo"
        message = (
            f"This project depends on {', '.join(needed)}, which only a Pharo with Metacello can load. "
            "Run `stlive init`, then `stlive stop` and `stlive start`."
        )
    elif last is not None and last.failure is not None:
        code = "baseline"
        message = (
            f"Metacello could not load {baseline.name} ({last.failure}), so only the project's own files "
            "are loaded. Mend the cause, then run `stlive load`."
        )
    elif last is not None and not set(declarations(baseline)) <= set(last.dependencies):
        code, message = "baseline", "The baseline's dependencies have changed. Run `stlive load`."
    else:
        return []
    return [Problem(str(baseline.path), 1, 1, message, "error", code)]
