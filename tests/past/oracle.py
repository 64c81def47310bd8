"""The forward debugger as the oracle of the record: what it showed at each stop, the past must show too."""

import re
import time
from unittest.mock import ANY

from pharo_server.wire.messages.debugger import Frames, Scopes, Step
from pharo_server.wire.messages.objects import Parts
from pharo_server.wire.messages.past import GoTo

DEEPEST = 6
STEP_IN_SECONDS = 0.5
"""After so long a live step in stops looking inside the library, and may pass stops that the past has."""
GONE = "'<no longer available>'"
_NOT_SENT = ("attemptToAssign:withIndex:", "mustBeBoolean")
"""The machine calls these where the source has no send, and the record knows that place only roughly."""
_UNKNOWN = re.compile(r"an? (\w+), whose past is unknown")


class Witness:
    """`may_be_unknown` says of a class's name whether the record is excused from knowing its instances."""

    def __init__(self, client, session, may_be_unknown, prints_may_change=False):
        self.prints_may_change = prints_may_change
        self.client = client
        self.session = session
        self.may_be_unknown = may_be_unknown
        self.compared = self.unknown = 0
        self.hurried = set()

    def step(self, kind):
        return self.client.call(Step(self.session, kind, timeout_ms=60_000)).session

    def look(self):
        """The application's stack, and the variables of its top two frames."""
        frames = self.client.call(Frames(self.session, 0, 60, just_my_code=True)).frames
        unsent = {each.index + 1 for each in frames if each.code.selector in _NOT_SENT}
        frames = [each for each in frames if each.origin == "application"][:DEEPEST]
        places = [
            (each.label, ANY, ANY)
            if each.index in unsent
            else (each.label, each.start, each.code.source[each.start - 1 : each.stop])
            for each in frames
        ]
        values = {}
        for depth, frame in enumerate(frames[:2]):
            scopes = self.client.call(Scopes(frame.ref))
            for ref in (scopes.locals, scopes.receiver):
                for part in self.client.call(Parts(ref, print_limit=2000)).named:
                    values[depth, part.name] = part.value
        return places, values

    def settled_look(self):
        """A printOn: may fill a cache. That is then part of this stop, in the past too."""
        if self.prints_may_change:
            self.look()
        return self.look()

    def is_leaving(self, selector):
        """Whether the next step may return from the outermost call of that method, and so end the run."""
        frames = self.client.call(Frames(self.session, 0, 1000, just_my_code=True)).frames
        own = [each for each in frames if each.code.selector == selector]
        return not own or (own[-1] is frames[0] and not own[-1].code.source[own[-1].stop :].strip(" .\t\r)]"))

    def walk(self, kinds, while_in=None):
        """Take those steps, as long as each ends as a step.

        Answers the steps, and one more look than those.
        """
        taken, seen = [], [self.settled_look()]
        for kind in kinds:
            if while_in is not None and self.is_leaving(while_in):
                break
            if while_in is not None and kind == "out" and seen[-1][0][0][0].endswith(while_in):
                continue
            start = time.monotonic()
            session = self.step(kind)
            if kind == "in" and time.monotonic() - start > STEP_IN_SECONDS:
                self.hurried.add(len(taken) + 1)
            assert session.state == "suspended", "the program has to end in a halt, or its record is gone"
            if session.stop.reason != "step":
                break
            taken.append(kind)
            seen.append(self.settled_look())
        return taken, seen

    def check(self, expected, story):
        places, values = self.look()
        assert places == expected[0], f"{story}:\n{places[:3]}\nis not\n{expected[0][:3]}"
        for key, was in expected[1].items():
            if was.print == GONE:
                continue
            now = values.get(key)
            assert now is not None or values[key[0], "self"].class_name.endswith(("unknown", " class")), (
                key,
                story,
            )
            self.compared += 1
            unknown = _UNKNOWN.findall(now.print if now else "")
            if now is None or unknown:
                self.unknown += 1
                assert all(map(self.may_be_unknown, unknown)), (key, now, was, story)
            else:
                assert _shown(now) == _shown(was), f"{story}: {key} is\n{now}\nnot\n{was}"

    def shows(self, expected):
        try:
            self.check(expected, "")
        except AssertionError:
            return False
        return True

    def check_replay(self, taken, seen, start=None):
        """From the moment `start`, or that of the record, the same steps come to the same stops."""
        stop = self.client.call(GoTo(self.session, start, previous_breakpoint=start is None)).session.stop
        assert stop.reason in ("entry", "goto") or not taken
        self.check(seen[0], "at the start")
        for count, kind in enumerate(taken, 1):
            stop = self.step(kind).stop
            while count in self.hurried and stop.moment is not None and not self.shows(seen[count]):
                stop = self.step(kind).stop
            self.check(seen[count], f"step {count}, {kind} from {seen[count - 1][0][:1]}")

    def check_back(self, taken, seen):
        """From the last stop, a step back undoes each step over. Answers how many there were."""
        count = len(taken)
        while count and taken[count - 1] == "over":
            count -= 1
            assert self.step("back").stop.moment is not None
            self.check(seen[count], f"back to {count} from {seen[count + 1][0][:1]}")
        return len(taken) - count


def _shown(value):
    return value.class_name, value.print, value.size
