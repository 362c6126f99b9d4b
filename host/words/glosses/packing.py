"""Writes the form that core/src/dictionary/glosses.rs reads, and describes."""

from collections import Counter
from itertools import accumulate
from os.path import commonprefix
from typing import NamedTuple

GROUP = 16
SHORT_CODES = 96


class Entry(NamedTuple):
    gloss: str
    # The word that this one is a form of.
    lemma: str = ""


def pack(entries: dict[str, Entry]) -> bytes:
    words = sorted(entries)
    glosses = list(dict.fromkeys(entries[word].gloss for word in words))
    counts = Counter(term for gloss in glosses for term in gloss.split())
    ranked = [term for term, _ in counts.most_common()]
    terms = ranked[:SHORT_CODES] + sorted(ranked[SHORT_CODES:])
    codes = {term: code(number) for number, term in enumerate(terms)}
    numbers = {gloss: number for number, gloss in enumerate(glosses)}

    def meaning(word: str) -> bytes:
        gloss, lemma = entries[word]
        return numbers[gloss].to_bytes(2, "little") + (after(word, lemma) if lemma else b"")

    return (
        table([name + b"\0" + meaning(word) for word, name in zip(words, in_groups(words))])
        + table([b"".join(map(codes.__getitem__, gloss.split())) for gloss in glosses])
        + table(in_groups(terms))
    )


def code(number: int) -> bytes:
    if number < SHORT_CODES:
        return bytes([number])
    high, low = divmod(number - SHORT_CODES, 256)
    return bytes([SHORT_CODES + high, low])


def after(before: str, text: str) -> bytes:
    """How many letters `text` keeps of the one before, and then its others."""
    kept = len(commonprefix([before, text]))
    return bytes([kept]) + text[kept:].encode("ascii")


def in_groups(texts: list[str]) -> list[bytes]:
    return [after(texts[at - 1] if at % GROUP else "", text) for at, text in enumerate(texts)]


def table(records: list[bytes]) -> bytes:
    groups = [
        b"".join(bytes([len(record)]) + record for record in records[at : at + GROUP])
        for at in range(0, len(records), GROUP)
    ]
    numbers = [len(groups), 0, *accumulate(map(len, groups))]
    return b"".join(number.to_bytes(4, "little") for number in numbers) + b"".join(groups)
