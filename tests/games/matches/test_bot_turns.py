"""Bots in stored matches: seated, asked, and on time whatever the worker does."""

from random import Random

import pytest

from games.bots.bot import Decision
from games.bots.registry import BOTS
from games.lobby import bot_accounts, waiting_room
from games.matches import bot_turns
from games.matches.clocks import deadlines
from games.models import Match, Seat
from games.models.failure import Failure
from games.rules import codec
from games.rules.code_stack.actions import Build
from games.rules.errors import Illegal
from games.rules.registry import MODES
from tests.support.dictionaries import real_dictionary
from tests.support.matches import StoredMatch, account, client_of
from tests.support.players import propose
from tests.support.refusals import refused
from tests.support.replays import replay

pytestmark = pytest.mark.django_db


def against_bots(mode, level="expert", seats=None, **options):
    match = StoredMatch(mode, seats or MODES[mode].seat_counts[0], seated=1, **options)
    Match.objects.filter(pk=match.id).update(seed="fixed")
    while match.row.status == "open":
        waiting_room.add_bot(match.id, match.users[0], level)
    return match


def let_bots_think():
    for seat_id in Seat.objects.filter(think_at__isnull=False).values_list("pk", flat=True):
        bot_turns.think(seat_id)


@pytest.mark.parametrize("pace", ["correspondence", "live"])
@pytest.mark.parametrize("mode", BOTS)
def test_a_match_against_bots_is_played_to_its_end_and_replays(mode, pace, clock):
    short = {"target": 2, "rounds": 2, "towers": 2, "trays": "one", "challenges": True}
    options = {name: value for name, value in short.items() if name in MODES[mode].option_names}
    match, random = against_bots(mode, pace=pace, **options), Random(1)
    for _ in range(400):
        if match.row.ended:
            break
        if match.state.table.prompt_for(0):
            action = propose(MODES[mode], match.state, 0, real_dictionary("en"), random)
            try:
                match.act(0, action)
            except Illegal:
                continue
        let_bots_think()
        clock.wait(seconds=2.5)
        deadlines.sweep()
    assert match.row.status == "finished"
    assert match.row.moves.filter(seat=1).exists()
    assert not any(seat.left or seat.think_at or seat.plan for seat in match.seats)
    *_, (_, state) = replay(match.row)
    assert codec.dump(state) == match.row.state


@pytest.mark.parametrize("pace", ["correspondence", "live"])
def test_a_bots_time_does_not_depend_on_when_the_worker_ran(pace, clock):
    times = set()
    for lateness in (0, 250):
        match = against_bots("classic", "master", pace=pace, solving_time=300)
        match.act(0, {"type": "build", "word": "HOUSE"})
        clock.wait(seconds=3.1)
        deadlines.sweep()
        clock.wait(seconds=lateness)
        let_bots_think()
        clock.wait(seconds=280 - lateness)
        deadlines.sweep()
        answer = match.state.reveals[0].answers[0]
        assert answer.outcome == "solved"
        times.add(answer.seconds)
        match.act(0, {"type": "resign"})
    assert len(times) == 1


def test_a_lost_task_is_sent_again(clock, monkeypatch):
    sent = []
    monkeypatch.setattr(bot_turns, "dispatch", lambda *task: sent.append(task))
    match = against_bots("duel")
    bot_turns.sweep()
    assert sent == []
    clock.wait(seconds=6)
    bot_turns.sweep()
    bot_turns.sweep()
    assert sent == [("games.tasks.bots.think", match.seats[1].pk)]


def test_thinking_twice_moves_once(clock):
    match = against_bots("duel")
    for _ in range(2):
        bot_turns.think(match.seats[1].pk)
        clock.wait(seconds=3)
        deadlines.sweep()
    assert match.actions == ["build"]


def test_a_bot_builds_anew_when_its_stones_have_left_the_shared_box(clock):
    match = against_bots("all_or_nothing", seats=5, shared_box=True)
    Seat.objects.filter(match=match.id, number__gt=0).update(
        plan={"type": "build", "word": "START"}, plan_at=clock.now, think_at=None
    )
    Match.objects.filter(pk=match.id).update(wake_at=clock.now)
    for _ in range(5):
        clock.wait(seconds=3)
        deadlines.sweep()
        let_bots_think()
    assert match.state.building == (0,)
    assert [built.word for built in match.state.builds].count("START") == 1


