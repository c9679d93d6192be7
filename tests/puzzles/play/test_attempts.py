from datetime import UTC, datetime, time, timedelta
from functools import partial

import pytest

from accounts.models import User
from games.kit.errors import Stale
from games.rules import codec
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.errors import Illegal, Malformed
from games.rules.stack_spell.actions import Pass, PlayWord
from puzzles.models import Attempt
from puzzles.play import attempts
from puzzles.rules.towers import Hint
from tests.puzzles.samples import CAT, MONDAY, WORDS, play, stored, towers_of, tray_of
from tests.puzzles.threads import at_once

DAY = timedelta(days=1)


@pytest.fixture
def towers(db):
    return stored(towers_of())


def first_hint(puzzle, user, request_id):
    """As a tab would send it that has shown the opening ever since."""
    opening = attempts.look(puzzle, None).prompt.id
    return attempts.act(
        puzzle, user, prompt_id=opening, request_id=request_id, action=Hint(), today=MONDAY
    )


def test_looking_creates_nothing(towers, player):
    sight = attempts.look(towers, player)
    assert (sight.status, sight.prompt.kind, sight.score, sight.seq) == ("new", "guess", 0, 0)
    assert attempts.look(towers, None) == sight
    assert not Attempt.objects.exists()


def test_progress_is_kept_for_its_player_alone(towers, player):
    sight = play(towers, player, GuessWord("bat"), Hint())
    assert (sight.status, sight.score, sight.seq, sight.view.hint) == ("playing", 3, 2, "L")
    assert attempts.look(towers, player) == sight
    assert attempts.look(towers, User.objects.create_guest()).status == "new"


def test_finished_towers_are_ranked_by_score_and_time(towers, player, set_clock):
    noon = datetime(2027, 1, 4, 12, tzinfo=UTC)
    set_clock(noon)
    play(towers, player, *map(GuessWord, WORDS[:4]))
    assert Attempt.objects.get().tie_break is None
    set_clock(noon + timedelta(seconds=61.5))
    sight = play(towers, player, GuessWord(WORDS[4]))
    attempt = Attempt.objects.get()
    assert (sight.status, sight.prompt) == ("finished", None)
    assert (attempt.score, attempt.tie_break, attempt.on_time) == (25, 61_500, True)


def test_a_finished_tray_is_ranked_by_score_and_words(player):
    sight = play(stored(tray_of()), player, CAT, Pass())
    attempt = Attempt.objects.get()
    assert (sight.status, attempt.score, attempt.tie_break) == ("finished", 4, 1)


@pytest.mark.parametrize(
    ("begun", "finished", "on_time"),
    [(0, 0, True), (0, 1, True), (-1, -1, True), (0, 2, False), (1, 1, False)],
)
def test_a_run_begun_on_its_date_has_until_the_day_after(
    player, set_clock, begun, finished, on_time
):
    tray = stored(tray_of())
    for days, action in ((begun, CAT), (finished, Pass())):
        set_clock(datetime.combine(MONDAY + DAY * days, time(12), UTC))
        play(tray, player, action, today=MONDAY + DAY * days)
    assert Attempt.objects.get().on_time is on_time


def test_a_repeated_request_succeeds_and_changes_nothing(towers, player):
    first = first_hint(towers, player, "a")
    assert first_hint(towers, player, "a") == first
    last = play(towers, player, *[GiveUp()] * 5)
    assert first_hint(towers, player, "a") == last


def test_a_double_click_costs_one_hint(towers, player):
    first = first_hint(towers, player, "a")
    with pytest.raises(Stale, match="stale_prompt"):
        first_hint(towers, player, "b")
    assert attempts.look(towers, player) == first


def test_a_stale_tab_hears_that_the_run_is_over(towers, player):
    play(towers, player, *[GiveUp()] * 5)
    with pytest.raises(Stale, match="puzzle_over"):
        first_hint(towers, player, "a")


def test_a_refused_action_changes_nothing(player):
    tray, jump = stored(tray_of()), PlayWord("dgo", (0, 2, 1))
    with pytest.raises(Illegal, match="tiles_apart"):
        play(tray, player, jump)
    assert not Attempt.objects.exists()
    play(tray, player, CAT)
    before = Attempt.objects.values().get()
    with pytest.raises(Illegal, match="tiles_apart"):
        play(tray, player, jump)
    assert Attempt.objects.values().get() == before


def test_a_guest_who_is_gone_is_a_stale_tab(towers):
    guest = User.objects.create_guest()
    User.objects.filter(pk=guest.pk).delete()
    with pytest.raises(Stale):
        first_hint(towers, guest, "a")


@pytest.mark.parametrize(
    ("kind", "data", "code"),
    [
        ("towers", None, "unreadable"),
        ("towers", {"type": "guess"}, "field_missing"),
        ("towers", {"type": "guess", "word": "a" * 9999}, "word_too_long"),
        ("tray", {"type": "hint"}, "unknown_action"),
        ("tray", {"type": "word", "word": "cat", "path": "012"}, "field_invalid"),
    ],
)
def test_malformed_data_names_its_fault(kind, data, code):
    with pytest.raises(Malformed, match=code):
        attempts.parse(kind, data)


@pytest.mark.parametrize(
    ("one", "other", "actions", "revealing"),
    [
        pytest.param(
            towers_of(),
            towers_of("BAT", "LAND", "TABLE", "WINTER", "EVENING"),
            [GuessWord("cot")],
            GiveUp(),
            id="answers and later towers",
        ),
        pytest.param(
            towers_of(), towers_of("CAR", *WORDS[1:]), [Hint(), Hint()], None, id="a last letter"
        ),
        pytest.param(
            tray_of("CAT", "DOG", "PEN", lengths=(3, 4, 5)),
            tray_of("CAT", "DOG", "RUN", lengths=(3, 4, 6)),
            [CAT],
            PlayWord("dog", (0, 1, 2)),
            id="buried tiles and bonuses",
        ),
    ],
)
def test_swapping_a_secret_changes_no_sight(player, one, other, actions, revealing):
    puzzles = stored(one), stored(other, MONDAY + DAY)
    for step in [[], *([action] for action in actions)]:
        first, second = (codec.dump(play(puzzle, player, *step)) for puzzle in puzzles)
        assert first == second
    if revealing:
        assert play(puzzles[0], player, revealing) != play(puzzles[1], player, revealing)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("requests", ["aaaa", "abcd"])
def test_simultaneous_first_actions_make_one_run_with_one_move(towers, player, requests):
    outcomes = at_once(*(partial(first_hint, towers, player, request) for request in requests))
    accepted = [outcome for outcome in outcomes if not isinstance(outcome, Stale)]
    assert accepted == [attempts.look(towers, player)] * requests.count("a")
    assert Attempt.objects.get().seq == 1


@pytest.mark.django_db(transaction=True)
def test_simultaneous_guesses_are_both_counted(towers, player):
    play(towers, player, Hint())
    at_once(*(partial(play, towers, player, GuessWord(word)) for word in ("cot", "cut")))
    assert attempts.look(towers, player).view.guesses_left == 38
