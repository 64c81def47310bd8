import pytest

from tests.refactoring.marked import cart, methods_after, refused, tabbed


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            'a [\n    items\n        ‸add: 1; "one"\n        "two"\n        add: 2\n]',
            'a [\n    items add: 1. "one"\n    "two"\n    items add: 2\n]',
        ),
        ("a [\n    ^ super ‸b; c: 1\n]", "a [\n    super b.\n    ^ super c: 1\n]"),
        (
            "a [\n    ^ OrderedCollection new ‸add: 1; yourself\n]",
            "a [\n    | collection |\n    collection := OrderedCollection new.\n"
            "    collection add: 1.\n    ^ collection\n]",
        ),
        (
            "a [\n    | c |\n    c := Cart new ‸b; c; yourself.\n    ^ c\n]",
            "a [\n    | c |\n    c := Cart new.\n    c b.\n    c c.\n    ^ c\n]",
        ),
        (
            "a [\n    | c |\n    (c := Cart new) ‸b; c.\n    ^ c\n]",
            "a [\n    | c |\n    c := Cart new.\n    c b.\n    c c.\n    ^ c\n]",
        ),
        (
            "a [\n    items ‸add: (items := nil); size\n]",
            "a [\n    | items2 |\n    items2 := items.\n    items2 add: (items := nil).\n    items2 size\n]",
        ),
    ],
)
def test_split(before, after):
    assert methods_after(before, "Split") == tabbed(after)


def test_join_takes_the_neighbours_with_their_comments():
    before = 'a [\n    count := 0.\n    items add: 1. "one"\n    "two"\n    items ‸b; c.\n    ^ items size\n]'
    after = 'a [\n    count := 0.\n    ^ items\n        add: 1; "one"\n'
    after += '        "two"\n        b;\n        c;\n        size\n]'
    assert methods_after(before, "Join") == tabbed(after)


def test_the_order_of_effects_is_kept():
    refused(cart("a: s [ ^ s next -> (s ‸next; next) ]"), "Split", "in front of `s next`")
    refused(
        cart("a [ items ‸add: self reset. items add: 2 ]\nreset [ items := nil ]"),
        "Join",
        "may change `items`",
    )
