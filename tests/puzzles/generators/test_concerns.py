from puzzles.generators.concerns import concerns_of
from tests.puzzles.samples import WORDS, towers_of, tray_of
from tests.support.dictionaries import real_dictionary


def found(rules):
    return {one.code: one for one in concerns_of(rules, real_dictionary("en"))}


def test_only_a_rare_answer_is_obscure():
    assert found(towers_of()) == {}
    assert found(towers_of("CAT", "RHUS", *WORDS[2:]))["obscure"].words == ("rhus",)


def test_only_the_opening_of_a_tray_is_searched_for_offensive_words():
    assert "tit" in found(tray_of("TIT", "DOG"))["offensive_opening"].words
    assert "tit" not in found(tray_of("DOG", "TIT"))["offensive_opening"].words


def test_an_offensive_word_that_fits_a_tower_is_named():
    concerns = found(towers_of(*WORDS[:3], "WINTER", WORDS[4]))
    assert concerns["offensive_fits"].words == ("whores",)
