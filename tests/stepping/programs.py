"""Random programs whose outcome depends on no timing, and the classes that they use.

A form is Smalltalk with holes: E for an expression, S for statements, B for a block of statements without
arguments, and N for a number. In E1 and S1 the variable V is one more that is in scope.
"""

import re

METHODS = 4

CLASSES = {
    "Program": ("Object", ["log", "fuel", "halts", "slot", "kept"]),
    "Cell": ("Object", ["content"]),
    "Ghost": ("Object", []),
    "Twin": ("Object", []),
    "Mendable": ("Error", []),
    "Note": ("Notification", []),
    "Who": ("DynamicVariable", []),
    "Local": ("ProcessLocalVariable", []),
}

SUPPORT = {
    "Program": [
        "runHalting: aBoolean  log := OrderedCollection new. fuel := 6. slot := 1. kept := [ :a | a ]."
        " halts := aBoolean. self log: (self try: [ self m0: 2 ]). ^ ' ' join: log",
        "log: anObject  log add: anObject printString. ^ anObject",
        "try: aBlock  ^ aBlock on: Error do: [ :e | self log: e class name -> e messageText. e return: 0 ]",
        "pause  ^ fuel class",
        "again  ^ (fuel := fuel - 1) > 0",
        "canResume: e  ^ e isResumable and: [ (e isKindOf: BlockCannotReturn) not ]",
        "slot  ^ slot",
        "caller  ^ thisContext sender selector",
        "escaped  ^ [ :a | ^ a ]",
        "abstract  ^ self subclassResponsibility",
        "twice: aBlock  aBlock value. ^ aBlock value",
        "printOn: aStream  aStream nextPutAll: 'program'",
    ],
    "Cell": [
        "content  ^ content",
        "content: anObject  content := anObject",
        "swap: anObject  ^ (content := anObject) -> content",
    ],
    "Ghost": [
        "doesNotUnderstand: aMessage  ^ { aMessage selector. aMessage arguments. aMessage lookupClass name }",
    ],
    "Twin": ["== anObject  ^ #overridden", "~~ anObject  ^ #overridden"],
    "Mendable": ["isResumable  ^ true"],
}

_LEAVES = ["N", "N", "N", "slot", "self slot", "nil", "#a", "Who value", "Local value"]

_PLAIN = [
    "E + E",
    "E * N",
    "self log: E",
    "{ E. E }",
    "E -> E",
    "E = E ifTrue: [ S ] ifFalse: [ S ]",
    "E ifNil: [ S ] ifNotNil: [ :V | S1 ]",
    "E isNil or: [ E isNumber ]",
    "slot := E",
    "(OrderedCollection new add: E; add: E; yourself) asArray",
    "(2 raisedTo: 70) + E",
    "1 to: 2 do: [ :V | S1 ]",
    "1 to: 90 do: [ :V | u := V. V = 80 ifTrue: [ S1 ] ]",
    "[ self again ] whileTrue: [ S ]",
]

_BLOCKS = [
    "B value",
    "[ :V | S1 ] value: E",
    "[ :V | S1 ] cull: E cull: 0",
    "[ :V | S1 ] valueWithArguments: { E }",
    "[ :V | S1 ] value",
    "[ 7 ] value",
    "self twice: B",
    "#( 1 2 ) collect: [ :V | S1 ]",
    "#( 1 2 3 ) detect: [ :V | E1 = 2 ] ifNone: B",
    "#( 2 1 ) inject: E into: [ :V :ignoredV | S1 ]",
    "kept := [ :V | self again ifTrue: [ S1 ] ]. kept value: E",
    "kept value: E",
    "B copy value",
    "[ slot + 1 ] printString",
    "[ :V | S1 ] numArgs",
]

_LEAVING = [
    "E = 1 ifFalse: [ ^ E ]",
    "#( 1 2 ) do: [ :V | V = 2 ifTrue: [ ^ E1 ] ]. 0",
    "B ensure: B",
    "B ensure: B",
    "B ifCurtailed: B",
    "[ S. ^ E ] ensure: B",
    "self escaped value: E",
]

_SIGNALS = [
    "Mendable new signal",
    "Mendable signal: 'text'",
    "Note signal",
    "self error: 'plain'",
    "E / 0",
    "E zork",
    "self abstract",
]

