"""English senses and base forms, from WordNet's database files."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_PARTS = ("noun", "verb", "adj", "adv")
_PART_BY_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_PLURALS = [("s", ""), ("ies", "y"), *((f"{e}es", e) for e in ("s", "x", "z", "ch", "sh", "o"))]
_ENDINGS = {
    "noun": [*_PLURALS, ("men", "man")],
    "verb": [*_PLURALS, ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
    "adv": [],
}
# One closed syllable doubles its last letter, so "rating" is no form of "rat".
_DOUBLES = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")
# Pointers to the usage notes "disparagement", "ethnic slur" and "obscenity".
_RUDE_USAGE = re.compile(";u (06717170|06718862|07124340) n")
_RUDE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|obscene|vulgar|pejorative) (terms?|names?|words?|slang)"
    r"|ethnic slur|\((offensive|vulgar|obscene|derogatory)"
)
_LEWD_GLOSS = re.compile("sexual intercourse|have sex|sexually attractive|promiscuous")


class Sense(NamedTuple):
    part: str
    gloss: str
    rude: bool

    @property
    def presentable(self) -> bool:
        return not self.rude and not _LEWD_GLOSS.search(self.gloss)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        """Of lower-case words only, so never of a name. The most used comes first."""
        self._irregular: dict[tuple[str, str], list[str]] = {}
        self.uses: Counter[tuple[str, str]] = Counter()
        """How often a word was met as each part of speech."""
        for sense_key, _number, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, kind = sense_key.split("%")
            self.uses[word, _PART_BY_DIGIT[kind[0]]] += int(count)
        for part in _PARTS:
            self._read_senses(folder, part)
            for form, *bases in map(str.split, _lines(folder / f"{part}.exc")):
                self._irregular[form, part] = bases

    def bases(self, form: str) -> list[tuple[str, str]]:
        """Each base form with its part of speech, the most used first."""
        found = [
            (base, part)
            for part in _PARTS
            for base in (form, *self._uninflected(form, part))
            if any(sense.part == part for sense in self.senses.get(base, ()))
        ]
        # A form with senses of its own (building, glasses) yields only to a far commoner base.
        return sorted(
            found, key=lambda at: -(self.uses[at] * 8 + 0.5 if at[0] == form else self.uses[at])
        )

    def _uninflected(self, form: str, part: str) -> list[str]:
        regular = [
            base
            for ending, replacement in _ENDINGS[part]
            if form.endswith(ending) and not form.endswith("ss")
            if len(base := form.removesuffix(ending) + replacement) > 1
            if ending.endswith("s") or not _DOUBLES.fullmatch(base)
        ]
        return self._irregular.get((form, part), regular)

    def _read_senses(self, folder: Path, part: str) -> None:
        synsets = {line[:8]: line for line in _lines(folder / f"data.{part}")}
        for word, _part, count, *rest in map(str.split, _lines(folder / f"index.{part}")):
            for offset in rest[-int(count) :]:
                head, gloss = synsets[offset].split(" | ", 1)
                fields = head.split()
                members = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
                if word in (member.split("(")[0] for member in members):
                    rude = bool(_RUDE_USAGE.search(head) or _RUDE_GLOSS.search(gloss))
                    without_examples = re.split(r'[;:,]\s*(?:e\.g\.,? ?)?"', gloss)[0]
                    self.senses[word].append(Sense(part, without_examples, rude))


def _lines(path: Path) -> Iterator[str]:
    # The licence at the top of each file is indented.
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))
