"""Rules, code, and the code that they make of it. Pharo's rewriter gives the same trees."""

SIZE = ("`@a size = 0", "`@a isEmpty")
RENAME = ("``@r old: ``@a", "``@r new: ``@a")
NEGATED = ("``@c not ifTrue: ``@a ifFalse: ``@b", "``@c ifTrue: ``@b ifFalse: ``@a")
GUARD = ("| `@t | `@.before. `v := `@e. ^ `v", "| `@t | `@.before. ^ `@e")

CASES = [
    # Parentheses come and go
    (*SIZE, "^ (a , b) size = 0", "^ (a , b) isEmpty"),
    (*SIZE, "x & (a size = 0)", "x & a isEmpty"),
    (*SIZE, "(a size = 0) ifTrue: [ 1 ]", "(a isEmpty) ifTrue: [ 1 ]"),
    ("`@a first", "`@a at: 1", "x first + y first z", "(x at: 1) + (y at: 1) z"),
    ("`@a + `@b", "`@b + `@a", "1 * 2 + 3", "3 + (1 * 2)"),
    ("`@a minus: `@b", "`@a - `@b", "x minus: -1", "x - -1"),
    ("`@a set: `@b", "`@a := `@b", "(x set: 1) y", "(x := 1) y"),
    # Inside a match, the search goes on only where it is asked to
    (*SIZE, "(a size = 0) size = 0", "(a size = 0) isEmpty"),
    ("``@a size = 0", "``@a isEmpty", "(a size = 0) size = 0", "(a isEmpty) isEmpty"),
    (*RENAME, "x old: [ y old: { z old: 1 } ]", "x new: [ y new: { z new: 1 } ]"),
    # What each kind of variable stands for
    ("`v foo", "`v bar", "x foo. self foo. 1 foo. x y foo", "x bar. self bar. 1 foo. x y foo"),
    ("`#l foo", "`#l bar", "x foo. nil foo. #(1) foo. 'a' foo", "x foo. nil bar. #(1) bar. 'a' bar"),
    ("`@a = `@a", "true", "x y = x y. x y = x z. 1 = 1.0. #a = 'a'", "true. x y = x z. 1 = 1.0. #a = 'a'"),
    ("16", "17", "16r10 + 16.0 + #(16 (16)) size", "17 + 16.0 + #(17 (17)) size"),
    ("old", "new", "| old | old := [ :a | old ]", "| old | new := [ :a | new ]"),
    ("'`@a'", "$`", "x , '`@a'", "x , $`"),
    ("super `unary", "self `unary", "super a. super b: 1", "self a. super b: 1"),
    ("super `key: `@a", "self `key: `@a", "super + 1. super b: 1. super c", "self + 1. self b: 1. super c"),
    ("x `@keys: `@all", "y `@keys: `@all", "x a. x + 1. x a: 1 b: 2", "y a. y + 1. y a: 1 b: 2"),
    ("{ `@.a. 0. `@.b }", "{ `@.b. `@.a }", "{ 1. 2. 0. 3 }", "{ 3. 1. 2 }"),
    ("[ :`e | `e `do ]", "#send", "x a: [ :i | i b ]; a: [ :i | j b ]", "x a: #send; a: [ :i | j b ]"),
    ("[ `@.s ] value", "[ `@.s ] ensure: [ ]", "[ a. b ] value", "[ a. b ] ensure: [ ]"),
    ("[ :`@all | `@.s ] a", "[ :`@all :z | `@.s ]", "[ :x :y | x ] a", "[ :x :y :z | x ]"),
    ("^ `@a foo", "^ `@a", "x foo. [ ^ (x + 1) foo ]", "x foo. [ ^ x + 1 ]"),
    # Conditions
    ("`{ :n | n isLiteralNode } foo", "0", "x foo. 1 foo. #(1) foo. [ ] foo", "x foo. 0. 0. [ ] foo"),
    ("`#l `{ :n | n value isSymbol } a", "`#l", "#s a. 's' a. $s a. 1 a", "#s. 's' a. $s a. 1 a"),
    ("`v `{ :n | n name first isUppercase } a", "`v b", "X a. x a", "X b. x a"),
    ("`@r a: `@x `{ `@x = `@r }", "`@r", "x y a: x y. x a: y", "x y. x a: y"),
    (
        "`@r `{ :n | n isMessage and: [ (#(b c:) includes: n selector) & n receiver isVariable ] } a",
        "`@r",
        "self b a. (self c: 1) a. self d a. 1 b a. self a",
        "self b. self c: 1. self d a. 1 b a. self a",
    ),
    (
        "x a: `@b `{ :n | n isBlock and: [ n statements size > 1 or: ["
        " n statements allSatisfy: [ :e | e isReturn ] ] ] }",
        "x b: `@b",
        "x a: [ 1. 2 ]. x a: [ ^ 1 ]. x a: [ 1 ]. x a: 1",
        "x b: [ 1. 2 ]. x b: [ ^ 1 ]. x a: [ 1 ]. x a: 1",
    ),
    # Statements
    (*GUARD, "| t | a. t := b c. ^ t", "| t | a. ^ b c"),
    (*GUARD, "a. t := 1. ^ u", "a. t := 1. ^ u"),
    ("`@.a. self halt. `@.b", "`@.a. `@.b", "x. self halt. y. self halt", "x. y. self halt"),
    ("`.one. `.one", "`.one", "[ a b. a b ]. [ a. b ]", "[ a b ]. [ a. b ]"),
    ("| `@a t `@b | `@.s", "| `@a `@b | `@.s", "| s t u | 1. [ | t | 2 ]", "| s u | 1. [ | t | 2 ]"),
    ("x foo", "x bar. x baz", "[ x foo ]. x foo", "[ x bar. x baz ]. x foo"),
    # Cascades
    (*RENAME, "x a; old: (y old: 1); b", "x a; new: (y new: 1); b"),
    (*RENAME, "(x old: 1) a; b", "(x new: 1) a; b"),
    ("`@r a: `@x", "`@r b: `@x; c", "x a: 1; d. (y a: 2) e", "x b: 1; c; d. (y b: 2; c) e"),
    ("`@r a: 1", "`@r b", "x + y a: 1; c", "(x + y) b; c"),
    ("`@r a", "0", "x a; b", "x a; b"),
    ("`@r `@;first; flush; `@;last", "`@r `@;first; `@;last", "x a; b: 1; flush; c", "x a; b: 1; c"),
    # Layout and comments stay
    (
        *NEGATED,
        'x not "why"\n\tifTrue: [ "one" 1 ]\n\tifFalse: [\n\t\t2 ]',
        'x "why"\n\tifTrue: [\n\t\t2 ]\n\tifFalse: [ "one" 1 ]',
    ),
    (*SIZE, 'a size "why" = 0', 'a "why" isEmpty'),
    ("`@a yourself", "`@a", 'a "why" yourself', 'a "why"'),
    (*GUARD, '| t |\n"1" a.\n\n"2"\nt := b.\n"3"\n^ t', '| t |\n"1" a.\n\n"2"\n^ b "3"'),
    ("`@.a. self halt. `@.b", "`@.a. `@.b", 'x.\n"1"\nself halt.\n"2"\ny', 'x.\n"2"\n"1"\ny'),
    (
        "`@r a: `@x b: `@y",
        "`@r a: `@x b: `@y c: 0",
        "x\r\n\ta: 1\r\n\tb: 2",
        "x\r\n\ta: 1\r\n\tb: 2\r\n\tc: 0",
    ),
]

