from collections import Counter
from statistics import fmean

import pytest

from games.bots.levels import LEVELS
from games.bots.stack_spell.unseen import imagine_tray
from games.bots.stack_spell.word_cells import STAR_AS_BONUS, word_cells
from games.rules.chance import Chance
from games.rules.stack_spell.actions import Accept, Challenge, Pass
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.grid import MIDDLE, STAR
from tests.games.bots.asking import SEEDS, actions, ask
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary
from tests.support.random_matches import random_states
from tests.support.trays import tray_of


def at_tray(drawing, dictionary=None, seats=2, **options):
    match = Driver("stack_spell", real_dictionary("en"), seats, **options)
    match.dictionary = dictionary or match.dictionary
    match.arrange(tray=tray_of(drawing))
    return match, match.state.turn


def points(match, action):
    return match.state.tray.spell(action.word, action.path, match.dictionary).points


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_expert_takes_the_best_scoring_word_of_the_whole_dictionary(language):
    match = Driver("stack_spell", real_dictionary(language))
    while not match.result:
        tray, dictionary, seat = match.state.tray, match.dictionary, match.state.turn
        scores = [
            tray.spell(word, path, dictionary).points
            for word, path in find_paths(tray.letters, dictionary.accepted)
            if not dictionary.word(word).offensive
        ]
        action = ask(match, seat, "expert").action
        assert (0 if action == Pass() else points(match, action)) == max(scores, default=0)
        match.apply(seat, action)


def test_weak_bots_play_short_everyday_words_and_overlook_some():
    match, seat = at_tray("S T R / E A E / D L P")
    played = {level: actions(match, seat, level) for level in LEVELS[:3]}
    for level, longest in (("beginner", 4), ("casual", 6)):
        assert all(a.word in match.dictionary.common for a in played[level])
        assert max(len(a.word) for a in played[level]) == longest
    means = [fmean(points(match, a) for a in played[level]) for level in LEVELS[:3]]
    assert means[0] < means[1] < means[2]

    few = ListedDictionary("en", ["cat", "cats"])
    match, seat = at_tray("C A T / . * . / . . .", few)
    assert {a.word for a in actions(match, seat, "beginner")} == {"CAT", "CATS"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_passes_rather_than_play_an_offensive_word(level):
    match, seat = at_tray(
        "C A T / . Z . / . . .", ListedDictionary("en", ["dog"], offensive=["cat"])
    )
    assert ask(match, seat, level).action == Pass()


def test_the_master_gives_up_a_point_to_leave_its_rival_nothing():
    # TEAM leaves the rival RUN; EAR takes the R.
    words = ListedDictionary("en", ["team", "ear", "run"])
    match, seat = at_tray("M E T / A Z . / R U N", words)
    assert {a.word for a in actions(match, seat, "expert", SEEDS[:5])} == {"TEAM"}
    assert {a.word for a in actions(match, seat, "master", SEEDS[:5])} == {"EAR"}


@pytest.mark.parametrize(
    ("word", "weak", "strong"),
    [
        ("cat", {Accept()}, {Accept()}),
        ("tac", {Accept(), Challenge()}, {Accept()}),
        ("act", {Accept(), Challenge()}, {Accept()}),
        ("cta", {Accept(), Challenge()}, {Challenge()}),
    ],
)
def test_bots_challenge_by_their_own_vocabulary_whether_or_not_they_are_next(word, weak, strong):
    words = ListedDictionary("en", ["tac"], common=["cat"], offensive=["act"])
    match, seat = at_tray("C A . / T Z . / . . .", words, seats=3, challenges=True)
    match.act(seat, "word", word=word, path=[{"c": 0, "a": 1, "t": 3}[x] for x in word])
    assert len(match.asked) == 2
    for rival in match.asked:
        assert set(actions(match, rival, "beginner")) == weak
        assert set(actions(match, rival, "expert")) == strong


def test_an_imagined_tray_looks_like_the_real_one_and_holds_the_same_tiles():
    reordered = 0
    for mode, state in random_states(["stack_spell"], dictionary=real_dictionary("de")):
        real, imagined = state.tray, imagine_tray(mode.view(state, 0), "de", Chance("1"))
        assert (imagined.cells, imagined.bonuses.tops) == (real.cells, real.bonuses.tops)
        assert Counter(sum(imagined.stacks, ())) == Counter(sum(real.stacks, ()))
        for pile, tiles in vars(real.bonuses).items():
            assert sorted(getattr(imagined.bonuses, pile)) == sorted(tiles)
        reordered += imagined != real
    assert reordered


def test_the_quick_search_agrees_with_the_word_finder():
    dictionary = real_dictionary("en")
    trays = {s.tray.letters for _, s in random_states(["stack_spell"], 2, dictionary)}
    assert {letters[MIDDLE] == STAR for letters in trays} == {True, False}
    for letters in trays:
        expected = set()
        for word, path in find_paths(letters, dictionary.accepted):
            cells = sum(1 << cell for cell in path)
            expected.add(cells)
            if any(x == "S" and letters[c] == STAR for x, c in zip(word, path, strict=True)):
                expected.add(cells | STAR_AS_BONUS)
        assert word_cells(letters, "S", dictionary.accepted)[0] == sorted(expected)
