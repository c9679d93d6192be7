import pytest

from games.words.build.assembly import Assembly
from games.words.build.entries import Meaning
from games.words.build.patches import Patches

PATCHES = {
    "allow": "# a comment\napp",
    "deny": "paris",
    "common": "cat",
    "uncommon": "peter",
    "featured": "app mitten",
    "unfeatured": "gun ducks",
    "offensive": "darn *heck*",
    "inoffensive": "check*",
    "meanings": "app: a program\nduck: a bird that quacks",
}


class SmallLexicon:
    BASES = {"cats": "cat", "darned": "darn", "peters": "peter", "guns": "gun"}
    BASES |= {"ducks": "duck", "ducked": "duck"}
    SENSES = {"cat": ["a darned nuisance", "a pet"], "darn": ["to mend"], "gun": ["a weapon"]}
    SENSES |= {"duck": ["a score of nothing"], "peter": ["to fade"]}

    def spellings(self):
        return [
            *self.BASES,
            *self.SENSES,
            "heckish",
            "checks",
            "paris",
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
        return spelling in ("peter", "peters", "darn", "checks", "gun")

    def featured_bases(self):
        return [*self.SENSES, "checks"]

    def plain_forms(self, base):
        return [form for form in self.BASES if self.BASES[form] == base]

    def names(self):
        return ["Paris", "Peter", "New York"]

    def is_slur(self, spelling):
        return spelling == "oaf"

    def bases(self, spelling):
        return [self.BASES.get(spelling, spelling)]

    def senses(self, base, spelling):
        return ["to bend down"] if spelling == "ducked" else self.SENSES.get(base, [])


@pytest.fixture
def assembly(tmp_path):
    for name, text in PATCHES.items():
        (tmp_path / f"en-{name}.txt").write_text(text)
    return Assembly(SmallLexicon(), Patches("en", tmp_path))


@pytest.fixture
def entries(assembly):
    return assembly.entries()


def test_patches_add_and_remove_words_and_non_words_are_dropped(entries):
    assert entries["APP"].meaning == Meaning("app", "a program")
    assert entries.keys().isdisjoint({"PARIS", "A", "DON'T", "COMMENT"})


def test_patches_decide_what_is_common_and_inflections_follow(entries):
    common = {key for key, entry in entries.items() if entry.common and not entry.featured}
    assert common == {"CHECKS", "GUN"}
    assert entries["CAT"].common


def test_a_featured_word_is_harmless_and_defined_and_brings_its_forms(entries):
    assert {key for key, entry in entries.items() if entry.featured_base} == {"APP", "CAT", "DUCK"}
    forms = {key for key, entry in entries.items() if entry.featured and not entry.featured_base}
    assert forms == {"CATS", "DUCKED"}


def test_only_a_name_that_is_not_accepted_is_listed(assembly):
    assert assembly.names() == {"PARIS"}


def test_a_corrected_definition_reaches_the_forms_that_shared_the_old_one(entries):
    assert entries["DUCKS"].meaning == Meaning("duck", "a bird that quacks")
    assert entries["DUCKED"].meaning == Meaning("duck", "to bend down")


def test_offence_spreads_to_inflections_and_compounds_but_not_to_exceptions(entries):
    offensive = {key for key, entry in entries.items() if entry.offensive}
    assert offensive == {"DARN", "DARNED", "HECKISH", "OAF"}


def test_a_sense_with_an_offensive_word_gives_way_to_the_next(entries):
    assert entries["CATS"].meaning == Meaning("cat", "a pet")


def test_spellings_of_one_key_are_merged_with_the_most_prominent_first(entries):
    assert (entries["RESUME"].spellings, entries["RESUME"].frequency) == (("résumé", "resume"), 4)