FORWARDS = ("`@m: `@all ^ super `@m: `@all", "`@m: `@all ^ other `@m: `@all")
SETTER = ("`set: `value `slot := `value", "`set: `value `slot := `value. self changed")
MARKED = ("`m <tag: `#name> | `@t | `@.s", "`m <tag: `#name> | `@t | self log: `#name. `@.s")

METHOD_CASES = [
    (*FORWARDS, "a: x b: y ^ super a: x b: y", "a: x b: y ^ other a: x b: y"),
    (*FORWARDS, 'size "why" ^ super size', 'size "why" ^ other size'),
    (*FORWARDS, "a: x b: y ^ super a: y b: x", "a: x b: y ^ super a: y b: x"),
    (*FORWARDS, "a ^ super b", "a ^ super b"),
    (*SETTER, "n: a\n\tn := a", "n: a\n\tn := a.\n\tself changed"),
    (*SETTER, "n: a [ n := a ]", "n: a [ n := a ]"),
    (*SETTER, "n: a m: b n := a", "n: a m: b n := a"),
    (*MARKED, "a <other> <tag: #x> ^ 1", "a <other> <tag: #x> self log: #x. ^ 1"),
    (*MARKED, "a <other> ^ 1", "a <other> ^ 1"),
    ("size ^ 0", "size ^ 1", "count ^ 0", "count ^ 0"),
]
