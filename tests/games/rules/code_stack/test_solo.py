from collections import Counter

import pytest

from games.rules import codec
from games.rules.chance import Chance
from games.rules.code_stack.draws import draw_blind, draw_solvable
from games.rules.code_stack.stones import fits_in, tower_for
from games.rules.code_stack.towers import answers
from tests.games.rules.code_stack.rounds import wrong_words
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary
from tests.support.refusals import refused

WORDS = ListedDictionary("de", ["Zwerg"], common=["Tasse"], offensive=["Pisse"])


def solo(**options):
    return Driver("solo", WORDS, 1, **options)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("stones", range(4, 11))
def test_every_drawn_tower_comes_from_the_box_and_has_a_common_word(language, stones):
    words = real_dictionary(language)
    for seed in range(10):
        tower = draw_solvable(stones, words, Chance(str(seed)), umlauts=False)
        assert len(tower) == stones
        assert fits_in(tower)
        assert answers(tower, words, common=True, umlauts=False)


def test_a_tower_is_as_likely_as_in_blind_draws():
    """Four colours can be drawn in 256 ways, and three of one and another in 96."""
    words, chance = ListedDictionary("en", ["bend", "cake", "rest", "test", "bone"]), Chance("1")
    drawn = Counter(draw_solvable(4, words, chance, umlauts=True) for _ in range(3000))
    ratio = drawn[tower_for("REST")] / drawn[tower_for("BEND")]
    assert ratio == pytest.approx(96 / 192, rel=0.2)


def test_a_blind_draw_never_takes_a_fifth_stone_of_a_colour():
    assert all(fits_in(draw_blind(10, Chance(str(seed)))) for seed in range(300))


def test_a_dictionary_without_a_word_of_that_length_says_so():
    with refused("dictionary_too_small"):
        solo(stones=6)


def test_a_cracked_tower_scores_and_giving_up_shows_a_word_and_ends_the_streak():
    match = solo()
    match.wait(7)
    match.act(0, "guess", word="Tasse")
    assert (match.asked, match.view(0).reveals[-1].seconds) == ({0: "next"}, 7)
    match.act(0, "next")
    match.act(0, "give_up")
    view = match.view(0)
    assert (view.round, view.reveals[-1].word, view.reveals[-1].right) == (2, "Tasse", False)
    assert (match.scores, view.streak, view.best_streak) == ((1,), 0, 1)


def test_the_fortieth_wrong_guess_ends_the_tower():
    match = solo()
    for word in wrong_words(40):
        match.wait(1)
        match.act(0, "guess", word=word)
    assert match.view(0).reveals[-1].outcome == "out_of_guesses"


@pytest.mark.parametrize(
    ("letters", "right", "shown"),
    [("UUUDD", True, None), ("ZWERG", False, "Zwerg"), ("PISSE", True, None)],
)
def test_no_word_is_right_when_no_word_can_be_shown(letters, right, shown):
    match = solo(blind_draw=True)
    match.arrange(tower=tower_for(letters))
    match.act(0, "no_word")
    reveal = match.view(0).reveals[-1]
    assert (reveal.right, reveal.word, match.scores) == (right, shown, (int(right),))


def test_no_word_needs_the_blind_draw():
    with refused("always_a_word"):
        solo().act(0, "no_word")


def test_a_long_run_draws_new_towers_keeps_a_small_state_and_ends_with_stop():
    match = solo(blind_draw=True)
    sizes, towers = [], set()
    for _ in range(200):
        towers.add(match.view(0).tower)
        match.act(0, "give_up")
        match.act(0, "next")
        sizes.append(len(str(codec.dump(match.state))))
    assert len(towers) > 190
    assert sizes[-1] < 1.1 * sizes[20]
    match.act(0, "stop")
    assert (match.ranks, match.view(0).phase) == ((1,), "over")


def test_practice_has_no_clock_whatever_is_asked_for():
    assert solo(pace="live", turn_seconds=30).prompt(0).deadline is None
