from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

from games.dictionaries.editions import base_dictionary
from games.rules.chance import Chance
from games.rules.errors import Illegal
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.tiles import tile_set
from puzzles.generators import trays
from puzzles.generators.perfect_line import find_perfect_line
from puzzles.generators.trays import make_tray, tray_difficulty
from tests.puzzles.samples import tray_of
from tests.support.listed_dictionary import ListedDictionary


def small_tray(*layers, lengths):
    tray = tray_of(*layers, lengths=lengths).content
    return replace(tray, bonuses=replace(tray.bonuses, letter=(), colour=("red",)))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("seed", "abcdef")
def test_a_tray_is_the_whole_set_and_common_words_take_all_59(language, seed):
    dictionary = base_dictionary(language)
    puzzle = make_tray(dictionary, Chance(seed))
    tray, points = puzzle.content, 0
    assert Counter(chain(*tray.stacks)) == Counter(tile_set(language))
    opening = find_words(tray.letters, dictionary.accepted)
    assert not any(dictionary.word(key).offensive for key in opening)
    assert 0 <= tray_difficulty(tray, dictionary) <= 100
    for move in puzzle.solutions.line:
        assert dictionary.word(move.word).common
        haul = tray.spell(move.word, move.path, dictionary)
        tray, points = tray.without(haul), points + haul.points
    assert (points, any(tray.stacks)) == (59, False)


def test_the_seed_decides_the_tray():
    first, again, other = (make_tray(base_dictionary("de"), Chance(seed)) for seed in "aab")
    assert first == again != other


def test_the_line_takes_the_bonuses_in_their_order_with_the_stars_help():
    dictionary = ListedDictionary("en", ["cat", "cats", "dog"])
    line = find_perfect_line(small_tray("CAT", "DOG", lengths=(4, 3)), dictionary)
    assert [(move.word, move.path) for move in line] == [("CATS", (0, 1, 2, 4)), ("DOG", (0, 1, 2))]
    assert find_perfect_line(small_tray("CAT", "DOG", lengths=(3, 4)), dictionary) is None


def test_an_obscure_word_makes_no_line():
    dictionary = ListedDictionary("en", ["dog"], common=["cat"])
    assert find_perfect_line(small_tray("CAT", "DOG", lengths=(3,)), dictionary) is None


def test_of_two_words_that_do_the_same_the_line_has_the_better_known():
    english = base_dictionary("en")
    for row in ("LAP", "RAT", "PAT", "TAP", "PIT"):
        (move,) = find_perfect_line(small_tray(row, lengths=(4,)), english)
        assert english.word(move.word).frequency >= 3.7


def test_difficulty_is_what_greed_leaves_behind():
    dictionary = ListedDictionary("en", ["cat"])
    assert tray_difficulty(small_tray(*["CAT"] * 19, lengths=(3,)), dictionary) == 0
    assert tray_difficulty(small_tray(*["CAT"] * 17, "KKK", "KKK", lengths=(3,)), dictionary) == 30
    assert tray_difficulty(small_tray("KKK", *["CAT"] * 18, lengths=(3,)), dictionary) == 100


def test_the_search_gives_up_on_a_dictionary_that_allows_no_line(monkeypatch):
    three_letters = base_dictionary("en").common.matching(["AEIOUSTRNLDBCFGHKMPWY"] * 3)
    monkeypatch.setattr(trays, "MAX_SEARCHES", 2)
    with pytest.raises(Illegal, match="dictionary_too_small"):
        make_tray(ListedDictionary("en", three_letters), Chance("seed"))
