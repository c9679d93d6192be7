from datetime import UTC, datetime, time, timedelta

import pytest

from accounts.guests.merging import merge_guest
from accounts.models import User
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.errors import Illegal
from games.rules.stack_spell.actions import Pass, PlayWord
from puzzles.models import Attempt
from puzzles.play.attempts import look
from puzzles.play.streaks import streak
from puzzles.rules.towers import Hint
from tests.puzzles.play.views.pages import act, guess, url_of
from tests.puzzles.samples import CAT, MONDAY, WORDS, play, stored, towers_of, tray_of

PERFECT = [GuessWord(word) for word in WORDS]


@pytest.mark.parametrize("guest_first", [True, False])
@pytest.mark.parametrize(
    ("earlier", "later", "scores"),
    [
        pytest.param(PERFECT[:1], PERFECT, (3, 25), id="under way, then finished"),
        pytest.param(PERFECT, PERFECT[:1], (25, 3), id="finished, then under way"),
        pytest.param([GiveUp()] * 5, PERFECT, (0, 25), id="a look at the answers first"),
        pytest.param([Hint()], [GuessWord("cot")], (0, 0), id="neither has scored"),
    ],
)
def test_the_run_begun_first_is_scored_and_the_other_kept(
    player, guest_first, earlier, later, scores
):
    puzzle, guest = stored(towers_of()), User.objects.create_guest()
    first, second = (guest, player) if guest_first else (player, guest)
    scored = play(puzzle, first, *earlier)
    play(puzzle, second, *later)
    (note,) = merge_guest(guest, player)
    assert "1 puzzle both as a guest and with this account" in note
    assert look(puzzle, player) == scored
    assert (player.attempts.get().score, player.practice_runs.get().score) == scores
    assert streak(player, MONDAY) == any(scores)


def test_a_run_of_only_a_refused_word_gives_way(player):
    tray, guest = stored(tray_of()), User.objects.create_guest()
    with pytest.raises(Illegal):
        play(tray, player, PlayWord("TAC", (2, 1, 0)))
    play(tray, guest, CAT)
    assert merge_guest(guest, player) == []
    assert Attempt.objects.values_list("score", "refused_words").get() == (4, ["TAC"])


def test_a_guests_days_join_the_accounts_streak(player):
    guest = User.objects.create_guest()
    for offset, user in enumerate([player, guest, player, guest]):
        play(stored(tray_of(), MONDAY + timedelta(days=offset)), user, CAT)
    merge_guest(guest, player)
    assert streak(player, MONDAY + timedelta(days=3)) == 4
    assert player.streak_spans.count() == 1


def test_a_clash_on_one_puzzle_leaves_other_runs_alone(player):
    towers, tray = stored(towers_of()), stored(tray_of())
    guest, stranger = User.objects.create_guest(), User.objects.create_guest()
    play(towers, player, PERFECT[0])
    play(towers, guest, *PERFECT)
    play(tray, guest, CAT)
    play(towers, stranger, Hint())
    merge_guest(guest, player)
    assert (look(towers, player).score, look(tray, player).score) == (3, 4)
    assert look(towers, stranger).view.hint == "C"


def test_a_guests_crown_passes_to_the_run_that_stays(player):
    tray, guest = stored(tray_of()), User.objects.create_guest()
    play(tray, player, CAT, Pass())
    play(tray, guest, Pass())
    Attempt.objects.filter(user=guest).update(crowned=True)
    merge_guest(guest, player)
    assert Attempt.objects.values_list("score", "crowned").get() == (4, True)


def test_logging_in_keeps_the_guests_crown_and_other_run_and_says_so(player, client, set_clock):
    set_clock(noon := datetime.combine(MONDAY, time(12), UTC))
    towers, tray = stored(towers_of()), stored(tray_of())
    player.set_password("correct horse")
    player.save()
    play(towers, player, PERFECT[0])
    play(tray, player, CAT)
    set_clock(noon + timedelta(minutes=1))
    for text in WORDS:
        act(client, towers, guess(text))
    act(client, tray, {"type": "pass"})
    Attempt.objects.filter(user__is_guest=True, puzzle=tray).update(crowned=True)
    login = {"login": "ada", "password": "correct horse"}
    assert "You had played 2 puzzles" in client.post("/accounts/login/", login, follow=True).text
    page = client.get(url_of(towers)).text
    assert "Your other run" in page
    assert "25 of 25" in page
    assert play(tray, player, Pass()).crowned
