"""Remakes the Spanish, French and German lists. README.md gives the method."""

import gzip
import json
import re
import subprocess
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wordfreq import get_frequency_dict

HERE = Path(__file__).parent
BASIC, EVERYDAY, CLEAN, COARSE = 1, 2, 3, 4
# How many words each grade holds with those below it, coarse words included.
SIZES = {BASIC: 10_000, EVERYDAY: 38_000, CLEAN: 145_000}
# Boards are full of words this short, so `clean` has them however rare they are.
SHORT = 6
# A name, or a scrap of English, is about as common in these languages as in any other.
ABROAD = ("en", "it", "nl", "pl", "sv")
# A language's own word is at least this many times commoner at home.
HOME_ADVANTAGE = 5
# Below this frequency, a word is too rare for that comparison to tell.
NOTICED = 5e-7


def from_npm(package: str, folder: Path) -> list[str]:
    subprocess.run(["npm", "install", "-s", "--ignore-scripts", "--prefix", folder, package], check=True)
    return json.loads((folder / "node_modules" / package.split("@")[0] / "index.json").read_bytes())


def from_tanglet(package: str, folder: Path) -> list[str]:
    subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
    subprocess.run(["dpkg", "--extract", next(folder.glob("*.deb")), folder], check=True)
    with gzip.open(folder / "usr/share/tanglet/gamedata/de/words", "rt", encoding="utf-8") as lines:
        # The word in capitals comes first, and then any spellings that differ from it.
        return [line.split()[0] for line in lines]


class Language(NamedTuple):
    code: str
    download: Callable[[str, Path], list[str]]
    package: str
    letters: str = "abcdefghijklmnopqrstuvwxyz"
    # Letters that do not just lose their accents.
    spelled_out: tuple[tuple[str, str], ...] = ()
    # Whoever knows a word knows it with these endings too, however seldom it is written so.
    endings: tuple[str, ...] = ()
    # The forms among those that nobody would think of.
    strained: str = ""

    def fold(self, word: str) -> str:
        word = word.casefold()
        for letter, spelling in self.spelled_out:
            word = word.replace(letter, spelling)
        if word.isascii():
            return word
        return "".join(c if c in self.letters else unicodedata.normalize("NFD", c)[0] for c in word)

    def frequencies(self, corpus: str) -> defaultdict[str, float]:
        """How common each word is in the text of `corpus`, when folded as this language folds."""
        folded: defaultdict[str, float] = defaultdict(float)
        for word, frequency in get_frequency_dict(corpus, "large").items():
            folded[self.fold(word)] += frequency
        return folded

    def corrections(self, name: str) -> list[str]:
        text = (HERE / self.code / f"{name}.txt").read_text(encoding="utf-8")
        return re.sub("#.*", "", text).split()

    def matching(self, name: str, words: Iterable[str]) -> set[str]:
        """The words that a file of patterns names, less those that it spares with a `!`."""
        entries = self.corrections(name)
        named = re.compile("|".join(entry for entry in entries if entry[0] != "!"))
        spared = re.compile("|".join(entry[1:] for entry in entries if entry[0] == "!"))
        return {word for word in words if named.fullmatch(word) and not spared.fullmatch(word)}


LANGUAGES = (
    Language("es", from_npm, "an-array-of-spanish-words@2.0.0", "abcdefghijklmnñopqrstuvwxyz"),
    Language("fr", from_npm, "an-array-of-french-words@2.0.0", spelled_out=(("œ", "oe"), ("æ", "ae"))),
    Language(
        "de",
        from_tanglet,
        "tanglet-data=1.6.3-2",
        spelled_out=(("ä", "ae"), ("ö", "oe"), ("ü", "ue")),
        endings=("", "e", "em", "en", "er", "es", "est", "et", "n", "s", "st", "t", "te", "ten"),
        # The subjunctive, as in `malet`. In `redet` and `atmet`, the e is only there to be said.
        strained=r".*(?<![dt])(?<![bcdfgt][mn])(?<!ch[mn])es?t",
    ),
)


def source_words(language: Language) -> set[str]:
    with TemporaryDirectory() as folder:
        words = map(language.fold, language.download(language.package, Path(folder)))
    return set(filter(re.compile(f"[{language.letters}]{{2,}}").fullmatch, words))


def graded(language: Language, source: set[str]) -> dict[str, int]:
    vouched = set(language.corrections("everyday"))
    words = (source | vouched) - set(language.corrections("left-out"))
    home = language.frequencies(language.code)
    abroad = [language.frequencies(corpus) for corpus in ABROAD]

    def is_native(word: str) -> bool:
        return home[word] > HOME_ADVANTAGE * median(corpus[word] for corpus in abroad)

    def is_foreign(word: str) -> bool:
        return home[word] > NOTICED and not is_native(word)

    ranked = sorted(words, key=lambda word: (-home[word], len(word), word))
    sourced = [word for word in ranked if word in source]
    kept = sorted(sourced, key=lambda word: len(word) > SHORT)[: SIZES[CLEAN]]
    unfit = language.matching("clean", words)
    known = [word for word in ranked if word in vouched or (word not in unfit and is_native(word))]
    everyday = {*known[: SIZES[EVERYDAY]], *vouched}
    stems = {stem for word in everyday for stem in (word, word.removesuffix("en")) if len(stem) >= 3}
    forms = {stem + ending for stem in stems for ending in language.endings}
    forms = {form for form in forms if not re.fullmatch(language.strained, form)}
    everyday |= {form for form in (forms & words) - unfit if len(form) <= SHORT and not is_foreign(form)}
    basic = set(known[: SIZES[BASIC]]) - language.matching("not-basic", words)
    # A word's last grade decides.
    return (
        dict.fromkeys(kept, CLEAN)
        | dict.fromkeys(everyday, EVERYDAY)
        | dict.fromkeys(basic, BASIC)
        | dict.fromkeys(language.matching("coarse", words), COARSE)
    )


def write(language: Language, grades: dict[str, int]) -> None:
    words = sorted(grades, key=lambda word: [language.letters.index(letter) for letter in word])
    text = "".join(f"{word} {grades[word]}\n" for word in words)
    with gzip.GzipFile(HERE / language.code / "words.txt.gz", "wb", mtime=0) as file:
        file.write(text.encode())
    print(language.code, sorted(Counter(grades.values()).items()))


if __name__ == "__main__":
    for each in LANGUAGES:
        write(each, graded(each, source_words(each)))
