"""A generated corpus with the size and rough shape of Pharo's `src`, for machines that lack it."""

import random
from itertools import accumulate
from pathlib import Path

CLASSES = 9_375
METHODS_PER_CLASS = 10
LARGE_CLASS_METHODS = 700  # gives a file of the size of Morph.class.st

_WORDS = """
    account add all bounds buffer build cache change check child class clear close code collect color
    copy count create current data default draw edit element entry error event file find first font
    format group handle icon index item key label last layout line link list load menu method model name
    next node open order owner package parse path point print read remove reset result rule scan select
    set size slot source state step stream style table test text title token tree type update value view
    visit width window write
""".split()  # noqa: SIM905

_STATEMENTS = (
    "result := {receiver} {unary} {keyword} each {unary2}",
    "items do: [ :item | item {unary} ifTrue: [ self {keyword} item ] ]",
    "self {unary} ifNil: [ ^ {name} new {unary2}; {keyword} #{unary}; yourself ]",
    "count := (count + {receiver} {unary}) max: 16",
    "\"Keep the {unary} in step with the {unary2}, whoever changed it.\"\n\tself {keyword} '{unary} it'",
)


def generate(folder: Path, scale: int = 1) -> None:
    chance = random.Random(0)

    def phrase() -> str:
        first, *rest = chance.sample(_WORDS, chance.randint(2, 4))
        return first + "".join(word.title() for word in rest)

    names = [f"{phrase().title()}{number}" for number in range(CLASSES * scale)]
    selectors = [phrase() for _ in range(30_000 * scale)]
    popularity = list(accumulate(1 / (rank + 10) for rank in range(len(selectors))))

    def statement() -> str:
        unary, unary2, keyword = chance.choices(selectors, cum_weights=popularity, k=3)
        receiver = chance.choice(("self", "each", "items"))
        template = chance.choice(_STATEMENTS)
        return template.format(
            receiver=receiver, unary=unary, unary2=unary2, keyword=f"{keyword}:", name=chance.choice(names)
        )

    for number, name in enumerate(names):
        superclass = names[number // 8] if number else "Object"
        package = folder / f"Package-{number // 16}"
        if number % 16 == 0:
            package.mkdir(parents=True)
            (package / "package.st").write_text(f"Package {{ #name : '{package.name}' }}\n")
        parts = [
            f"Class {{\n\t#name : '{name}',\n\t#superclass : '{superclass}',\n"
            + ("" if number else "\t#instVars : [ 'items', 'count' ],\n")
            + f"\t#category : '{package.name}'\n}}\n"
        ]
        for selector in chance.sample(selectors, METHODS_PER_CLASS if number else LARGE_CLASS_METHODS):
            body = ".\n\t".join(statement() for _ in range(chance.randint(1, 3)))
            header = selector + chance.choice((": each [\n\t| result |", " [\n\t| each result |"))
            parts.append(f"\n{{ #category : 'accessing' }}\n{name} >> {header}\n\t{body}.\n\t^ result\n]\n")
        (package / f"{name}.class.st").write_text("".join(parts))
