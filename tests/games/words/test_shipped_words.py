"""What the committed dictionaries say."""

import re
from string import ascii_uppercase

import pytest

from games.rules.code_stack.stones import COLOUR_OF
from games.words.build.glosses import LONGEST
from games.words.build.patches import Patches


def words_of_length(graph, length):
    return graph.matching([ascii_uppercase] * length)


def test_the_rulebooks_words_count(english, german):
    assert "HELPS" in english.common
    assert [k for k in ("TASSE", "RATTE", "BALL", "AST", "CRASH") if k not in german.common] == []
    assert "BRATSCHE" in german.accepted
    assert "BRATHUHN" in german.accepted


@pytest.mark.parametrize("key", ["BERLIN", "PETER", "GMBH", "PARIS", "MARIA", "BZW", "THE"])
def test_german_has_no_names_or_abbreviations(german, key):
    assert german.word(key) is None


@pytest.mark.parametrize("key", ["LONDON", "NASA", "EMILY", "TS", "DONT"])
def test_english_has_no_names_or_abbreviations(english, key):
    assert english.word(key) is None


@pytest.mark.parametrize(
    ("key", "spelling", "needs_umlaut"),
    [
        ("FEUER", "Feuer", False),
        ("BAER", "Bär", True),
        ("STRASSE", "Straße", False),
        ("KOCH", "Koch", False),
        ("WAREN", "waren", False),
        ("IST", "ist", False),
        ("PLANET", "Planet", False),
        ("GROESSE", "Größe", True),
    ],
)
def test_german_words_show_their_usual_spelling(german, key, spelling, needs_umlaut):
    word = german.word(key)
    assert (word.spellings[0], word.needs_umlaut) == (spelling, needs_umlaut)


def test_the_most_everyday_words_are_common(english, german):
    assert [k for k in ("THE", "CAT", "APP", "COLOUR", "COLOR") if k not in english.common] == []
    assert [k for k in ("DER", "MAN", "WELT", "WIND", "ABEND") if k not in german.common] == []


def test_a_familiar_word_is_more_frequent_than_a_rare_one(english):
    assert english.word("THE").frequency > english.word("CAT").frequency > 4
    assert english.word("AAHED").frequency < 2


def test_an_inflected_form_takes_its_definition_from_the_base_form(english, german):
    assert english.definition("MICE") == f"mouse: {english.definition('MOUSE')}"
    assert german.definition("GING") == f"gehen: {german.definition('GEHEN')}"
    assert german.definition("TASSEN") == f"Tasse: {german.definition('TASSE')}"


def test_common_words_are_harmless_and_nearly_all_have_a_clean_definition(dictionary):
    keys = list(dictionary.common)
    words = [dictionary.word(key) for key in keys]
    assert [word.key for word in words if word.offensive or not word.common] == []
    assert [w.key for w in words if {dictionary.fold(s) for s in w.spellings} != {w.key}] == []
    definitions = list(filter(None, map(dictionary.definition, keys)))
    assert len(definitions) > 0.95 * len(keys) > 20_000
    assert [text for text in definitions if re.search(r"[\[\]{}<>|`\t]|http", text)] == []
    assert max(map(len, definitions)) < LONGEST + 40
    used = {dictionary.fold(word) for word in set(re.findall(r"\w+", " ".join(definitions)))}
    assert [key for key in used if (word := dictionary.word(key)) and word.offensive] == []


@pytest.mark.parametrize("key", ["SHITS", "BITCHES", "WHORING", "MOTHERFUCKERS", "ASSES", "KIKES"])
def test_offensive_english_words_count_but_are_not_explained(english, key):
    assert (english.word(key).offensive, english.definition(key)) == (True, None)
    assert key not in english.common


@pytest.mark.parametrize("key", ["HUREN", "AERSCHE", "GEFICKT", "HUNDESCHEISSE", "KANAKEN"])
def test_offensive_german_words_count_but_are_not_explained(german, key):
    assert (german.word(key).offensive, german.definition(key)) == (True, None)
    assert key not in german.common


def test_a_harmless_word_that_contains_a_rude_one_is_not_offensive(english, german):
    assert [k for k in ("ASSESS", "SPICES", "SNIGGER", "WHORL") if english.word(k).offensive] == []
    harmless = ("MARSCH", "VOEGEL", "TISCHLAMPE", "FUHREN", "MOEHRE", "MINUTEN")
    assert [key for key in harmless if german.word(key).offensive] == []


def test_german_has_enough_three_stone_towers_for_the_daily(german):
    def towers(keys):
        return {tuple(map(COLOUR_OF.get, key)) for key in keys if set(key) <= COLOUR_OF.keys()}

    rude = [key for key in words_of_length(german.accepted, 3) if german.word(key).offensive]
    assert len(towers(words_of_length(german.common, 3)) - towers(rude)) >= 140


def test_the_data_was_built_from_the_current_patches(dictionary):
    patches = Patches(dictionary.language)
    assert [key for key in patches.deny.exact if key in dictionary.accepted] == []
    assert [s for s in patches.allow if dictionary.fold(s) not in dictionary.accepted] == []
    assert [key for key in patches.common.exact if key not in dictionary.common] == []
    assert [key for key in patches.uncommon.exact if key in dictionary.common] == []
    listed = filter(None, map(dictionary.word, patches.offensive.exact))
    assert [w.key for w in listed if not w.offensive and w.key not in patches.inoffensive] == []
