"""A short soak, with limits lowered so that it reaches them. benchmarks/soak.py is the long one."""

from pharo_server.wire.messages.debugger import Frames
from pharo_server.wire.messages.objects import Parts
from st_sync.loading.syncer import Syncer
from tests.faults.rig import refusal
from tests.faults.rounds import work_a_round

LOWERED = {
    "StliveHandles": ["generationSize ^ 20"],
    "StliveRuns": ["suspendedLimit ^ 3", "endedLimit ^ 3"],
    "StliveJournal": ["recordLimit ^ 5"],
}
CENSUS = (
    "Smalltalk garbageCollect; garbageCollect. "
    "{ Note. StliveSession. StliveRun. StliveStop. Process } "
    "inject: 0 into: [ :n :each | n + each allInstances size ]"
)


def test_rounds_of_work_leave_nothing_behind_and_what_is_evicted_says_so(rig):
    syncer = Syncer(rig.project, rig.client)
    syncer.sync()
    for name, sources in LOWERED.items():
        for source in sources:
            rig.compile(source, name)
    ref, session = work_a_round(rig, syncer, 0)
    counts = []
    for numbers in (range(1, 15), range(15, 45)):
        for number in numbers:
            work_a_round(rig, syncer, number)
        counts.append(int(rig.value(CENSUS)))
    # One object a round would be 30; a generation of references more or less is 20 at most.
    assert counts[1] - counts[0] < 30, counts
    for request in (Parts(ref), Frames(session)):
        error = refusal(lambda request=request: rig.client.call(request))
        assert (error.code, "evicted" in error.message) == ("stale_ref", True)
