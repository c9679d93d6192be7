"""The site runs a mode that it has never heard of, by asking it."""

import hashlib
from dataclasses import dataclass, replace
from datetime import timedelta

import pytest

from games.bots.bot import Bot
from games.bots.registry import BOTS
from games.lobby import challenges, rematches, waiting_room
from games.matches import bot_turns, deals
from games.matches.clocks import deadlines
from games.models.rating import Result
from games.models.review import Review
from games.rules.actions import Action
from games.rules.mode import Mode, State
from games.rules.options import Options
from games.rules.registry import MODES, VERSIONS
from games.rules.table import Table
from tests.support.matches import RESIGN, StoredMatch

pytestmark = pytest.mark.django_db


@dataclass(frozen=True)
class Snap(Action):
    type = "snap"
    answers = ("snap",)


@dataclass(frozen=True)
class SnapState(State):
    winner: int | None = None


class Plain(Mode):
    """Whoever snaps first wins. It has only what a mode must have."""

    key = "plain"
    seat_counts = range(2, 7)
    actions = (Snap,)
    options_type = Options
    state_type = SnapState

    def start(self, options, seats, ctx):
        table = Table.of(len(seats))
        return SnapState(options, table.ask(table.seats, "snap", options.turn_deadline(ctx.now)))

    def play(self, state, seat, action, ctx):
        return self.finish(replace(state, winner=seat))

    def view(self, state, seat):
        return {"winner": state.winner}

    def scores(self, state):
        return tuple(int(seat == state.winner) for seat in state.table.seats)

    def miss(self, state, prompts, ctx):
        return self.finish(state)

    def play_on_without(self, state, seats, ctx):
        return state


class Answering(Plain):
    key = "answering"
    scores_words = True

    def sides(self, options, seats):
        return tuple(range(seats // 2)), tuple(range(seats // 2, seats))

    def deal(self, options, seats, ctx):
        return ["ace", "king"]

    def best_word(self, last_view, seat):
        return ("snap", 4) if last_view["winner"] == seat else None

    def preempts(self, state, prompt):
        return state.table.playing


class SnapBot(Bot):
    def answer(self, kind):
        return self.after_a_pause(Snap())


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    for mode in (Plain(), Answering()):
        monkeypatch.setitem(MODES, mode.key, mode)
        monkeypatch.setitem(VERSIONS, (mode.key, mode.version), mode)
        monkeypatch.setitem(BOTS, mode.key, SnapBot)


def against_a_bot(mode):
    match = StoredMatch(mode, seated=1)
    waiting_room.add_bot(match.id, match.users[0], "casual")
    bot_turns.think(match.seats[1].pk)
    return match


def test_a_mode_that_answers_nothing_is_played_to_its_end(clock):
    match = against_a_bot("plain")
    clock.wait(seconds=3)
    deadlines.sweep()
    assert (match.row.status, match.row.deal_hash) == ("finished", "")
    assert list(Result.objects.values_list("outcome", "best_word")) == [("lost", "")]
    assert not Review.objects.exists()


def test_a_bot_waits_for_the_person_whom_it_would_preempt(clock):
    assert against_a_bot("answering").seats[1].plan_at == clock.now + timedelta(minutes=1)


def test_its_deal_is_fingerprinted_and_its_best_word_kept():
    match = StoredMatch("answering")
    text = deals.disclosure(match.row)
    assert text.splitlines()[1:] == ["ace", "king"]
    assert match.row.deal_hash == hashlib.sha256(text.encode()).hexdigest()
    match.act(1, {"type": "snap"})
    best = Result.objects.filter(best_points=4).values_list("user__username", "best_word")
    assert list(best) == [("Ben", "snap")]


def test_its_teams_stay_together_at_an_early_start_and_in_a_rematch():
    match = StoredMatch("answering", 6, seated=5)
    waiting_room.leave(match.id, match.users[1])
    waiting_room.start_early(match.id, match.users[0])
    assert match.names == ["Ada", "Cem", "Dot", "Eva"]
    match.act(0, RESIGN)
    again = rematches.rematch(match.id, match.users[4])
    for seat in match.seats:
        challenges.accept(again.pk, seat.user)
    assert [seat.user.username for seat in again.seats.all()] == ["Eva", "Dot", "Ada", "Cem"]
