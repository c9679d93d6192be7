"""German words that are made by rule, of which every dictionary lists only some."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

Attested = Callable[[str], bool]

_PARTICLES = ("raus", "rein", "runter", "rum", "rauf", "rüber", "ran")
_WRITTEN_PARTICLES = ("aus", "ein", "auf", "ab", "an", "mit", "vor", "heraus", "herum", "zurück")
_VERB_OF_MOTION = 4
"""A verb that is met with so many of the particles takes them all."""
# These end more names of people and places than nouns.
_NAME_ENDINGS = re.compile(
    "(?i)(bach|bauer|berg|brück|brücke|brunn|burg|dorf|feld|furt|gau|hafen|hagen|hain|hall|haus"
    "|heide|heim|hof|holz|horn|horst|kirche|land|mann|mark|meier|müller|rad|ried|schmied|see|stadt"
    "|stein|strasse?|straße|platz|allee|damm|tal|ton|wald|weiler|werder|berger|länder|städter|häuser|bürger)$"
)
_LINKS = ("es", "s", "")
_SHORTEST_PART = 4


class Derived(NamedTuple):
    base: str
    origin: str
    """The word that it is made from."""
    meaning: str | None


def colloquial_verbs(
    verbs: Mapping[str, set[str]], attested: Attested
) -> Iterator[tuple[str, Derived]]:
    """Each form of a verb with raus-, rein- and so on. `verbs` has forms by infinitive.

    >>> known = {"herausgehen", "ausgeht"}
    >>> sorted(dict(colloquial_verbs({"gehen": {"geh", "geht"}}, known.__contains__)))
    ['rausgehen', 'rausgeht', 'rauszugehen']
    """
    for verb, forms in verbs.items():
        particles = [
            particle
            for particle in _PARTICLES
            if any(attested(each + verb) for each in (particle, *_standard(particle)))
        ]
        if not particles or verb.startswith("zu"):
            continue
        # The imperative never keeps its particle, so only forms that are met with one count.
        joined = {form for form in forms if any(attested(p + form) for p in _WRITTEN_PARTICLES)}
        joined.discard(verb.removesuffix("en"))  # Vorhaus is met, but is no form of hausen.
        for particle in _PARTICLES if len(particles) >= _VERB_OF_MOTION else particles:
            standard = max((each + verb for each in _standard(particle)), key=attested)
            derived = Derived(particle + verb, verb, f"umgangssprachlich für {standard}")
            for form in (verb, f"zu{verb}", *sorted(joined)):
                yield particle + form, derived


def diminutives(nouns: Collection[str], attested: Attested) -> Iterator[tuple[str, Derived]]:
    """
    >>> sorted(dict(diminutives(["Katze", "Baum"], {"Kätzchen", "Bäumlein"}.__contains__)))
    ['Bäumlein', 'Bäumleins', 'Kätzchen', 'Kätzchens']
    >>> dict(diminutives(["Bär", "Bar"], {"Bärchen"}.__contains__))["Bärchen"].origin
    'Bär'
    """
    # The later claim stands, so Bärchen comes from Bär and not from Bar.
    for change in (with_umlaut, str):
        for noun in nouns:
            start = change(re.sub("(?<=...)en?$", "", noun))
            for word in (f"{start}chen", f"{start.removesuffix('el')}lein", f"{start}lein"):
                if attested(word):
                    derived = Derived(word, noun, f"Verkleinerungsform von {noun}")
                    yield from ((word, derived), (f"{word}s", derived))


def compounds(
    candidates: Collection[str], modifiers: Collection[str], heads: Mapping[str, set[str]]
) -> Iterator[tuple[str, Derived]]:
    """Each form of the case-folded candidates that are a modifier and a noun.

    >>> sorted(dict(compounds(["oberhand", "oberst"], ["ober"], {"Hand": {"Hand", "Hände"}})))
    ['Oberhand', 'Oberhände']
    """
    starts = {(word + link).casefold(): word + link for link in _LINKS for word in modifiers}
    ends = {
        form.casefold(): head
        for head, forms in heads.items()
        if len(head) >= _SHORTEST_PART and not _NAME_ENDINGS.fullmatch(head)
        for form in sorted(forms)
    }
    for word in candidates:
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if (start := starts.get(word[:cut])) and (head := ends.get(word[cut:])):
                derived = Derived((start + head).capitalize(), head, None)
                yield from (((start + form).capitalize(), derived) for form in sorted(heads[head]))
                break


def with_umlaut(stem: str) -> str:
    """
    >>> [with_umlaut(stem) for stem in ("Haus", "Vogel", "Saal", "Arm", "Feuer")]
    ['Häus', 'Vögel', 'Säl', 'Ärm', 'Feuer']
    """
    return re.sub("(?i)(?<!e)(au|aa|oo|[aou])(?=[^aeiouäöü]*(e[lr])?$)", _umlaut, stem, count=1)


def _umlaut(vowel: re.Match[str]) -> str:
    first = vowel[0][0].translate(str.maketrans("aouAOU", "äöüÄÖÜ"))
    return f"{first}u" if vowel[0].lower() == "au" else first


def _standard(particle: str) -> tuple[str, ...]:
    """Raus is short for heraus or hinaus."""
    return f"he{particle}", f"hin{particle[1:]}"