_HANDLERS = [
    "S",
    "e return: E",
    "self again ifTrue: [ S. e retry ]",
    "self again ifTrue: [ e retryUsing: B ]",
    "(self canResume: e) ifTrue: [ e resume: E ]",
    "(self canResume: e) ifTrue: [ e resume: E ]",
    "S. e pass",
    "(self canResume: e) ifTrue: [ self log: e outer ]",
    "(self again and: [ self canResume: e ]) ifTrue: [ e resignalAs: Note new ]",
    "^ E",
    "self log: e messageText",
    "self log: e signalerContext selector",
    "self log: e signaler class name",
]

_PRIMITIVES = [
    "#( 1 2 ) at: E",
    "(Array new: 2) at: E put: E",
    "'abc' copy at: 1 put: E",
    "(Array basicNew: -1) size",
    "SmallInteger maxVal + E",
    "3 + 0.5 < E",
    "Object new instVarAt: 1",
    "'abc' < 'abd'",
    "E ifTrue: [ S ] ifFalse: [ S ]",
    "E and: [ E ]",
    "Twin new == E",
    "Twin new ~~ E",
]

# Pharo's interpreter and its machine code disagree about `perform:with:` with a wrong number of arguments,
# and about a send to super that is not understood. So no form has those.
_REFLECTION = [
    "E perform: #+ with: E",
    "self perform: #log: with: E",
    "self perform: #log: withArguments: { E }",
    "self perform: #log: withArguments: { E. E }",
    "self perform: #log: withArguments: 3",
    "self perform: #isNil withArguments: #( ) inSuperclass: Object",
    "self perform: #size withArguments: #( ) inSuperclass: Array",
    "Ghost new perform: #boo: with: E",
    "Ghost new boo: E",
    "super printString",
    "self withArgs: { E } executeMethod: Program >> #log:",
    "3 withArgs: { E } executeMethod: SmallInteger >> #+",
    "self withArgs: #( ) executeMethod: Program >> #slot",
    "thisContext selector",
    "thisContext sender selector",
    "thisContext home sender selector",
    "self caller",
    "[ S. thisContext return: E. 0 ] value",
]

_READ_ONLY = [
    "(Cell new beReadOnlyObject; content: E; yourself) content",
    "Cell new beReadOnlyObject; swap: E",
    "(Array new: 1) beReadOnlyObject; at: 1 put: E",
    "[ Cell new beReadOnlyObject; swap: E ] on: ModificationForbidden do: [ :e |"
    " e object beWritableObject. e retryModification ]",
    "[ self beReadOnlyObject. slot := 5 ] ensure: [ self beWritableObject ]",
]

_VARIABLES = ["Who value: E during: B", "Local value: E. Local value"]

_PROCESSES = [
    "[ :done | [ self try: B. done signal ] fork. done wait. 0 ] value: Semaphore new",
    "[ :done | [ self try: B. done signal ] forkAt: Processor activePriority + 1. done wait. 0 ]"
    " value: Semaphore new",
    "[ :ping :pong | [ ping wait. self try: B. pong signal ] fork."
    " [ self try: B ] ensure: [ ping signal. pong wait ]. S ] value: Semaphore new value: Semaphore new",
    "Mutex new critical: B",
    "Semaphore forMutualExclusion critical: B",
    "Processor yield. Processor activePriority",
    "B valueWithin: 600 seconds onTimeout: [ #late ]",
    "[ Semaphore new wait ] valueWithinMilliseconds: 5 onTimeout: B",
    "[ :me | [ [ me signalException: Mendable new ] fork. Semaphore new wait ] on: Mendable do: [ :e | S ] ]"
    " value: Processor activeProcess",
    # A process ends itself, or another ends it: above an unwind block, and inside one.
    "[ :done | [ [ [ self try: B. Processor activeProcess terminate ] ensure: [ self try: B ] ]"
    " ensure: [ done signal ] ] fork. done wait. 0 ] value: Semaphore new",
    "[ :ready | | victim | victim := [ [ [ self try: B. self pause. ready signal. WAIT ]"
    " ensure: [ self try: B ] ] ifCurtailed: [ self log: #curtailed ] ] fork."
    " ready wait. victim terminate. 0 ] value: Semaphore new",
    "[ :ready :gate | | victim | victim := [ [ [ self try: B ] ensure: [ self pause. ready signal."
    " gate wait. REST ]. WAIT ] ensure: [ self try: B ] ] fork."
    " ready wait. gate signal. victim terminate. 0 ]"
    " value: Semaphore new value: Semaphore new",
]

