"""The sampler's thread reads the frames of the interpreter's."""

import subprocess
import sys

HARASSED = """
import gc, sys, threading, time
from st_embedded.__main__ import main

def let_the_interpreter_run(phase, _):
    if threading.current_thread() is not threading.main_thread():
        time.sleep(0.002)

set_threshold = gc.set_threshold
gc.set_threshold = lambda *_: set_threshold(1, 1000, 100_000)
gc.callbacks.append(let_the_interpreter_run)
main(["eval", sys.argv[1]])
"""
SAMPLED = """| end |
Processor activeProcess psValueAt: #variable put: #mark.
StackSampler resumeWhere: #variable is: #mark main: nil.
end := Time millisecondClockValue + 1500.
[ Time millisecondClockValue < end ] whileTrue: [
    20 timesRepeat: [ (1 to: 50) collect: [ :each | each printString asSymbol size ] ] ].
StackSampler pause.
StackSampler samples third notEmpty"""


def test_a_collection_in_the_samplers_thread_does_not_crash_python():
    done = subprocess.run([sys.executable, "-c", HARASSED, SAMPLED], capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, "true"), done.stderr


COARSE = """
import itertools, sys, time
from st_embedded.__main__ import main

time.thread_time = itertools.count(0, 1 / 64).__next__
main(["eval", sys.argv[1]])
"""


def test_a_clock_that_ticks_as_on_windows_leaves_no_gaps():
    """There a look that spans a tick of the thread's clock seems to have cost all of it."""
    source = """Processor activeProcess psValueAt: #variable put: #mark.
    StackSampler resumeWhere: #variable is: #mark main: nil.
    [ StackSampler samples third size < 40 ] whileTrue: [ 1 to: 1000 do: [ :each | each printString ] ].
    StackSampler pause.
    (2 to: 40 by: 4) count: [ :each | (StackSampler samples third at: each) > 500000 ]"""
    done = subprocess.run([sys.executable, "-c", COARSE, source], capture_output=True, text=True)
    assert done.returncode == 0 and int(done.stdout) < 5, done.stdout + done.stderr
