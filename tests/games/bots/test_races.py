from dataclasses import replace
from itertools import pairwise
from statistics import median

import pytest

from games.bots.code_stack.difficulty import difficulty
from games.bots.levels import LEVELS
from games.rules.actions import Resign
from games.rules.code_stack.actions import Build, GiveUp, GuessWord
from games.rules.code_stack.stones import tower_for
from games.rules.code_stack.towers import answers
from tests.games.bots.asking import SEEDS, actions, ask
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary


def solving(word, dictionary=None, **options):
    """A classic match in which seat 1 has opened the tower."""
    match = Driver("classic", dictionary or real_dictionary("en"), letters=len(word), **options)
    match.act(0, "build", word=word)
    match.act(1, "open")
    return match


def usual_seconds(match, level):
    decisions = [ask(match, 1, level, seed) for seed in SEEDS]
    return median(d.seconds for d in decisions if d.action != GiveUp())


def test_higher_levels_solve_sooner():
    match = solving("house", solving_time=300)
    assert all(a > b for a, b in pairwise(usual_seconds(match, level) for level in LEVELS))


def test_tall_towers_and_rare_answers_take_longer():
    words = ("the", "house", "zebra")
    seconds = [usual_seconds(solving(word, solving_time=300), "expert") for word in words]
    assert seconds[0] < seconds[1] < seconds[2]


def test_a_bot_that_would_run_out_of_time_gives_up_early():
    match = solving("zebra", solving_time=30)
    decisions = [ask(match, 1, "expert", seed) for seed in SEEDS]
    assert {type(d.action) for d in decisions} == {GiveUp, GuessWord}
    assert all(d.seconds <= (20 if d.action == GiveUp() else 30) for d in decisions)


def test_only_strong_bots_solve_a_tower_without_an_everyday_answer():
    words = ListedDictionary("en", ["asp"], common=["dog"])
    match = solving("asp", words, vocabulary="any")
    assert set(actions(match, 1, "casual")) == {GiveUp()}
    assert GuessWord("ASP") in actions(match, 1, "expert")


def test_a_tower_that_only_an_offensive_word_fits_stays_unsolved():
    match = solving("cat", ListedDictionary("en", ["dog"], offensive=["cat"]), vocabulary="any")
    assert set(actions(match, 1, "master")) == {GiveUp()}


@pytest.mark.parametrize("language", ["en", "de"])
def test_higher_levels_build_harder_towers_that_still_have_a_common_answer(language):
    dictionary = real_dictionary(language)
    match = Driver("classic", dictionary, vocabulary="any")
    usual = []
    for level in LEVELS:
        towers = [tower_for(action.word) for action in actions(match, 0, level)]
        assert all(answers(tower, dictionary, common=True) for tower in towers)
        usual.append(median(difficulty(tower, dictionary) for tower in towers))
    assert all(a < b for a, b in pairwise(usual))


def test_with_umlauts_off_a_bot_builds_without_them():
    match = Driver("classic", ListedDictionary("de", ["Bären", "Feuer"]), umlauts=False)
    assert set(actions(match, 0, "casual")) == {Build("FEUER")}


def test_a_beginner_reaches_beyond_its_vocabulary_for_the_last_word_in_a_shared_box():
    class RareZebras(ListedDictionary):
        def word(self, key):
            return replace(super().word(key), frequency=2 if key == "ZEBRA" else 5)

    match = Driver("all_or_nothing", RareZebras("en", ["stars", "zebra"]), 3, shared_box=True)
    assert set(actions(match, 0, "beginner")) == {Build("STARS")}
    match.arrange(taken=("pink",))
    assert set(actions(match, 0, "beginner")) == {Build("ZEBRA")}


def test_a_bot_resigns_when_the_word_list_has_nothing_to_build():
    match = Driver("classic", ListedDictionary("en", ["cat"]), letters=5)
    assert ask(match, 0, "master").action == Resign()


def test_a_slip_with_a_blank_is_not_thrown_in_ahead_of_honest_ones():
    words = ListedDictionary("en", ["asps"], common=["dogs", "mile"])
    match = Driver("all_or_nothing", words, 3, letters=4, vocabulary="any")
    for seat, word in enumerate(("dogs", "asps", "mile")):
        match.act(seat, "build", word=word)
    match.act(0, "open")
    decisions = [ask(match, 0, "casual", seed) for seed in SEEDS]
    assert {d.action.words for d in decisions} == {(None, None, "MILE"), (None, None, None)}
    assert all(36 < d.seconds < 120 for d in decisions)
