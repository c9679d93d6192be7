"""What differs between the languages that words are played in.

The language of the pages is another matter: see `accounts.models.Language`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Examples:
    """The words that the rules pages teach with."""

    tower: str
    growing_tower: tuple[str, ...]
    """The first fits a tower of one stone, the next that tower with a stone added, and so on."""
    tray: str
    """Nine letters, row by row."""
    tray_word: str
    spelled_out: str = ""
    """Has a letter that is played as two."""


@dataclass(frozen=True)
class LanguageProfile:
    code: str
    """Two letters, as in the name of its data file."""
    name: str
    """In the language itself, so that its speakers find it."""
    tiles: str
    """44 letters, vowels first: colours dealt in turn then spread evenly over both kinds."""
    bonus_letters: str
    examples: Examples
    spelled_out: Mapping[str, str] = field(default_factory=dict)
    """Letters that are played as two. Any other letter just loses its accent."""
    accented: str = ""
    """The other letters beyond A to Z that its words may have, in lower case."""
    capitalises_nouns: bool = False
    articles: tuple[str, ...] = ()
    """What a vocabulary list puts before a word."""
    placeholders: tuple[str, ...] = ()
    """What it puts after a verb for its object, with or without a full stop."""
    gender_endings: tuple[str, ...] = ()
    """What follows the mark in `Lehrer/in` or `Lehrer*in`."""
    other_names: tuple[str, ...] = ()
    """How a table's header may name it."""

    @property
    def umlauts(self) -> str:
        """The spelled-out letters that a match may do without.

        >>> PROFILES["de"].umlauts
        'ÄÖÜ'
        """
        pairs = self.spelled_out.items()
        return "".join(letter for letter, pair in pairs if letter.upper() != pair)


ENGLISH = LanguageProfile(
    code="en",
    name="English",
    tiles="EEEEEEAAAAIIIOOOUU" + "SSSTTTRRRNNNLLDDBCFGHKMPWY",
    bonus_letters="EASRT",
    examples=Examples("CAT", ("MILK", "MAP", "LANE", "LANDED"), "STEOARLDN", "STAR"),
    accented="àâçèéêëîïñôûæœ",
    articles=("a", "an", "the", "to"),
    placeholders=("sb", "sth", "smb", "smth"),
    other_names=("Englisch",),
)
GERMAN = LanguageProfile(
    code="de",
    name="Deutsch",
    tiles="EEEEEEEAAAAIIIOOUU" + "SSSTTTRRRNNNNLLHHBCDFGKMPW",
    bonus_letters="EANRT",
    examples=Examples("EIS", ("MILCH", "MAUS", "LANG", "LANDEN"), "SENAITRLB", "SEIL", "BÄR"),
    spelled_out={"Ä": "AE", "Ö": "OE", "Ü": "UE", "ß": "SS"},
    accented="àâçèéêñ",
    capitalises_nouns=True,
    articles=("der", "die", "das", "ein", "eine", "sich", "etw.", "jdn.", "jdm.", "r", "e", "s"),
    placeholders=("etw", "jdn", "jdm"),
    gender_endings=("in", "innen"),
    other_names=("German",),
)

PROFILES = {profile.code: profile for profile in (ENGLISH, GERMAN)}
