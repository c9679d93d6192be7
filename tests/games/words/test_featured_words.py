"""Which words the committed dictionaries put forward, and which they know as names."""

import pytest

from games.words.build.patches import Patches


def missing(words, graph, dictionary):
    return [word for word in words.split() if dictionary.fold(word) not in graph]


def present(words, graph, dictionary):
    return [word for word in words.split() if dictionary.fold(word) in graph]


def test_there_are_enough_base_forms_and_every_featured_word_is_common_and_defined(dictionary):
    featured, bases = set(dictionary.featured), set(dictionary.featured_bases)
    assert len(bases) >= 5000
    assert bases < featured < set(dictionary.common)
    assert [key for key in featured if not dictionary.definition(key)] == []


def test_concrete_words_that_print_seldom_uses_are_featured(english, german):
    words = "snowman mitten sled igloo acorn crayon ladybug seesaw tadpole keychain rose"
    assert missing(words, english.featured_bases, english) == []
    words = "Schneemann Schlitten Holz Regen Igel Pfütze Maulwurf Bärchen schaukeln lustig"
    assert missing(words, german.featured_bases, german) == []


@pytest.mark.parametrize(
    ("english_words", "german_words"),
    [
        ("the would whom upon quite", "würdet ums aber dein sein können"),
        ("wow ouch hello hooray", "aua pfui hurra tja"),
        ("oscar smith john japan google", "Oscar Berliner Montag Spanier Microsoft"),
        ("threesome naked lingerie", "nackt Dessous Vorspiel"),
        ("murder torture kill gun", "Mord Folter töten Waffe"),
        ("cocaine beer cigarette drunk", "Kokain Bier Zigarette betrunken"),
        ("mice went biggest", "Hofs Hunden ginge schöneres"),
    ],
    ids=["function", "interjection", "name", "sexual", "cruel", "drug", "irregular form"],
)
def test_kinds_of_word_that_are_not_featured(english, german, english_words, german_words):
    assert present(english_words, english.featured, english) == []
    assert present(german_words, german.featured, german) == []


def test_plain_inflections_are_featured_but_are_no_base_forms(english, german):
    for dictionary, words in (
        (english, "cats boxes played jumping hopped carries"),
        (german, "Hunde Häuser Tassen spielt lachte gespielt"),
    ):
        assert missing(words, dictionary.featured, dictionary) == []
        assert present(words, dictionary.featured_bases, dictionary) == []


def test_a_featured_form_is_explained_by_its_featured_base(german):
    assert german.definition("BAEREN") == f"Bär: {german.definition('BAER')}"
    assert german.definition("TAUBEN") == f"Taube: {german.definition('TAUBE')}"


def test_a_word_that_doubles_as_a_name_is_common_but_a_brand_or_crude_word_is_not(english, german):
    assert missing("Holz Regen Wolf Stein Fuchs Sommer", german.common, german) == []
    assert present("Oscar Oscars Viagra Facebook Fresse", german.common, german) == []
    assert present("threesome google googled thermos puke", english.common, english) == []


def test_a_definition_gives_the_everyday_sense(english, german):
    wanted = {"TRIAD": "three", "OTTER": "animal", "WHEELIE": "wheel", "PARTRIDGE": "bird"}
    assert [key for key, word in wanted.items() if word not in english.definition(key)] == []
    assert "sum of one" not in english.definition("TRIAD") + english.definition("THREESOME")
    assert "wood of" not in english.definition("BALSA")
    assert "Spielzeug" in german.definition("PUPPE")
    assert german.definition("RAUSGEHEN") == "umgangssprachlich für herausgehen"


@pytest.mark.parametrize("particle", ["raus", "rein", "runter", "rum", "rauf", "rüber"])
def test_colloquial_separable_verbs_count_in_all_their_forms(german, particle):
    verbs = "gehen geht ging gegangen zugehen kommen kam laufen gelaufen werfen schauen klettern"
    words = " ".join(particle + verb for verb in verbs.split())
    assert missing(words, german.accepted, german) == []
    assert present(f"{particle}baum {particle}gib", german.accepted, german) == []


def test_diminutives_compounds_and_loanwords_count(english, german):
    words = "Bärchen Wölfchen Tierlein Näschen Oberhand Kummerkasten Azubi Azubis Deko Timeline"
    assert missing(words, german.accepted, german) == []
    words = "keychain keychains barcode rulebook skillset zipline"
    assert missing(words, english.accepted, english) == []


def test_a_proper_name_is_known_as_one(english, german):
    assert all(map(english.is_name, ["TUESDAY", "JANUARY", "LONDON", "EMILY", "BERLIN", "ANNA"]))
    assert all(map(german.is_name, ["BERLIN", "BERLINS", "ANNA", "GOETHE"]))
    assert not any(map(english.is_name, ["CAT", "TURKEY", "BLORP"]))
    assert not any(map(german.is_name, ["HOLZ", "DIENSTAG", "BLORP", "PKW", "ARBEITS"]))


def test_the_data_was_built_from_the_current_labels(dictionary):
    patches = Patches(dictionary.language)
    assert missing(" ".join(patches.featured), dictionary.featured_bases, dictionary) == []
    assert [key for key in patches.unfeatured.exact if key in dictionary.featured] == []
    defined = (s for s in patches.featured if s in patches.meanings)
    shown = {s: dictionary.definition(dictionary.fold(s)) for s in defined}
    assert [s for s, text in shown.items() if text != patches.meanings[s].text] == []
