from datetime import UTC, datetime, timedelta

import pytest

from games.rules import codec
from games.rules.errors import Illegal
from games.rules.stack_spell.actions import Pass, PlayWord
from puzzles.rules.daily import Unsound
from tests.puzzles.samples import CAT, DOG, tray_of
from tests.support.listed_dictionary import ListedDictionary

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
ENGLISH = ListedDictionary("en", ["cat", "dog", "ate"])
PUZZLE = tray_of("CAT", "DOG")


def after(*actions, puzzle=PUZZLE):
    state = puzzle.start()
    for action in actions:
        state = puzzle.load_state(codec.dump(puzzle.apply(state, action, ENGLISH, NOON)))
    return state


def test_a_word_scores_its_tiles_and_bonuses_and_uncovers_the_next():
    state = after(CAT)
    view = PUZZLE.view(state)
    assert PUZZLE.score(state) == 4
    assert [cell.letter for cell in view.tray[:5]] == ["D", "O", "G", None, "*"]
    assert (view.bonuses.length, view.bonuses_left.length, view.hauls[0].spelling) == (4, 1, "cat")
    assert PUZZLE.prompt(state).id != PUZZLE.prompt(PUZZLE.start()).id


def test_the_star_wins_bonuses_and_is_no_point_itself():
    assert PUZZLE.score(after(PlayWord("ate", (1, 2, 4)))) == 2 + 2


def test_a_pass_ends_the_run_and_keeps_the_score():
    state = after(CAT, Pass())
    assert (PUZZLE.prompt(state), PUZZLE.score(state)) == (None, 4)
    with pytest.raises(Illegal, match="puzzle_over"):
        after(CAT, Pass(), DOG)


def test_the_run_ends_when_no_word_can_be_traced():
    puzzle = tray_of("CAT", "KKK")
    assert puzzle.prompt(after(CAT, puzzle=puzzle)) is None


def test_fewer_words_break_ties_whatever_the_time():
    assert PUZZLE.tie_break(after(CAT, DOG), timedelta(hours=1)) == 2


@pytest.mark.parametrize(
    ("word", "path", "code"),
    [
        ("tac", (2, 1, 0), "not_a_word"),
        ("cta", (0, 2, 1), "tiles_apart"),
        ("cac", (0, 1, 0), "tile_repeated"),
        ("dog", (0, 1, 2), "wrong_tile"),
    ],
)
def test_a_bad_word_is_refused_with_its_cause(word, path, code):
    with pytest.raises(Illegal, match=code):
        after(PlayWord(word, path))


def test_the_check_names_what_is_wrong_with_a_line():
    with pytest.raises(Unsound, match="score 7, not 59"):
        PUZZLE.check(ENGLISH)
    with pytest.raises(Unsound, match="DOG is not a featured word"):
        PUZZLE.check(ListedDictionary("en", ["dog"], common=["cat"]))
    with pytest.raises(Unsound, match="wrong_tile"):
        type(PUZZLE)(PUZZLE.content, tray_of("DOG", "CAT").solutions).check(ENGLISH)