_HOLE = re.compile(r"\b(E1|S1|E|S|B|N|WAIT|REST)\b")
_FIXED_NAME = re.compile(r"\b(e|done|ping|pong|me|ready|gate|victim|V|ignoredV)\b")


class Generator:
    """Only Pharo has read-only objects, and lets a terminated process finish its unwind block."""

    def __init__(self, random, *, is_pharo):
        self.random = random
        self.is_pharo = is_pharo
        self.names = 0
        self.callable = []
        self.kinds = [
            _PLAIN,
            _PLAIN,
            _BLOCKS,
            _BLOCKS,
            _LEAVING,
            _LEAVING,
            _SIGNALS,
            _PRIMITIVES,
            _REFLECTION,
        ]
        self.kinds += [_VARIABLES, _PROCESSES] + [_READ_ONLY] * is_pharo

    def methods(self):
        """Each calls only later ones."""
        sources = []
        for number in range(METHODS):
            self.callable = [f"self m{later}: E" for later in range(number + 1, METHODS)]
            scope = ["x", "t", "u"]
            # A halt in a process that is being terminated wakes its terminator, and only m0: is in none.
            stop = "self pause" if number else "halts ifTrue: [ self halt ]"
            lines = [self.guarded(stop, scope) for _ in range(self.random.randint(2, 4))]
            lines.insert(self.random.randrange(len(lines)), self.fill("t := self try: B", 1, scope))
            lines += [self.fill(f"self try: [ {form} ]", 1, scope) for form in self.callable[:1]]
            body = ".\r".join([*lines, self.fill("^ E", 1, scope)])
            sources.append(f"m{number}: x\r| t u |\ru := 3.\r{body}")
        return sources

    def guarded(self, stop, scope):
        """A stop brings back a run whose steps have left the method, or that was resumed."""
        statement = f"{stop}.\r" * (self.random.random() < 0.5) + self.statement(3, scope)
        return f"self try: [ {statement} ]" if self.random.random() < 0.85 else statement

    def statement(self, depth, scope):
        chance = self.random.random()
        if chance < 0.07:
            return "self pause"
        return self.fill("u := E" if chance < 0.2 else "self log: E", depth + 1, scope)

    def expression(self, depth, scope):
        choose, chance = self.random.choice, self.random.random()
        if depth <= 0 or chance < 0.15:
            form = choose(_LEAVES + scope * 2)
            return form if form in scope else f"({self.fill(form, 0, scope)})"
        if chance < 0.33:
            caught = choose(["Error", "Mendable", "Note", "ZeroDivide , MessageNotUnderstood"])
            body = choose(["S", f"self log: ({choose(_SIGNALS)}). S", f"[ {choose(_SIGNALS)} ] ensure: B"])
            form = f"[ {body} ] on: {caught} do: [ :e | {choose(_HANDLERS)} ]"
        else:
            form = choose(self.callable if chance < 0.38 and self.callable else choose(self.kinds))
        text = self.fill(form, depth, scope)
        return f"([ {text} ] value)" if _has_statements(form) else f"({text})"

    def fill(self, form, depth, scope):
        self.names += 1
        number = self.names
        inner = [*scope, f"v{number}"]

        def hole(match):
            kind = match[1]
            visible = inner if kind.endswith("1") else scope
            if kind == "N":
                return str(self.random.randint(0, 3))
            if kind == "WAIT":
                return "Semaphore new wait"
            if kind == "REST":
                return self.fill("self try: B", depth, scope) if self.is_pharo else "3 + 4"
            if kind.startswith("E"):
                return self.expression(depth - 1, visible)
            count = self.random.randint(1, 2)
            text = ".\r".join(self.statement(depth - 1, visible) for _ in range(count))
            return f"[ {text} ]" if kind == "B" else text

        return _HOLE.sub(hole, _FIXED_NAME.sub(lambda match: f"{match[1].lower()}{number}", form))


def _has_statements(form):
    """Whether it has a full stop outside all brackets."""
    while (flat := re.sub(r"\[[^][]*\]|\{[^{}]*\}", "", form)) != form:
        form = flat
    return ". " in form
