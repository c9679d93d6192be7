from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from django.core.management import call_command

from accounts.models import User
from games.dictionaries import amending, appeals
from games.dictionaries.rulings import rule
from games.rules.code_stack.actions import GiveUp, GuessWord
from puzzles.models import Attempt, Review
from puzzles.rules.towers import Hint
from tests.puzzles.samples import MONDAY, WORDS, play, stored, towers_of

# These have the colours of CAT and of MORNING.
CCT, MORNINH = GuessWord("CCT"), GuessWord("MORNINH")
NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    seconds = count()
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOON + timedelta(0, next(seconds)))


@pytest.fixture
def puzzle(db):
    return stored(towers_of())


@pytest.mark.parametrize(
    ("actions", "score", "back"),
    [
        ([CCT, GiveUp()], 3, 3),
        ([CCT], 3, 3),
        ([Hint(), CCT, GiveUp()], 2, 2),
        ([CCT, Hint(), Hint(), GuessWord("CAT")], 3, 2),
        ([CCT, GuessWord("CAT")], 3, 0),
        ([GuessWord("CCS"), GiveUp()], 0, 0),
    ],
)
def test_an_upheld_answer_scores_what_it_would_have(puzzle, player, actions, score, back):
    play(puzzle, player, *actions)
    appeal = appeals.appeal(player, puzzle.edition, "CCT", "missing")
    for _ in range(2):
        rule("en", "cct", "accept")
    appeal.refresh_from_db()
    assert (Attempt.objects.get().score, appeal.points_back) == (score, back)
    assert play(puzzle, player).view.number == 2


def test_those_who_did_not_appeal_get_the_credit_too_and_keep_it(puzzle, player):
    play(puzzle, player, CCT, GiveUp())
    rule("en", "cct", "decline")
    assert Attempt.objects.get().score == 0
    rule("en", "cct", "accept")
    rule("en", "cct", "remove")
    assert Attempt.objects.get().score == 3


def test_credit_for_the_last_tower_ends_the_run_as_of_the_guess(puzzle, player, set_clock):
    play(puzzle, player, *map(GuessWord, WORDS[:-1]), MORNINH)
    set_clock(NOON + timedelta(days=9))
    rule("en", "morninh", "accept")
    attempt = Attempt.objects.get()
    assert (attempt.score, attempt.on_time, attempt.finished_at.date()) == (25, True, MONDAY)
    assert 0 < attempt.tie_break < 60_000


def test_an_accepted_answer_counts_in_a_puzzle_that_was_out_before(puzzle, player, client):
    rule("en", "cct", "accept")
    sight = play(puzzle, player, CCT)
    assert (sight.score, sight.view.number, sight.view.last_guess) == (3, 2, None)
    entry = client.get(f"/words/{puzzle.edition.pk}/entry/?word=cct").text
    assert "This word counts" in entry
    assert "should be a word" not in entry


def test_future_puzzles_are_checked_again_and_published_ones_keep_their_edition(puzzle):
    sound = stored(towers_of("DOG", *WORDS[1:]), MONDAY + timedelta(days=5))
    broken = stored(towers_of(), MONDAY + timedelta(days=6))
    rule("en", "cat", "remove")
    amending.follow_up()
    for one in (puzzle, sound, broken):
        one.refresh_from_db()
    assert (puzzle.edition.number, sound.edition.number, broken.review) == (1, 2, Review.REJECTED)


def test_marking_a_refused_answer_as_offensive_pays_nothing(puzzle, player):
    play(puzzle, player, CCT, GiveUp())
    rule("en", "cct", "offensive")
    assert Attempt.objects.get().score == 0


def test_a_house_list_credits_whoever_tried_its_words_and_upholds_declined_appeals(
    puzzle, player, tmp_path, monkeypatch
):
    monkeypatch.setattr("games.management.commands.import_words.migrate", lambda: None)
    play(puzzle, player, CCT, GiveUp())
    appeal = appeals.appeal(player, puzzle.edition, "CCT", "missing")
    rule("en", "cct", "decline", "No.")
    play(puzzle, User.objects.create_user("bob"), GuessWord("CCS"), GiveUp())
    (tmp_path / "house.txt").write_text("cct\nccs\n")
    call_command("import_words", tmp_path / "house.txt")
    appeal.refresh_from_db()
    assert [run.score for run in Attempt.objects.all()] == [3, 3]
    assert (appeal.outcome, appeal.ruling, appeal.points_back) == ("upheld", None, 3)
