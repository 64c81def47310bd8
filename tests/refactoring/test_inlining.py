import pytest

from tests.refactoring.marked import cart, klass, methods_after, refactored, refused, tabbed

BUMP = "\nbump [ ^ count := count + 1 ]"


@pytest.mark.parametrize(
    ("caller", "callee", "after"),
    [
        ("a [ ^ self ‸b negated ]", "b [ ^ count + 1 ]", "a [ ^ (count + 1) negated ]"),
        ("a [ ^ 1 + (self ‸b: 2 + 3) ]", "b: n [ ^ n negated ]", "a [ ^ 1 + (2 + 3) negated ]"),
        ("a [ ^ self ‸b c ]", "b [ count := 0 ]", "a [ count := 0. ^ self c ]"),
        ("a [ self ‸b. ^ 1 ]", "b [ ^ self ]", "a [ ^ 1 ]"),
        ("a: s [ self ‸b: s next. ^ 1 ]", "b: n [ ]", "a: s [ s next. ^ 1 ]"),
        (
            "a: s [\n    ^ self ‸b: s next\n]",
            "b: n [ ^ n * n ]",
            "a: s [\n    | n |\n    n := s next.\n    ^ n * n\n]",
        ),
        (
            "a: s [\n    ^ self ‸b: s next c: s next\n]",
            "b: x c: y [ ^ y - x ]",
            "a: s [\n    | x |\n    x := s next.\n    ^ s next - x\n]",
        ),
        (
            "a [\n    ^ self ‸b: count\n]",
            "b: old [\n    count := 0.\n    ^ old\n]",
            "a [\n    | old |\n    old := count.\n    count := 0.\n    ^ old\n]",
        ),
        (
            "a: e [ ^ self ‸b: e ]",
            "b: n [ ^ items collect: [ :e | e * n ] ]",
            "a: e [ ^ items collect: [ :e2 | e2 * e ] ]",
        ),
        (
            "a [\n    count > 0 ifTrue: [ ^ self ‸b ].\n    ^ 0\n]",
            "b [\n    items isEmpty ifTrue: [ ^ 1 ]\n]",
            "a [\n    count > 0 ifTrue: [ items isEmpty ifTrue: [ ^ 1 ].\n        ^ self ].\n    ^ 0\n]",
        ),
        (
            "a [\n    count := self ‸b\n]",
            'b [\n    "Why."\n    items isEmpty ifTrue: [ ^ 0 ].\n    ^ items first\n]',
            'a [\n    "Why."\n    count := items isEmpty\n'
            "        ifTrue: [ 0 ]\n        ifFalse: [ items first ]\n]",
        ),
        (
            "a [\n    self ‸b.\n    ^ 1\n]",
            "b [\n    items ifNil: [ ^ self ].\n    items add: 1.\n    count := 0\n]",
            "a [\n    items ifNotNil: [\n        items add: 1.\n        count := 0 ].\n    ^ 1\n]",
        ),
        ("a [ ^ Cart new ‸b: 2 ]", "b: n [ ^ self size * n ]", "a [ ^ Cart new size * 2 ]"),
    ],
)
def test_a_send(caller, callee, after):
    assert methods_after(f"{caller}\n{callee}", "Inline the send") == tabbed(f"{after}\n{callee}")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (
            cart("a [ ^ self ‸b ]\nb [ ^ 1 ]") + klass("Sub", "Cart") + "Sub >> b [ ^ 2 ]",
            "may run Cart>>#b or Sub>>#b",
        ),
        (cart("a [ ^ count + self ‸b ]\nb [ self bump. ^ 1 ]" + BUMP), "in front of `count`"),
        (cart("a [ self ‸b. ^ 1 ]\nb [ items do: [ :e | ^ e ] ]"), r"st:4: Only the method can end here"),
        (cart("a [ ^ Cart new ‸b ]\nb [ ^ count ]"), "its slot 'count'"),
        (cart("a: other [ ^ other ‸b ]\nb [ ^ self size ]"), "lacks #b would no longer fail"),
        (cart("a [ ^ self ‸b ]\nb [ <primitive: 60> ^ 1 ]"), "method of its own"),
        (cart("a [ ^ self ‸a ]"), "sends itself"),
        (
            cart("b [ ^ super size ]") + klass("Sub", "Cart") + "Sub >> a [ ^ self ‸b ]",
            "super would mean another",
        ),
        (cart("a [ | Cart | ^ self ‸b ]\nb [ ^ Cart ]"), "means something else here"),
    ],
)
def test_a_send_is_refused(source, reason):
    refused(source, "Inline the send", reason)


def test_a_method_goes_into_all_its_senders():
    source = cart(
        "a [ ^ self twice: (self twice: 1) ]\n\n‸twice: n [ ^ n * 2 ]".replace("‸twice", "Cart >> ‸twice")
    )
    after = refactored(
        source + klass("Sub", "Cart") + "Sub >> c [ ^ (super twice: count) + 1 ]\n", "Inline #twice:"
    )
    assert after["Cart.class.st"] == cart("a [ ^ 1 * 2 * 2 ]")
    assert after["Sub.class.st"].endswith("c [ ^ count * 2 + 1 ]\n")


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ("Cart >> c [ ^ self perform: #half ]", "may be performed"),
        ("Cart >> c: x [ ^ self perform: ('hal' , x) asSymbol ]", "put together"),
        ("Cart >> c [ self half; a ]", "in a cascade"),
        ("--- notes.st\nCart new half", r"notes.st:1: #half is sent here, in a script"),
    ],
)
def test_a_method_stays_if_one_sender_must(more, reason):
    refused(cart("a [ ^ self half ]\nCart >> ‸half [ ^ 0.5 ]") + more, "Inline #half", reason)
