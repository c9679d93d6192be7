from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from games.rules import codec
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.code_stack.stones import tower_for
from games.rules.errors import Illegal, Malformed
from games.rules.stack_spell.actions import Pass
from puzzles.rules.daily import Unsound
from puzzles.rules.towers import Answers, DailyTowers, DoneTower, Hint, RefusedWord, Towers
from tests.games.rules.code_stack.rounds import wrong_words
from tests.puzzles.samples import WORDS, towers_of
from tests.support.listed_dictionary import ListedDictionary

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
ENGLISH = ListedDictionary("en", ["bat"], common=WORDS)
PUZZLE = towers_of()


def after(*actions, puzzle=PUZZLE, dictionary=ENGLISH, pause=1):
    state = puzzle.start()
    for number, action in enumerate(actions):
        now = NOON + timedelta(seconds=pause * number)
        state = puzzle.apply(state, action, dictionary, now)
        state = puzzle.load_state(codec.dump(state))
    return state


def test_five_answers_score_25_and_end_the_run():
    state = after(*map(GuessWord, WORDS))
    view = PUZZLE.view(state)
    assert (PUZZLE.score(state), PUZZLE.prompt(state)) == (25, None)
    assert (view.tower, view.number, view.hint, view.hints_left) == (None, 5, "", 0)


def test_the_opening_shows_only_the_first_tower():
    view = PUZZLE.view(PUZZLE.start())
    assert (view.tower, view.number) == (("green", "green", "pink"), 1)
    assert (view.heights, view.hints_left, view.guesses_left) == ((3, 4, 5, 6, 7), 2, 40)


def test_any_accepted_word_that_fits_is_right():
    view = PUZZLE.view(after(GuessWord(" Bat ")))
    assert view.done == (DoneTower(tower_for("CAT"), "bat", hints=0, points=3, tries=1),)
    assert (view.tower, view.number) == (tower_for("LAMP"), 2)


def test_a_found_word_keeps_its_real_spelling():
    puzzle, german = towers_of("BAER"), ListedDictionary("de", ["Bär"])
    assert after(GuessWord("baer"), puzzle=puzzle, dictionary=german).done[0].word == "Bär"


def test_a_wrong_guess_keeps_the_prompt_and_names_its_cause():
    state = after(GuessWord("cot"))
    view = PUZZLE.view(state)
    assert PUZZLE.prompt(state) == PUZZLE.prompt(PUZZLE.start())
    assert (view.last_guess.reason, view.last_guess.details["position"]) == ("wrong_colour", 2)
    assert view.guesses_left == 39


def test_each_hint_shows_a_letter_and_costs_a_point():
    assert PUZZLE.view(after(Hint(), Hint())).hint == "CA"
    state = after(Hint(), Hint(), GuessWord("cat"))
    assert (PUZZLE.score(state), PUZZLE.view(state).hint) == (1, "")


def test_hints_never_show_the_whole_word():
    with pytest.raises(Illegal, match="hint_limit"):
        after(Hint(), Hint(), Hint())


def test_no_prompt_id_returns_after_a_hint_or_a_tower():
    actions = [Hint(), Hint(), GiveUp(), Hint(), GuessWord("lamp"), GiveUp()]
    assert len({PUZZLE.prompt(after(*actions[:count])).id for count in range(7)}) == 7


def test_giving_up_loses_only_the_current_tower():
    state = after(Hint(), GiveUp(), *map(GuessWord, WORDS[1:]))
    assert state.done[0] == DoneTower(tower_for("CAT"), None, hints=1, points=0)
    assert PUZZLE.score(state) == 22


def test_the_fortieth_guess_is_the_last_at_a_tower():
    wrong = [GuessWord(word) for word in wrong_words(39)]
    assert PUZZLE.score(after(*wrong, GuessWord("cat"))) == 3
    view = PUZZLE.view(after(*wrong, GuessWord("cot")))
    assert (view.done[0].points, view.number, view.guesses_left) == (0, 2, 40)


def test_a_third_guess_within_a_second_is_refused():
    with pytest.raises(Illegal, match="too_fast"):
        after(*[GuessWord("cot")] * 3, pause=0.1)


def test_words_that_only_the_dictionary_refused_are_kept_once():
    state = after(Hint(), *map(GuessWord, ["cas", "cot", "cas", "cats", "cat", "lamo"]))
    assert state.refused == (RefusedWord("CAS", 1, hints=1), RefusedWord("LAMO", 2, hints=0))


@pytest.mark.parametrize(("text", "code"), [(" ", "word_empty"), ("c🐈t", "not_letters")])
def test_text_that_is_no_word_is_refused(text, code):
    with pytest.raises(Illegal, match=code):
        after(GuessWord(text))


def test_nothing_follows_the_end():
    with pytest.raises(Illegal, match="puzzle_over"):
        after(*[GiveUp()] * 5, Hint())


def test_a_tray_action_does_not_give_up_a_tower():
    with pytest.raises(Malformed, match="unknown_action"):
        DailyTowers.parse({"type": "pass"})
    with pytest.raises(Illegal, match="not_now"):
        after(Pass())


def test_the_check_passes_a_sound_puzzle_and_names_each_fault():
    PUZZLE.check(ENGLISH)
    five_pink = Towers((*PUZZLE.content.towers[:2], ("pink",) * 5, *PUZZLE.content.towers[3:]))
    faults = {
        "must have": (towers_of(*WORDS[:4]), ENGLISH),
        "Tower 3 cannot be built": (replace(PUZZLE, content=five_pink), ENGLISH),
        "offensive word fits tower 1": (PUZZLE, ListedDictionary("en", WORDS, offensive=["bas"])),
        "BAT is not a featured word": (towers_of("BAT", *WORDS[1:]), ENGLISH),
        "score 18, not 25": (replace(PUZZLE, solutions=Answers(WORDS[:4])), ENGLISH),
    }
    for message, (puzzle, dictionary) in faults.items():
        with pytest.raises(Unsound, match=message):
            puzzle.check(dictionary)


def test_an_editors_own_word_need_only_be_accepted_and_inoffensive():
    puzzle = towers_of("BAT", *WORDS[1:])
    puzzle.check(ListedDictionary("en", ["bat"], common=WORDS, offensive=["bas"]), chosen=["BAT"])
    with pytest.raises(Unsound, match="BAT"):
        puzzle.check(ListedDictionary("en", WORDS, offensive=["bat"]), chosen=["BAT"])
