"""After a random change, no test that is left out may end otherwise in a run of all.

STLIVE_SEEDS=1-100 chooses the seeds. STLIVE_AFFECTED_PROJECT names a project to copy and change, beside the
zoo; with `-s`, the share of its tests that ran is printed for each kind of change.
"""

import os
import random
import shutil
import statistics
from collections import defaultdict

from pharo_server.errors import StliveError
from pharo_server.wire.messages.testing import RunAffectedTests, RunTests
from st_ops.code.class_state import renew_all, suspects_in
from tests.affected.mutations import Mutator
from tests.affected.rig import Rig, outcomes

FIRST, _, LAST = os.environ.get("STLIVE_SEEDS", "1-3").partition("-")
PROJECT = os.environ.get("STLIVE_AFFECTED_PROJECT")


def outcomes_of(rig, request):
    """A run is refused if a class cannot say whether it is abstract. That is an outcome too."""
    try:
        return {each.test.id: each.outcome for each in rig.image.call(request).results}
    except StliveError as error:
        assert "fails to list its tests" in error.message
        return {"the run": "refused"}


def run_affected(rig):
    """Also the names of the state that may be stale."""
    rig.image.prepare()
    distrusted = sorted({each.name for each in suspects_in(rig.image)})
    return outcomes_of(rig, RunAffectedTests([], keep=0, distrusted=distrusted)), distrusted


def test_no_test_whose_outcome_changes_is_left_out(workspace):
    if PROJECT:
        shutil.copytree(PROJECT, workspace.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*"))
    rig = Rig(workspace).add_zoo()
    mutator = Mutator(rig, beside_the_zoo=bool(PROJECT))
    shares, missed, changes = defaultdict(list), [], 0
    with rig.image:
        known, _ = run_affected(rig)
        assert known == outcomes_of(rig, RunTests([], keep=0))
        # Renewing state runs initializers in another order than a load does, so `known` can depart from this.
        known_fresh = dict(known)
        for seed in range(int(FIRST), int(LAST or FIRST) + 1):
            mutation = mutator.draw(random.Random(seed))
            with rig.edited(mutation.texts):
                ran, distrusted = run_affected(rig)
                whole = outcomes_of(rig, RunTests([], keep=0))
                otherwise = [each for each in ran if ran[each] != whole.get(each, ran[each])]
                fresh = outcomes(rig.run(fresh=True)) if distrusted and "the run" not in whole else {}
            changed = {each for each, now in whole.items() if now != known.get(each)}
            changed |= {each for each, now in fresh.items() if now != known_fresh.get(each)}
            missed += [(seed, mutation.what, each) for each in sorted(changed - ran.keys())]
            changes += len(changed)
            shares[mutation.kind].append(len(ran) / len(whole))
            counts = {"ran": len(ran), "changed": len(changed), "missed": len(changed - ran.keys())}
            print(seed, *mutation[:2], counts, "stale:", distrusted, "ended otherwise:", otherwise)
            rig.image.prepare()
            if distrusted:
                renew_all(rig.image)
            known |= outcomes_of(rig, RunAffectedTests([], keep=0))
    for kind, each in sorted(shares.items()):
        print(f"{kind}: {len(each)} ran {statistics.mean(each):.1%}, median {statistics.median(each):.1%}")
    assert changes and not missed
