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
# The usage notes "trade name" and "trademark"; then "colloquialism", "slang" and "archaism".
_BRAND = re.compile(";u (06845599|06851742) n")
_INFORMAL = re.compile(";u (07075172|07157273|07073447) n")
# WordNet files each sense under one of 45 numbered categories.
ANIMAL, ARTIFACT, BODY, FOOD, NATURE, PERSON, PLANT, WEATHER = 5, 6, 8, 13, 17, 18, 20, 43
_MANY_SYNONYMS = 7
_PRODUCT = re.compile(
    r"^[\w ,-]{0,45}\b(wood|fur|flesh|pelt|wool) of |^the quantity (contained|.* hold|.* held)"
    r"|^as much as .* hold"
)


class Sense(NamedTuple):
    part: str
    gloss: str
    rude: bool
    category: int
    brand: bool
    marginal: bool
    """Informal, technical, or shared with so many words that it says little about this one."""
    met: bool
    """Whether WordNet's sample of text has it. Only then does its rank mean anything."""

    @property
    def presentable(self) -> bool:
        return not self.rude and not _LEWD_GLOSS.search(self.gloss)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        """Of lower-case words only, so never of a name. The everyday one comes first."""
        self.phrases: dict[str, Sense] = {}
        """The nouns written with a space or a hyphen, by their letters."""
        self._irregular: dict[tuple[str, str], list[str]] = {}
        self.irregular_forms: dict[tuple[str, str], set[str]] = defaultdict(set)
        """By base form and part of speech. They include the forms that double a letter."""
        self.uses: Counter[tuple[str, str]] = Counter()
        """How often a word was met as each part of speech."""
        for sense_key, _number, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, kind = sense_key.split("%")
            self.uses[word, _PART_BY_DIGIT[kind[0]]] += int(count)
        for part in _PARTS:
            self._read_senses(folder, part)
            for form, *bases in map(str.split, _lines(folder / f"{part}.exc")):
                self._irregular[form, part] = bases
                for base in bases:
                    self.irregular_forms[base, part].add(form)
        for word, senses in self.senses.items():
            senses[:] = _everyday_first(senses)
            if senses[0].part == "noun" and re.fullmatch("[a-z]{3,}[-_][a-z]{3,}", word):
                self.phrases[re.sub("[-_]", "", word)] = senses[0]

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
            met = int(rest[-int(count) - 1])
            for rank, offset in enumerate(rest[-int(count) :]):
                head, gloss = synsets[offset].split(" | ", 1)
                fields = head.split()
                members = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
                if word in (member.split("(")[0] for member in members):
                    rude = bool(_RUDE_USAGE.search(head) or _RUDE_GLOSS.search(gloss))
                    without_examples = re.split(r'[;:,]\s*(?:e\.g\.,? ?)?"', gloss)[0]
                    marginal = bool(
                        _INFORMAL.search(head) or ";c " in head or len(members) >= _MANY_SYNONYMS
                    )
                    category, brand = int(fields[1]), bool(_BRAND.search(head))
                    self.senses[word].append(
                        Sense(part, without_examples, rude, category, brand, marginal, rank < met)
                    )


def _everyday_first(senses: list[Sense]) -> list[Sense]:
    """A shrimp is an animal before it is a person or a dish, and a peach a fruit before a tree."""
    categories = {sense.category for sense in senses}
    outranked = {PERSON} if categories & {ANIMAL, FOOD} else set()
    outranked |= {PLANT} if FOOD in categories else set()

    def rank(sense: Sense) -> tuple[bool, bool]:
        secondary = sense.category in outranked or bool(_PRODUCT.search(sense.gloss))
        return secondary, sense.marginal and not sense.met

    return sorted(senses, key=rank)


def _lines(path: Path) -> Iterator[str]:
    # The licence at the top of each file is indented.
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))
