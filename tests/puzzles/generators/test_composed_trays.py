from collections import Counter

import pytest

from games.rules.chance import Chance
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.tiles import tile_set
from puzzles.generators.composed_trays import compose_tray
from puzzles.generators.trays import shows_offensive_word
from tests.support.dictionaries import real_dictionary


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "CAT"),
        ("en", "LOVE HEART ROSE KISS"),  # V needs the star.
        ("en", "HAPPY NEW YEAR"),  # So does a second P or Y.
        ("en", "CAT DOG HORSE RABBIT MOUSE"),
        ("de", "OSTERN HASE EIER FRUEHLING"),
    ],
)
def test_a_composed_tray_is_an_ordinary_one_whose_line_has_the_words(language, words):
    dictionary = real_dictionary(language)
    words = words.split()
    puzzle = compose_tray(words, dictionary, Chance("seed"))
    puzzle.check(dictionary, words)
    tray = puzzle.content
    assert set(words) <= {move.word for move in puzzle.solutions.line}
    assert puzzle.solutions.line[0].word in words
    assert [len(stack) for stack in tray.stacks] == [5, 5, 5, 5, 4, 5, 5, 5, 5]
    assert Counter(tile for stack in tray.stacks for tile in stack) == Counter(tile_set(language))
    assert len(find_words(tray.letters, dictionary.common)) >= 10
    assert not shows_offensive_word(tray, dictionary)
