from puzzles.generators.concerns import concerns_of
from tests.puzzles.samples import WORDS, towers_of, tray_of
from tests.support.dictionaries import real_dictionary


def found(rules):
    return {one.code: one for one in concerns_of(rules, real_dictionary("en"))}


def test_only_a_rare_answer_is_obscure():
    assert found(towers_of()) == {}
    assert found(towers_of("CAT", "RHUS", *WORDS[2:]))["obscure"].words == ("rhus",)


def test_an_offensive_word_is_reported_where_it_first_shows():
    assert "tit" in found(tray_of("TIT", "DOG"))["offensive_opening"].words
    buried = found(tray_of("DOG", "TIT"))
    assert "tit" in buried["offensive_line"].words
    assert buried["offensive_line"].serious


def test_one_that_needs_the_star_is_listed_apart():
    concerns = found(tray_of("DOG", "HIT"))
    assert "shit" in concerns["offensive_star"].words
    assert not concerns["offensive_star"].serious
    assert "offensive_line" not in concerns
