import pytest

from games.reviews.analysis.turns import TurnQuestion
from tests.support.trays import tray_of

TRAY = tray_of("C A T / H * S / E R .", length=(4,))


def judge(dictionary, word=None, path=()):
    haul = word and TRAY.spell(word, path, dictionary)
    return TurnQuestion(TRAY.cells, TRAY.bonuses.tops, haul).answer(dictionary)


def test_the_best_words_count_bonuses_and_not_the_star(only):
    dictionary = only("CAT", "CATS", rare=["HERMSTAC"])
    found = judge(dictionary, "CAT", (0, 1, 2))
    assert found.everyday == TRAY.spell("CATS", (0, 1, 2, 5), dictionary)
    assert (found.everyday.points, found.best.word, found.best.points) == (5, "HERMSTAC", 7)
    assert (found.overlooked, found.possible) == (2, 7)


def test_a_rare_word_is_offered_only_if_it_scores_more(only):
    found = judge(only("HAT", "CAT", rare=["CAH"]))
    assert (found.everyday.word, found.best.word) == ("HAT", "HAT")


def test_an_offensive_word_is_neither_offered_nor_held_against_the_player(only):
    found = judge(only("CAT", offensive=["CATS"]), "CAT", (0, 1, 2))
    assert (found.best.word, found.possible, found.verdict) == ("CAT", 3, "best")


@pytest.mark.parametrize(
    ("word", "path", "verdict"),
    [
        ("HERMSTAC", (3, 6, 7, 4, 5, 2, 1, 0), "best"),
        ("CATS", (0, 1, 2, 5), "good"),
        ("CAT", (0, 1, 2), "close"),
        ("CAT", (0, 1, 4), "miss"),
        (None, (), "miss"),
    ],
)
def test_the_verdict_asks_first_for_the_best_everyday_word(only, word, path, verdict):
    assert judge(only("CAT", "CATS", rare=["HERMSTAC"]), word, path).verdict == verdict
