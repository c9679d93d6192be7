from collections import Counter

import pytest

from games.rules.chance import Chance
from games.rules.stack_spell.bonuses import Bonuses
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.tiles import TILE_COLOURS, tile_set
from games.rules.stack_spell.tray import Cell, deal
from tests.support.dictionaries import real_dictionary
from tests.support.listed_dictionary import ListedDictionary
from tests.support.refusals import refused
from tests.support.trays import drawing_of, tray_of

WORDS = ListedDictionary("en", ["helps", "help", "hep", "cat", "tat", "coat", "he"])
HELPS = "H E A / O L A / A P S"


def test_the_rulebooks_helps_is_traced_and_wins_its_length_and_letter_bonuses():
    tray = tray_of(HELPS, length=[5], letter="E", colour=["red"])
    haul = tray.spell("helps", (0, 1, 4, 7, 8), WORDS)
    assert haul.bonuses == Bonuses(length=5, letter="E")
    assert haul.points == 7


def test_the_rulebooks_helps_fails_once_the_e_no_longer_touches_the_h():
    tray = tray_of("H L E / O A P / A A S")
    with refused("tiles_apart", first="H", second="E"):
        tray.spell("helps", (0, 2, 1, 5, 8), WORDS)
    assert "HELPS" not in find_words(tray.letters, WORDS.accepted)


@pytest.mark.parametrize(
    ("word", "path", "code"),
    [
        (" ", (), "word_empty"),
        ("HE🙂", (0, 1, 4), "not_letters"),
        ("HE", (0, 1), "word_too_short"),
        ("HEL", (0, 1, 9), "off_the_tray"),
        ("HEL", (0, 1, -5), "off_the_tray"),
        ("HEH", (0, 1, 0), "tile_repeated"),
        ("HELP", (0, 1, 4), "path_length"),
        ("HEP", (0, 1, 7), "tiles_apart"),
        ("EAO", (1, 2, 3), "tiles_apart"),
        ("HEP", (0, 1, 4), "wrong_tile"),
        ("HEL", (0, 1, 4), "not_a_word"),
    ],
)
def test_a_refusal_names_its_cause(word, path, code):
    with refused(code):
        tray_of(HELPS).spell(word, path, WORDS)


def test_a_path_cannot_cross_a_hole():
    with refused("hole"):
        tray_of("C . T / . * . / . . .").spell("cat", (0, 1, 2), WORDS)


def test_a_word_takes_only_top_tiles_whatever_their_height():
    tray = tray_of("CXY AB T / . O . / . . .")
    after = tray.without(tray.spell("coat", (0, 4, 1, 2), WORDS))
    assert drawing_of(after.cells) == "XB./.*./..."
    assert after.cells[0].height == 2
    assert (after.cells[2], after.cells[4]) == (Cell(None, None, 0), Cell("*", None, 0))


def test_the_star_is_any_letter_stays_and_scores_nothing():
    tray = tray_of("CT . TT / . * . / . . .")
    haul = tray.spell("cat", (0, 4, 2), WORDS)
    assert haul.points == 2
    assert tray.without(haul).spell("tat", (0, 4, 2), WORDS).points == 2


def test_the_star_serves_once_a_word():
    with refused("tile_repeated"):
        tray_of("A . . / . * . / . . .").spell("tat", (4, 0, 4), WORDS)


def test_the_star_counts_for_length_and_letter_but_has_no_colour():
    tray = tray_of("C:red . T:red / . * . / . . .", length=[3], letter="A", colour=["white"])
    assert tray.spell("cat", (0, 4, 2), WORDS).bonuses == Bonuses(length=3, letter="A")


def test_a_length_bonus_needs_the_exact_length():
    assert tray_of(HELPS, length=[4]).spell("helps", (0, 1, 4, 7, 8), WORDS).bonuses.count == 0


def test_a_newly_uncovered_bonus_waits_for_the_next_word():
    tray = tray_of("C:red A T / . * . / . . .", length=[3, 4], letter="AT", colour=["red", "white"])
    haul = tray.spell("cat", (0, 1, 2), WORDS)
    assert haul.points == 6
    assert tray.without(haul).bonuses.tops == Bonuses(4, "T", "white")


def test_two_paths_of_one_word_differ_in_bonuses():
    tray = tray_of("C A T / A:red * . / T . .", colour=["red"])
    assert [tray.spell("cat", path, WORDS).points for path in ((0, 1, 2), (0, 3, 6))] == [3, 4]


def test_an_umlaut_takes_two_tiles_and_shows_in_the_spelling():
    haul = tray_of("B A E / . * R / . . .").spell(
        "bär", (0, 1, 2, 5), ListedDictionary("de", ["Bär"])
    )
    assert (haul.word, haul.spelling, haul.points) == ("BAER", "Bär", 4)


@pytest.mark.parametrize(
    ("language", "repeated", "single"),
    [
        ("en", "E6 A4 I3 O3 U2 S3 T3 R3 N3 L2 D2", "BCFGHKMPWY"),
        ("de", "E7 A4 I3 O2 U2 S3 T3 R3 N4 L2 H2", "BCDFGKMPW"),
    ],
)
def test_the_tiles_have_their_letters_and_evenly_spread_colours(language, repeated, single):
    tiles = tile_set(language)
    letters = single + "".join(letter * int(count) for letter, count in repeated.split())
    assert sorted(tile.letter for tile in tiles) == sorted(letters)
    assert sorted(Counter(tile.colour for tile in tiles).values()) == [8, 9, 9, 9, 9]
    assert set(Counter(t.colour for t in tiles if t.letter in "AEIOU").values()) == {3, 4}


@pytest.mark.parametrize(("language", "bonus_letters"), [("en", "EASRT"), ("de", "EANRT")])
def test_a_deal_uses_every_tile_and_opens_with_ten_common_words(language, bonus_letters):
    dictionary = real_dictionary(language)
    for seed in range(20):
        tray = deal(dictionary, Chance(str(seed)))
        assert [cell.height for cell in tray.cells] == [5, 5, 5, 5, 4, 5, 5, 5, 5]
        assert Counter(t for stack in tray.stacks for t in stack) == Counter(tile_set(language))
        assert sorted(tray.bonuses.length) == [3, 4, 5, 6, 7]
        assert sorted(tray.bonuses.letter) == sorted(bonus_letters)
        assert sorted(tray.bonuses.colour) == sorted(TILE_COLOURS)
        assert len(find_words(tray.letters, dictionary.common)) >= 10


def test_a_dictionary_too_small_for_a_deal_says_so():
    with refused("dictionary_too_small"):
        deal(WORDS, Chance("1"))