def test_a_bot_builds_for_its_teammate_only_at_the_last_moment(clock):
    match = against_bots("duel", seats=4, teams=True, pace="live", turn_seconds=60)
    let_bots_think()
    clock.wait(seconds=58)
    deadlines.sweep()
    assert match.state.building == (0, 2)
    clock.wait(seconds=1.5)
    deadlines.sweep()
    assert match.state.phase == "countdown"


def test_a_bot_stops_waiting_for_a_teammate_who_has_left(clock):
    match = against_bots("duel", seats=4, teams=True, pace="live", turn_seconds=60)
    for _ in range(60):
        if match.state.reveals:
            break
        if prompt := match.state.table.prompt_for(0):
            match.act(
                0,
                {"type": "build", "word": "plant"}
                if prompt.kind == "build"
                else {"type": "give_up"},
            )
        let_bots_think()
        clock.wait(seconds=3)
        deadlines.sweep()
    let_bots_think()
    match.act(0, {"type": "resign"})
    let_bots_think()
    clock.wait(seconds=3)
    deadlines.sweep()
    assert match.state.phase == "countdown"


def test_bots_of_one_level_are_told_apart_and_marked():
    match = against_bots("bluff", "casual", seats=3)
    assert match.names == ["Ada", "Casual bot", "Casual bot 2"]
    assert match.client(0).get(match.url()).text.count('class="bot-mark"') == 2


def test_where_a_bot_may_not_sit():
    ada = account("Ada")
    with refused("rated_needs_account"):
        waiting_room.create(ada, waiting_room.Setup("duel", "en", 2, rated=True, bots="casual"))
    with refused("people_only"):
        waiting_room.create(
            ada, waiting_room.Setup("bluff", "en", 2, {"invented_words": True}, bots="casual")
        )
    with refused("unknown_level", known="beginner, casual, expert, master"):
        waiting_room.create(ada, waiting_room.Setup("duel", "en", 2, bots="god"))
    assert not Match.objects.exists()


def test_play_now_takes_one_tap_and_a_double_tap_makes_one_match(client):
    assert client.post("/matches/now/").url == client.post("/matches/now/").url
    match = Match.objects.get()
    assert (match.status, match.rated) == ("playing", False)
    assert match.seats.last().user.bot_level == "beginner"


def test_play_now_offers_the_next_level_after_a_win():
    match = against_bots("stack_spell", "casual")
    for seat in (0, 1):
        Seat.objects.filter(match=match.id, number=seat).update(active=False, rank=seat + 1)
    assert bot_accounts.level_for(match.users[0], "stack_spell") == "expert"


def test_practice_waits_for_nobody_and_a_new_run_ends_the_old_one():
    ada = account("Ada")
    first, second = (
        waiting_room.create(ada, waiting_room.Setup("solo", "en", 1)) for _ in range(2)
    )
    page = client_of(ada).get("/matches/")
    assert [match.id for match in page.context["running"]] == [second.pk]
    assert first.pk not in page.text
    assert page.context["turns_waiting"]() == 0


def test_a_bot_that_raises_is_asked_less_and_less_and_then_no_more(clock, monkeypatch):
    asked_at = []

    def fail(*_):
        asked_at.append(clock.now)
        raise ValueError

    monkeypatch.setattr(bot_turns, "run_heavy", fail)
    monkeypatch.setattr(bot_turns, "dispatch", lambda _task, seat_id: bot_turns.think(seat_id))
    match = against_bots("duel")
    for seconds in [3] * 40 + [2000] * 20:
        clock.wait(seconds=seconds)
        bot_turns.sweep()
    assert asked_at[5] - asked_at[4] > 3 * (asked_at[1] - asked_at[0])
    assert len(asked_at) == bot_turns.QUEUE.max_attempts
    assert match.seats[1].think_at is None
    assert Failure.objects.values_list("work", "error").get() == ("bots", "ValueError")


def test_a_bot_whose_plans_are_refused_also_has_a_last_attempt(clock, monkeypatch):
    unplayable = Decision(Build("QQQQQ"), seconds=1)
    monkeypatch.setattr(bot_turns, "run_heavy", lambda *_: unplayable)
    match = against_bots("duel")
    for _ in range(bot_turns.QUEUE.max_attempts + 1):
        let_bots_think()
        clock.wait(seconds=3)
        deadlines.sweep()
    assert match.seats[1].think_at is None
    assert Failure.objects.get().work == "bots"
