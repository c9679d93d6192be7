"""German headwords and senses, from an extract of Wiktionary."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from games.words.build.glosses import shorten

_NAME = re.compile(
    r"\b(Vorname|Nachname|Familienname|Eigenname|Markenname|Kurzform de[sr]|Koseform|Abkürzung"
    r"|Name (de[rs]|eine[rs]|von|für)|Hauptstadt|Ortsteil|Stadtteil|Bundesstaat|Bundesland"
    r"|Landkreis|Nebenfluss|Mythologie|biblische[rs]?|Sternbild)\b"
    r"|\b(\w*[Ss]tadt|Gemeinde|Dorf|Ort|Ortschaft|Fluss|Insel|\w*[Ss]taat|Land|Region|Provinz"
    r"|Kanton|\w*[Gg]ebirge|Berg|See|Landschaft|Halbinsel|Inselgruppe|Metropole),? (in|im|an|am)\b"
)
_SLUR = re.compile(
    r"\b(vulgär|rassistisch|diskriminierend|Ethnophaulismus|obszön|stark abwertend)\b[^:]*:",
    re.IGNORECASE,
)
_RUDE = re.compile(
    r"\b(vulgär|derb\b|abwertend|pejorativ|beleidigend|diskriminierend|rassistisch|verächtlich"
    r"|Schimpf(wort|name)|Geschlechtsverkehr|Geschlechtsakt|koitieren|Hautfarbe|dunkelhäutig)",
    re.IGNORECASE,
)
_BRAND = re.compile(r"\b(Marken(name|zeichen)|Automarke|Warenzeichen|Handelsname|Filmpreis)")
_GRAMMAR_LABEL = re.compile(
    r"^[^:]{0,70}\b(Plural|Singular|(in)?transitiv|reflexiv|Hilfsverb|Steigerung|allgemein"
    r"|Dativ|Akkusativ|Genitiv|unpersönlich)\b[^:]{0,50}: "
)


class Wiktionary:
    def __init__(self, folder: Path) -> None:
        self.glosses = {
            word: glosses.split(" | ") for word, glosses in _rows(folder / "glosses.txt.gz")
        }
        # Inflected forms have no gloss, but they have a pronunciation.
        self.words = {word for word, _ in _rows(folder / "pronunciations.txt.gz")}
        self.words |= self.glosses.keys()

    def is_name(self, word: str) -> bool:
        return word in self.glosses and _NAME.search(self.glosses[word][0]) is not None

    def is_slur(self, word: str) -> bool:
        return word in self.glosses and all(map(_SLUR.search, self.glosses[word]))

    def is_brand_or_crude(self, word: str) -> bool:
        glosses = self.glosses.get(word, [])
        return bool(glosses) and all(_BRAND.search(g) or _SLUR.search(g) for g in glosses)

    def senses(self, word: str) -> Iterator[str]:
        # A sense about a name or a place is the last resort: Essen is food before it is a city.
        for gloss in sorted(self.glosses.get(word, []), key=lambda g: bool(_NAME.search(g))):
            if not _RUDE.search(gloss) and (text := shorten(_GRAMMAR_LABEL.sub("", gloss))):
                yield text


def _rows(path: Path) -> Iterator[list[str]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
        yield from (line.rstrip("\n").split("\t", 1) for line in file)
