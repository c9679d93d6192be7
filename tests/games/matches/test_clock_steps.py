"""The machine's clock is set back under running matches."""

from datetime import timedelta

import pytest

from games.bots.registry import BOTS
from games.models.review import Review
from games.reviews import jobs
from games.rules import codec
from games.tasks.deadlines import sweep_deadlines
from tests.games.matches.test_bot_turns import against_bots, let_bots_think
from tests.support.matches import StoredMatch
from tests.support.replays import replay
from tests.support.reviews import played_out

pytestmark = pytest.mark.django_db


def sweep_for(clock, seconds):
    for _ in range(seconds // 5):
        clock.wait(seconds=5)
        sweep_deadlines()


def step(clock, **duration):
    sweep_deadlines()
    clock.wait(**duration)
    sweep_deadlines()


@pytest.mark.parametrize("mode", BOTS)
def test_a_live_match_keeps_its_time_left_and_still_replays(mode, clock):
    match = against_bots(mode, pace="live")
    let_bots_think()
    left = match.row.wake_at - clock.now
    step(clock, hours=-1)
    assert match.row.wake_at - clock.now == left
    moves = match.row.move_count
    clock.wait(seconds=1)
    sweep_for(clock, left.seconds + 5)
    assert match.row.move_count > moves
    *_, (_, state) = replay(match.row)
    assert codec.dump(state) == match.row.state


def test_a_step_forward_and_back_again_changes_no_clock(clock):
    match = against_bots("duel", pace="live")
    deadline = match.seats[0].deadline
    step(clock, hours=1)
    clock.wait(seconds=5)
    step(clock, hours=-1)
    assert match.seats[0].deadline == deadline
    sweep_for(clock, (deadline - clock.now).seconds + 5)
    assert "timeout" in match.actions


def test_a_correspondence_turn_loses_no_time(clock):
    match = StoredMatch()
    deadline = match.row.wake_at
    step(clock, hours=-1)
    assert match.row.wake_at == deadline


def test_waiting_work_stays_due(clock):
    played_out("stack_spell_solo", 1)
    step(clock, hours=-1)
    assert list(jobs.QUEUE.due(timedelta(0))) == [Review.objects.get()]
