import pytest

from games.words.build.assembly import Assembly
from games.words.build.entries import Meaning
from games.words.build.patches import Patches

PATCHES = {
    "allow": "# a comment\napp",
    "deny": "paris",
    "common": "cat",
    "uncommon": "peter",
    "offensive": "darn *heck*",
    "inoffensive": "check*",
    "meanings": "app: a program",
}


class SmallLexicon:
    BASES = {"cats": "cat", "darned": "darn"}
    SENSES = {"cat": ["a darned nuisance", "a pet"], "darn": ["to mend"]}

    def spellings(self):
        return [
            "cat",
            "cats",
            "darn",
            "darned",
            "heckish",
            "checks",
            "paris",
            "peter",
            "oaf",
            "resume",
            "résumé",
            "a",
            "don't",
        ]

    def frequency(self, spelling):
        return 4.0 if spelling == "résumé" else 3.0

    def prominence(self, spelling):
        return (self.frequency(spelling),)

    def is_common(self, spelling):
        return spelling in ("peter", "darn", "checks")

    def is_slur(self, spelling):
        return spelling == "oaf"

    def bases(self, spelling):
        return [self.BASES.get(spelling, spelling)]

    def senses(self, base, spelling):
        return self.SENSES.get(base, [])


@pytest.fixture
def entries(tmp_path):
    for name, text in PATCHES.items():
        (tmp_path / f"en-{name}.txt").write_text(text)
    return Assembly(SmallLexicon(), Patches("en", tmp_path)).entries()


def test_patches_add_and_remove_words_and_non_words_are_dropped(entries):
    assert entries["APP"].meaning == Meaning("app", "a program")
    assert entries.keys().isdisjoint({"PARIS", "A", "DON'T", "COMMENT"})


def test_patches_decide_what_is_common(entries):
    assert {key for key, entry in entries.items() if entry.common} == {"CAT", "CHECKS"}


def test_offence_spreads_to_inflections_and_compounds_but_not_to_exceptions(entries):
    offensive = {key for key, entry in entries.items() if entry.offensive}
    assert offensive == {"DARN", "DARNED", "HECKISH", "OAF"}


def test_a_sense_with_an_offensive_word_gives_way_to_the_next(entries):
    assert entries["CATS"].meaning == Meaning("cat", "a pet")


def test_spellings_of_one_key_are_merged_with_the_most_prominent_first(entries):
    assert (entries["RESUME"].spellings, entries["RESUME"].frequency) == (("résumé", "resume"), 4)
