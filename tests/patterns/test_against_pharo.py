"""Pharo's own rewriter is the oracle: for the table of cases, and for the rules of Pharo's deprecations.

Each rule is applied to seeded random code around its own pattern. The rules are the image's. With
STLIVE_PHARO_SRC they are all of that folder's, and are applied to its methods as well.
"""

import json
import os
import random
import re

import pytest

from st_source.patterns.deprecations import deprecation_rule
from st_source.patterns.pattern import Pattern, PatternError
from st_source.patterns.rewriting import spliced
from st_source.patterns.terms import term_of
from st_source.syntax.parser import parse_method, parse_script
from st_source.tonel.reader import read_tonel
from tests.patterns.cases import CASES, METHOD_CASES
from tests.patterns.test_rewriting import rewritten
from tests.source.corpus import PHARO_SRC, corpus_paths

ROUNDS = int(os.environ.get("STLIVE_ROUNDS", "3"))
MOST_METHODS = 50
OPERANDS = [
    "a",
    "self",
    "3",
    "'s'",
    "b c",
    "(d + 1)",
    "(e f: 2)",
    "[ :i | i ]",
    "(g := 1)",
    "(h i; j)",
    "{ 1. k }",
]
CONTEXTS = [
    "%s",
    "^ %s",
    "x := %s",
    "(%s) y",
    "x + (%s)",
    "x y: (%s) z: 1",
    "[ :e | e. %s ]",
    "{ %s. %s }",
    "(%s) m; n",
]

REWRITE = """
| parser names rewriterClass answers |
parser := (Object >> #yourself) ast parserClass.
names := #( RBParseTreeRewriter ASTParseTreeRewriter OCParseTreeRewriter ).
rewriterClass := Smalltalk allClasses detect: [ :each | names includes: each name ].
answers := (STONJSON fromString: '%(cases)s' asFileReference contents) collect: [ :each |
    [ | rewriter |
    rewriter := rewriterClass new %(replace)s: each first with: each second; yourself.
    rewriter executeTree: (parser parseMethod: '%(header)s' , each third).
    rewriter tree formattedCode ] on: Error do: [ nil ] ].
'%(answers)s' asFileReference writeStreamDo: [ :out | out nextPutAll: (STONJSON toString: answers) ].
answers size
"""
DEPRECATED = """
'%s' asFileReference writeStreamDo: [ :out |
  out nextPutAll: (STONJSON toString: (#deprecated:transformWith: senders asArray collect: #sourceCode)) ]. 0
"""


@pytest.fixture
def pharo(shared_workspace):
    if shared_workspace.runtime != "pharo":
        pytest.skip("the embedded runtime has no rewriter")
    return shared_workspace


def without_comments(code):
    """Pharo's formatter, through which its trees come back, spoils those that hold a quote."""
    return spliced(code, [((each.start, each.end), " ") for each in parse_script(code).comments])


def by_pharo(pharo, cases, are_methods=False):
    """The tree that it makes of each; None where it fails."""
    paths = {name: pharo.root / f"{name}.json" for name in ("cases", "answers")}
    paths["cases"].write_text(
        json.dumps([(*each[:2], without_comments(each[2])) for each in cases], ensure_ascii=False)
    )
    paths["answers"].unlink(missing_ok=True)
    kind = {"replace": "replace" + "Method" * are_methods, "header": "" if are_methods else "m "}
    assert pharo.value(REWRITE % (paths | kind)) == str(len(cases))
    trees = [each and parse_method(each) for each in json.loads(paths["answers"].read_text())]
    return [term_of(each.body) if each and not each.errors else None for each in trees]


def tree_of(code):
    return term_of(parse_script(code).body)


def test_the_cases_are_pharos(pharo):
    answers = by_pharo(pharo, [each[:3] for each in CASES])
    assert [case for case, tree in zip(CASES, answers, strict=True) if tree != tree_of(case[3])] == []


def test_the_cases_of_whole_methods_are_pharos(pharo):
    answers = by_pharo(pharo, [each[:3] for each in METHOD_CASES], are_methods=True)
    assert answers == [term_of(parse_method(each[3]).body) for each in METHOD_CASES]


def instance_of(pattern, chance, depth=1):
    """Code that the pattern matches, which may hold further matches."""
    chosen = {}

    def operand(found):
        is_nested = depth and "@" in found[0] and chance.random() < 0.3
        fresh = f"({instance_of(pattern, chance, depth - 1)})" if is_nested else chance.choice(OPERANDS)
        return chosen.setdefault(found[0], fresh if "@" in found[0] else "7" if "#" in found[0] else "v")

    return re.sub(r"`[`@#.]*\w+", operand, pattern)


def cases_for(rule, methods, chance):
    for _ in range(ROUNDS):
        code = re.sub("%s", lambda _: instance_of(rule[0], chance), chance.choice(CONTEXTS))
        yield from [code] * (not parse_script(code).errors)
        yield f"{instance_of(rule[0], chance)}; last"
    words = Pattern(rule[0]).words()
    holding = [each for each in methods if all(word in each for word in words)] if words else []
    yield from chance.sample(holding, min(len(holding), MOST_METHODS))


def test_the_rules_of_pharos_deprecations(pharo):
    bodies = []
    if PHARO_SRC:
        methods = [each for path in corpus_paths() for each in read_tonel(path.read_bytes().decode()).methods]
        sources = [each.source for each in methods if "transformWith:" in each.source]
        bodies = [each.text[each.body_start : each.body_end] for each in methods]
    else:
        pharo.value(DEPRECATED % (pharo.root / "deprecated.json"))
        sources = json.loads((pharo.root / "deprecated.json").read_text())
    rules = sorted(set(filter(None, (deprecation_rule(parse_method(each)) for each in sources))))
    chance, cases, unreadable = random.Random(0), [], []
    for rule in rules:
        try:
            cases += [
                (*rule, code) for code in cases_for(rule, bodies, chance) if not parse_script(code).errors
            ]
        except PatternError:
            unreadable.append((*rule, instance_of(rule[0], chance).lstrip("@")))
    assert len(rules) > 10
    # Pharo takes a pattern that lacks a backquote, as `@receiver` does, but matches nothing with it.
    for (*_, code), tree in zip(unreadable, by_pharo(pharo, unreadable), strict=True):
        assert tree is None or tree == tree_of(code), code

    changed, failures, left, differing = 0, 0, 0, []
    for case, tree in zip(cases, by_pharo(pharo, cases), strict=True):
        try:
            text, done = rewritten(*case)
        except PatternError:  # Pharo notices a faulty replacement only once something matches.
            failures += 1
            differing += [case] * (tree not in (None, tree_of(case[2])))
            continue
        if any("In a cascade" in each.message for each in done.skipped):
            left += 1  # There Pharo drops a part of the replacement, or gives other messages its receiver.
        elif tree is None and done.skipped and text == case[2]:
            failures += 1  # Both refuse it, as one garbled rule of Pharo 12.
        elif tree_of(text) != tree:
            differing.append((*case, text))
        else:
            changed += text != case[2]
    print(f"{len(rules)} rules, {len(cases)} cases: {changed} changed alike, {left} left in a cascade,")
    print(
        f"{failures} with a faulty replacement, {len(unreadable)} unreadable rules, {len(differing)} differ"
    )
    assert differing == [] and changed > len(rules)
