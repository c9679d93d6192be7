"""Requests that race each other, in threads. CI runs these on PostgreSQL too."""

from functools import partial

import pytest

from accounts.models import User
from games.dictionaries.editions import current_edition
from games.kit.errors import Stale
from games.kit.submissions import Submission
from games.lobby import waiting_room
from games.matches import play
from games.matches.clocks import deadlines
from games.matches.referee import Referee
from games.models import Match
from tests.puzzles.threads import at_once
from tests.support.browsers import twin_of, visitor_at
from tests.support.matches import CAT, PASS, StoredMatch, account, known_tray_match

pytestmark = pytest.mark.django_db(transaction=True)


def move(match, seat, action):
    submission = Submission(**match.submission(seat, action))
    return partial(play.act, match.id, match.users[seat], submission)


def test_players_who_act_in_the_same_instant_all_succeed():
    match = StoredMatch("all_or_nothing", 4)
    words = ("HOUSE", "TABLE", "CHAIR", "PLANT")
    builds = [move(match, seat, {"type": "build", "word": w}) for seat, w in enumerate(words)]
    assert [type(one) for one in at_once(*builds)] == [Referee] * 4
    assert match.actions == ["build"] * 4
    assert [prompt.kind for prompt in match.state.table.prompts] == ["open"] * 4


def test_a_request_that_races_itself_is_stored_once():
    match = known_tray_match()
    outcomes = at_once(*[move(match, 0, CAT)] * 4)
    assert [type(one) for one in outcomes if one is not None] == [Referee]
    assert match.actions == ["word"]


def test_of_two_answers_to_one_prompt_one_is_refused():
    match = known_tray_match()
    outcomes = at_once(move(match, 0, CAT), move(match, 0, PASS))
    assert {type(outcome) for outcome in outcomes} == {Referee, Stale}
    assert len(match.actions) == 1


def test_the_last_seat_goes_to_one_of_those_who_want_it():
    match = StoredMatch(seated=1)
    rivals = [account(name) for name in ("Ben", "Cem", "Dot")]
    outcomes = at_once(*(partial(waiting_room.join, match.id, one, match.invite) for one in rivals))
    assert [one.code for one in outcomes if isinstance(one, Stale)] == ["already_started"] * 2
    assert (len(match.seats), match.row.moves.count()) == (2, 1)


def test_a_form_that_races_itself_makes_one_match():
    create = partial(waiting_room.create_once, account("Ada"), waiting_room.Setup("duel", "en", 2))
    assert set(at_once(create, create, create)) == {Match.objects.get()}


def test_a_visitors_join_that_races_itself_takes_one_seat():
    match = StoredMatch(seats=4, seated=1)
    url = match.url("join")
    client = visitor_at(url)
    answers = at_once(*(partial(twin_of(client).post, url, {"nickname": "Kim"}) for _ in range(3)))
    assert [answer.status_code for answer in answers] == [302] * 3
    assert match.names == ["Ada", "Kim"]
    assert User.objects.filter(is_guest=True).count() == 1


def test_sweeps_that_race_apply_a_timeout_once(clock):
    match = known_tray_match(pace="live")
    match.act(0, CAT)
    clock.wait(minutes=2)
    assert set(at_once(deadlines.sweep, deadlines.sweep)) <= {0, 1}  # Due matches, and no error.
    assert match.actions == ["word", "timeout"]


def test_the_first_edition_is_made_once():
    first, second = at_once(*[partial(current_edition, "en")] * 2)
    assert first == second == current_edition("en")
