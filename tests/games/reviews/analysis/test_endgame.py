from random import Random
from types import SimpleNamespace

import pytest

from games.reviews.analysis.endgame import Endgame, is_endgame
from games.reviews.analysis.turns import TurnQuestion
from games.rules.chance import Chance
from games.rules.stack_spell.actions import Pass, PlayWord
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.tray import Tray, deal
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.trays import tray_of


def brute_force(tray, dictionary):
    """What each first move gains: every word, path and pass, through the rules themselves."""
    match = Driver("stack_spell", dictionary, trays="one")
    match.arrange(tray=tray)
    context, known = match.context(), {}

    def gains(state):
        words = [PlayWord(*found) for found in find_paths(state.tray.letters, dictionary.accepted)]
        return {action: gain(state, action) for action in (*words, Pass())}

    def gain(state, action):
        after = match.mode.apply(state, state.turn, action, context)
        points = after.scores[state.turn] - state.scores[state.turn]
        if after.table.result:
            return points
        key = after.tray, len(after.idle)
        if key not in known:
            known[key] = max(gains(after).values())
        return points - known[key]

    return gains(match.state)


def everyday_only(dictionary):
    """With every rare word as well, brute force would take minutes."""
    same = {name: getattr(dictionary, name) for name in ("language", "common", "fold", "word")}
    return SimpleNamespace(accepted=dictionary.common, **same)


def worn_down(dictionary, seed, tiles):
    random, tray = Random(seed), deal(dictionary, Chance(str(seed)))
    stacks = [list(stack) for stack in tray.stacks]
    while sum(map(len, stacks)) > tiles:
        random.choice([stack for stack in stacks if stack]).pop()
    return Tray(tuple(map(tuple, stacks)), tray.bonuses)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_search_agrees_with_brute_force_on_every_first_move(language, seed):
    dictionary = everyday_only(real_dictionary(language))
    tray = worn_down(dictionary, seed, tiles=8 + seed % 2)
    expected, endgame = brute_force(tray, dictionary), Endgame(tray, dictionary)
    best = endgame.best_play()
    assert best.gain == max(expected.values())
    assert expected.pop(Pass()) == -best.gain
    for action, gain in expected.items():
        assert endgame.gain_by(tray.spell(action.word, action.path, dictionary)) == gain
    if best.haul:
        assert expected[PlayWord(best.haul.word, best.haul.path)] == best.gain


def test_a_pass_is_best_when_every_word_uncovers_a_better_one(only):
    dictionary = only("CAT", "DOG", "DOGS")
    tray = tray_of("CD AO TG / . * . / . . .", letter="G")
    best = Endgame(tray, dictionary).best_play()
    assert (best.gain, best.haul, best.passes) == (0, None, True)


def test_an_offensive_word_counts_in_the_result_but_is_not_named(only):
    tray = tray_of("C A T / . * . / . . .")
    best = Endgame(tray, only(offensive=["CAT"])).best_play()
    assert (best.gain, best.haul, best.passes) == (3, None, False)


@pytest.mark.parametrize(("after_pass", "gain"), [(False, -3), (True, 0)])
def test_a_pass_leaves_the_word_to_the_rival_unless_it_ends_the_tray(only, after_pass, gain):
    tray = tray_of("C A T / . * . / . . .")
    question = TurnQuestion(tray.cells, tray.bonuses.tops, None, tray, after_pass)
    assert question.answer(only("CAT")).hindsight.gain == gain


def test_the_endgame_begins_at_seventeen_tiles():
    dictionary = real_dictionary("en")
    assert [is_endgame(worn_down(dictionary, 0, tiles)) for tiles in (17, 18)] == [True, False]
