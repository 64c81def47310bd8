"""Recording real projects: their tests end as they do unrecorded, and their past is what the steps showed.

STLIVE_PROJECTS names their folders, separated as in PATH. They are copied, and loaded into Pharo.
STLIVE_SEEDS chooses which of their tests are stepped through.
"""

import os
import random
import shutil

import pytest

from pharo_server.wire.messages.breakpoints import StopOn
from pharo_server.wire.messages.past import GoTo
from st_ops.debugging import moves, past
from st_ops.image import Image
from st_ops.running.execution import RunOptions
from st_ops.testing.runner import debug_tests, list_tests
from tests.past.oracle import Witness
from tests.support import Workspace

PROJECTS = [each for each in os.environ.get("STLIVE_PROJECTS", "").split(os.pathsep) if each]
FIRST, LAST = map(int, os.environ.get("STLIVE_SEEDS", "1-10").split("-"))


@pytest.fixture(scope="module", params=PROJECTS, ids=os.path.basename)
def project(request, runtime, tmp_path_factory):
    if runtime != "pharo":
        pytest.skip("public projects need Pharo's library")
    with Workspace(tmp_path_factory.mktemp("project"), runtime) as workspace:
        shutil.copytree(
            request.param, workspace.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".git")
        )
        image = Image(workspace.instance, runtime=runtime)
        yield image
        image.close()


def outcomes(image, options):
    """Nothing stops, so a failure only ends its test."""
    image.prepare()
    image.call(StopOn([]))
    try:
        ran = debug_tests(image, [], options)
    finally:
        image.call(StopOn(["exception", "halt", "assertion"]))
    return {each.test.id: each.outcome for each in ran.session.tests}


@pytest.mark.timeout(3600)
def test_the_suite_gives_the_same_verdicts_when_it_is_recorded(project):
    plain = outcomes(project, RunOptions())
    print(f"{len(plain)} tests, of which {sum(each == 'passed' for each in plain.values())} pass")
    assert plain and outcomes(project, RunOptions(record_mb=64)) == plain


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_the_past_of_a_test_is_what_the_forward_steps_showed(project, seed):
    chance = random.Random(seed)
    test = chance.choice(list_tests(project, [], 0, 100_000).tests)
    session = debug_tests(project, [test.id], RunOptions(record_mb=256), stop_on_entry=True).session.id
    client = project.client
    witness = Witness(
        client,
        session,
        lambda name: not name.endswith(("Collection", "Array", "String", "Dictionary")),
        prints_may_change=True,
    )
    try:
        kinds = ["in"] * 6 + chance.choices(["in", "over", "out"], [10, 4, 0.5], k=50) + ["over"] * 6
        taken, seen = witness.walk(kinds, while_in=test.selector)
        witness.check_back(taken, seen)
        client.call(GoTo(session))
        calls = past.trace(project, session, 0, 1, selector=test.selector).calls
        witness.check_replay(taken, seen, start=calls[0].moment)
        print(f"{test.id}: {len(taken)} steps, {witness.compared} values, {witness.unknown} unknown")
    finally:
        moves.terminate(project, session, whole_run=True)
