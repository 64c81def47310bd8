"""The instruction set: a register machine, because each instruction costs a trip round a Python loop.

An instruction is a tuple that starts with its operation. Its operands name registers of the frame, which is
one list: the receiver, the arguments, temporaries and intermediate values, then (counted from the end) the
constants and the four registers below.
"""

from typing import Any, Final

Instruction = tuple[Any, ...]

CLOSURE: Final = -1
"""The closure that a block context runs."""
IGNORED: Final = -2
"""Takes the results that nothing reads."""
PROBED: Final = -3
"""The pc whose probe has fired, until the instruction there has run."""
IDLE: Final = -4
"""The destination of a context that is not waiting for any result."""

SEND: Final = 0  # destination, getter of receiver and arguments, method cache, selector

RETURN: Final = 1  # source
LOAD_SLOT: Final = 2  # destination, index
MOVE: Final = 3  # destination, source
BRANCH: Final = 4  # source, pc if true, pc if false
BRANCH_NIL: Final = 5  # source, pc if nil, pc otherwise
STORE_SLOT: Final = 6  # source, index
LOAD_OUTER: Final = 7  # destination, register, how many further closures out
JUMP: Final = 8  # pc
LOAD_BINDING: Final = 9  # destination, binding
MAKE_CLOSURE: Final = 10  # destination, code
COUNT: Final = 11  # counter, limit, pc of the body, pc after the loop; falls through for other numbers

# These try a short cut, and otherwise run the SEND that they carry: destination, left, right, send, ...
EQUAL: Final = 12  # ..., pc if true, pc if false
COMPARE: Final = 13  # ..., pc if true, pc if false, function
ARITHMETIC: Final = 14  # ..., function
AT: Final = 15
SIZE: Final = 16
NOT: Final = 17
AT_PUT: Final = 18  # ..., value

IDENTICAL: Final = 19  # destination, left, right, whether to negate, pc if true, pc if false
STORE_OUTER: Final = 20  # source, register, how many further closures out
STORE_BINDING: Final = 21  # source, binding
MAKE_ARRAY: Final = 22  # destination, sources
RETURN_FROM_HOME: Final = 23  # source
THIS_CONTEXT: Final = 24  # destination
SUPER_SEND: Final = 25  # destination, getter of receiver and arguments, class of the method, selector
PROBE: Final = 26  # the instruction that it stands in for, the probe before it, the probe after it
# One with neither probe is there for `sightings`.
LOAD_NAMED_SLOT: Final = 27  # destination, NamedSlot
STORE_NAMED_SLOT: Final = 28  # source, NamedSlot

NOTHING: Final = (MOVE, IGNORED, 0)

SENDS: Final = frozenset({SEND, SUPER_SEND, EQUAL, COMPARE, ARITHMETIC, AT, SIZE, NOT, AT_PUT})
RETURNS: Final = frozenset({RETURN, RETURN_FROM_HOME})
PRODUCERS: Final = SENDS | {
    LOAD_SLOT,
    LOAD_NAMED_SLOT,
    MOVE,
    LOAD_OUTER,
    LOAD_BINDING,
    MAKE_CLOSURE,
    IDENTICAL,
    MAKE_ARRAY,
    THIS_CONTEXT,
}
"""Those whose first operand is a destination."""

# What a send does with the method that it found.
ACTIVATE: Final = 0
PRIMITIVE: Final = 1
ANSWER_SLOT: Final = 2
RUN_BLOCK: Final = 3
ANSWER_SELF: Final = 4
ANSWER_CONSTANT: Final = 5
CONTROL: Final = 6

QUICK: Final = (ANSWER_SLOT, ANSWER_SELF, ANSWER_CONSTANT)
