#!/usr/bin/env python3
"""Remakes the glosses from WordNet, written.txt and unfit.txt, for built-in.txt's words."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import wordnet
from packing import Entry, pack
from wordnet import Lemma, Sense

HERE = Path(__file__).parent
EVERYDAY, COARSE = 2, 4
LONGEST = 90
# Of each part of speech: a form's ending, and what the lemma has in its place.
ENDINGS = {
    "n": r"(?<!s)s> (?<=[sxzho])es> ies>y men>man",
    "v": r"(?<!s)s> (?<=[sxzho])es> ies>y ed>e ed> ied>y ing>e ing> ying>ie",
    "a": r"er>e er> ier>y est>e est> iest>y",
}
DOUBLED = {"v": r"(.)\1(ed|ing)$", "a": r"(.)\1(er|est)$"}
# A word that WordNet lacks may still be made plainly from an adjective.
DERIVED = r"ly> ily>y bly>ble ally> ness> iness>y"
# Roughly how much of a lemma's use falls to its plain form, and to one that does not end in s.
PLAIN_SHARE = {"n": 1, "a": 1, "v": 0.4, "r": 0.8}
FORM_SHARE = {"n": 0.4, "v": 0.2, "a": 0.02, "r": 0.02}
# A clause on how a word is used, and not on what it means.
ASIDE = re.compile(
    r"used (?:of|especially|chiefly)|primarily|quantifier$|(?:informal|slang)(?: terms?)?$"
)
# Where a long definition may end, the cleanest first.
BREAKS = [
    r",? (?:especially|usually|often|typically|sometimes|such as|as in|including|but|e\.g\.) |: | -- ",
    r",? (?:that|which|who|whose|where|when|having|used|and (?:is|are|has|having|used)|so as|in order) ",
    r",? (?:with|by|for|from|in|and|or) |, ",
]
LOOSE_END = re.compile(
    r"(?:\b(?:an?|the|of|to|in|on|at|or|and|is|are|be|by|for|from|with|as|that|which|who|so|such|not|"
    r"used|made|found|characterized|marked|\w+ly)|\([^)]*)$"
)


def lines(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if line and line[0] != "#"]


def listed(path: Path) -> list[str]:
    return " ".join(lines(path)).split()


def shortened(definition: str) -> str:
    text = re.sub(r"^(?:an )?informal terms? for ", "", definition.replace("`", "'"))
    clauses = [clause.strip() for clause in re.split(r";(?![^(]*\))", text)]
    text = next((clause for clause in clauses if clause and not ASIDE.match(clause)), clauses[0])
    if len(text) > LONGEST:
        text = re.sub(r" ?\([^)]*\)", "", text).strip()
    if len(text) <= LONGEST:
        return " ".join(text.split())
    for pattern in BREAKS:
        starts = (text[: found.start()] for found in re.finditer(pattern, text))
        whole = [s for s in starts if 35 <= len(s) <= LONGEST and not LOOSE_END.search(s)]
        if whole:
            return whole[-1].rstrip(",")
    return text[: LONGEST - 2].rsplit(" ", 1)[0].rstrip(",") + "..."


def stems(word: str, endings: str) -> Iterator[str]:
    for ending, instead in (rule.split(">") for rule in endings.split()):
        stem, found = re.subn(ending + "$", instead, word)
        if found and len(stem) > 1:
            yield stem


class Definer:
    def __init__(self, grades: dict[str, int]) -> None:
        self.grades = grades
        self.senses = wordnet.senses()
        self.irregular = wordnet.irregular_forms()
        self.unfit = re.compile("|".join(listed(HERE / "unfit.txt")))
        self.coarse = {*listed(HERE / "../coarse.txt"), *listed(HERE / "../slurs.txt")}
        self.written: dict[Lemma, str] = {}
        self.chosen: dict[str, Lemma] = {}
        for line in lines(HERE / "written.txt"):
            word, part, text = line.split(" ", 2)
            if part == "=":
                self.chosen.setdefault(word, Lemma(*text.split()))
            else:
                self.chosen.setdefault(word, Lemma(word, part))
                self.written[Lemma(word, part)] = text

    def define(self, word: str) -> Entry | None:
        if self.grades[word] == COARSE:
            return Entry("a coarse word")
        # A rare word gets an adult sense if it has no other.
        for for_child in (True, False)[: 1 + (self.grades[word] > EVERYDAY)]:
            weighed = [
                (weight * share, Entry(gloss, lemma.word if lemma.word != word else ""))
                for lemma, share in self.readings(word)
                for weight, gloss in self.best_sense(lemma, for_child)
            ]
            if weighed:
                return max(weighed, key=lambda pair: pair[0])[1]
        return None

    def readings(self, word: str) -> list[tuple[Lemma, float]]:
        """The lemmas that `word` may be, each with the share of its use that this form has."""
        if word in self.chosen:
            return [(self.chosen[word], 1)]
        lemmas = list(self.irregular.get(word, []))
        for part, endings in ENDINGS.items():
            found = [stem for stem in stems(word, endings) if self.has(Lemma(stem, part))]
            if part in DOUBLED and re.search(DOUBLED[part], word):
                found.append(re.sub(DOUBLED[part], r"\1", word))
            # Only the first that fits: "hoping" is from "hope", and not "hop".
            lemmas += [Lemma(stem, part) for stem in found[:1]]
        readings = [(Lemma(word, part), share) for part, share in PLAIN_SHARE.items()]
        # A form in s means what its lemma does: a sense of the plural alone is often slang.
        shares = PLAIN_SHARE if word.endswith("s") else FORM_SHARE
        readings += [(lemma, 1.1 * shares[lemma.part]) for lemma in lemmas if lemma.word != word]
        readings += [(Lemma(stem, "a"), 0.001) for stem in stems(word, DERIVED)]
        return [(lemma, share) for lemma, share in readings if lemma.word not in self.coarse]

    def has(self, lemma: Lemma) -> bool:
        senses = self.senses.get(lemma, [])
        return lemma in self.written or any(not sense.is_name for sense in senses)

    def best_sense(self, lemma: Lemma, for_child: bool) -> list[tuple[float, str]]:
        """Its gloss, if it has one, and how common the lemma is."""
        senses = [s for s in self.senses.get(lemma, []) if self.suits(s, for_child)]
        weight = 1 + sum(sense.uses for sense in senses)
        if lemma in self.written:
            if self.chosen[lemma.word] == lemma:
                every_part = (self.senses.get(Lemma(lemma.word, p), []) for p in PLAIN_SHARE)
                weight = 5 * (1 + sum(sense.uses for its in every_part for sense in its))
            return [(2 * weight, self.written[lemma])]
        if weight == 1:
            # WordNet does not know which sense is commonest, but a "kale" is first a cabbage.
            senses.sort(key=lambda sense: not sense.is_nature)
        return [(weight, shortened(sense.definition)) for sense in senses[:1]]

    def suits(self, sense: Sense, for_child: bool) -> bool:
        words = re.findall("[a-z]+", shortened(sense.definition).lower())
        if not words or sense.is_name or sense.is_rude or not self.coarse.isdisjoint(words):
            return False
        return not for_child or not any(map(self.unfit.fullmatch, words))


def main() -> None:
    if not (wordnet.FOLDER / "index.sense").exists():
        sys.exit("This needs WordNet: apt-get install wordnet-base wordnet-sense-index")
    grades = {word: int(grade) for word, grade in map(str.split, lines(HERE / "../built-in.txt"))}
    definer = Definer(grades)
    # The days and months are no words of the list, but lessons ask for them.
    grades |= {word: EVERYDAY for word in definer.chosen if word not in grades}
    entries = {word: entry for word in grades if (entry := definer.define(word))}
    everyday = {word: entry for word, entry in entries.items() if grades[word] <= EVERYDAY}
    (HERE / "full.bin").write_bytes(pack(entries))
    (HERE / "everyday.bin").write_bytes(pack(everyday))
    (HERE / "WORDNET-LICENSE").write_text(wordnet.notice())
    for most, name in enumerate(("basic", "everyday", "clean"), 1):
        defined = [word in entries for word, grade in grades.items() if grade <= most]
        print(f"{name}: {sum(defined)} of {len(defined)}, {sum(defined) / len(defined):.1%}")


if __name__ == "__main__":
    main()
