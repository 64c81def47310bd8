"""What the project's baseline says about its packages, for a refactoring that moves code between them."""

from collections.abc import Callable
from functools import cache

from pharo_server.project import Project
from st_analysis.refactoring.project import LoadPlan
from st_sync.model.baseline import baseline_of


def load_plan_of(project: Project) -> Callable[[], LoadPlan | None]:
    """The baseline is read when the plan is first asked for."""

    @cache
    def read() -> LoadPlan | None:
        baseline = baseline_of(project)
        if baseline is None or (loaded := baseline.packages()) is None:
            return None
        order = baseline.loading_order()
        needs = {each: set(baseline.packages_of([each])) for each in order}
        return LoadPlan([] if baseline.is_atomic else order, needs, set(loaded))

    return read
