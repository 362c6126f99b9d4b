"""Reads WordNet 3.0, as Debian's `wordnet-base` and `wordnet-sense-index` install it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS = {"n": "noun", "a": "adj", "v": "verb", "r": "adv"}
PART_OF_SENSE_KEY = dict(zip("12345", "nvara"))
RUDE_USAGES = {"ethnic_slur", "disparagement", "obscenity"}
# The lexicographers' files of animals, foods and plants.
NATURE = {"05", "13", "20"}


class Lemma(NamedTuple):
    word: str
    part: str


class Sense(NamedTuple):
    number: int
    # How often WordNet's tagged texts use the word so.
    uses: int
    definition: str
    is_rude: bool
    is_name: bool
    is_nature: bool


def rows(name: str) -> Iterator[str]:
    lines = (FOLDER / name).read_text().splitlines()
    return (line for line in lines if not line.startswith(" "))


def notice() -> str:
    """The licence, which heads each file as numbered lines."""
    lines = (FOLDER / "data.noun").read_text().splitlines()
    numbered = (line for line in lines if line.startswith(" "))
    return "".join(re.sub(r"^ +\d+", "", line).strip() + "\n" for line in numbered)


def senses() -> dict[Lemma, list[Sense]]:
    """Each lemma's senses, the commonest first."""
    synsets = {
        (part, row[:8]): row.split(" | ", 1)
        for part, name in PARTS.items()
        for row in rows(f"data.{name}")
    }
    rude = {
        offset
        for (part, offset), (head, _) in synsets.items()
        if part == "n" and RUDE_USAGES & set(head.split())
    }
    found = defaultdict(list)
    for row in rows("index.sense"):
        key, offset, number, uses = row.split()
        word, kind = key.split("%")
        part = PART_OF_SENSE_KEY[kind[0]]
        head, gloss = synsets[part, offset]
        sense = Sense(
            int(number),
            int(uses),
            definition=re.split(r'[;:,]? *"', gloss)[0].strip(),
            is_rude=not rude.isdisjoint(re.findall(r";u (\d+)", head)),
            is_name=word not in re.split("[ (]", head),
            is_nature=kind[2:4] in NATURE,
        )
        found[Lemma(word, part)].append(sense)
    return {lemma: sorted(its) for lemma, its in found.items()}


def irregular_forms() -> dict[str, list[Lemma]]:
    forms = defaultdict(list)
    for part, name in PARTS.items():
        for form, *words in map(str.split, rows(f"{name}.exc")):
            forms[form] += [Lemma(word, part) for word in words]
    return dict(forms)
