import pytest

from accounts.merging import merge_guest
from accounts.models import User
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.stack_spell.actions import Pass
from puzzles.models import Attempt
from puzzles.rules.towers import Hint
from puzzles.services.attempts import look
from tests.puzzles.samples import CAT, WORDS, play, stored, towers_of, tray_of

PERFECT = [GuessWord(word) for word in WORDS]


@pytest.mark.parametrize(
    ("own", "guests", "kept"),
    [
        pytest.param([], [Hint()], "guest", id="the only run"),
        pytest.param([GiveUp()] * 5, PERFECT, "account", id="finished without a point"),
        pytest.param(PERFECT[:1], PERFECT, "account", id="scored and under way"),
        pytest.param([GuessWord("cot")], PERFECT, "guest", id="barely begun"),
        pytest.param([Hint()], [GuessWord("cot")], "account", id="neither has scored"),
    ],
)
def test_a_scored_run_is_never_replaced(player, own, guests, kept):
    puzzle, guest = stored(towers_of()), User.objects.create_guest()
    sights = {"account": play(puzzle, player, *own), "guest": play(puzzle, guest, *guests)}
    merge_guest(guest, player)
    assert look(puzzle, player) == sights[kept]
    assert Attempt.objects.get().user == player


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
