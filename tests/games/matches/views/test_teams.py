"""A team match on every screen, after each of its seats has left."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from games.lobby import waiting_room
from games.matches import personal_data
from games.matches.clocks import deadlines
from games.models.rating import Encounter, HeadToHead
from games.notices import seat_news
from games.ratings import history
from games.ratings.ledger import entries
from tests.games.api.conftest import Caller
from tests.games.leagues.playing import lose
from tests.games.pages import text_at
from tests.support.matches import RESIGN, StoredMatch
from tests.support.reviews import reviewed

pytestmark = pytest.mark.django_db
WORDS = ("HOUSE", "TABLE")
TEAMS = ("Ada & Cem", "Ben & Dot")


def play_round(match, *solving):
    """These sides crack their tower and score one. The others give up."""
    for side in (0, 1):
        builder = next(seat for seat in match.state.table.playing if seat % 2 == side)
        match.act(builder, {"type": "build", "word": WORDS[side]})
    for seat in match.state.table.playing:
        match.act(seat, {"type": "open"})
        guess = {"type": "guess", "word": WORDS[1 - seat % 2]}
        match.act(seat, guess if seat % 2 in solving else {"type": "give_up"})


def left_at_one_nil(leaver):
    match = StoredMatch("duel", 4, teams=True, solving_time=None, target=3)
    play_round(match, leaver % 2)
    match.act(leaver, RESIGN)
    return match


def won_without(leaver):
    """The leaver's team wins 3:1."""
    match = left_at_one_nil(leaver)
    play_round(match, 0, 1)
    play_round(match, leaver % 2)
    return match


def scoreboard(client, url):
    return [int(score) for score in re.findall(r'class="score">(\d+)', client.get(url).text)]


@pytest.mark.parametrize("leaver", range(4))
def test_a_running_match_shows_each_teams_score(leaver):
    match, mate = left_at_one_nil(leaver), (leaver + 2) % 4
    play_round(match, leaver % 2)
    for client in (Client(), *map(match.client, range(4))):
        assert scoreboard(client, match.url()) == ([0, 2] if leaver % 2 else [2, 0])
    assert "Your team: 2" in text_at(match.client(mate), match.url())
    assert "2 : 0 · Build a tower" in text_at(match.client(mate), "/matches/")
    assert "0 : 2 · Build a tower" in text_at(match.client(leaver ^ 1), "/matches/")


@pytest.mark.parametrize("leaver", range(4))
def test_a_result_is_told_by_teams_everywhere(leaver):
    match, mate, rival = won_without(leaver), (leaver + 2) % 4, leaver ^ 1
    winners, losers = TEAMS[leaver % 2], TEAMS[rival % 2]
    they_won = f"{winners} won"
    assert f"{they_won} Place Team Score 1. {winners} 3 2. {losers} 1" in text_at(
        Client(), match.url()
    )
    seat_news.sweep()
    for seat, headline, scores, place, outcome in (
        (mate, "Your team won", [3, 1], 1, "won"),
        (leaver, "Your team won without you", [3, 1], 2, "lost"),
        (rival, they_won, [1, 3], 2, "lost"),
    ):
        client, user = match.client(seat), match.users[seat]
        assert f"{headline} · {scores[0]} : {scores[1]} ·" in text_at(client, "/matches/")
        assert f"{winners} 3, {losers} 1." in text_at(client, "/notices/")
        (line,) = history.page_of(user).lines
        assert (line.outcome, line.scores) == (outcome, scores)
        assert line.team_mates == [match.names[(seat + 2) % 4]]
        assert len(line.opponents) == 2
        (record,) = personal_data.matches(user)
        assert (record["score"], record["place"]) == (scores[0], place)
        assert record["team_mates"] == line.team_mates
    assert set(Encounter.objects.filter(user=match.users[rival]).values_list("outcome")) == {
        ("lost",)
    }
    sides = Caller("Eva").get(f"matches/{match.id}").json()["sides"]
    assert sides[leaver % 2] == {"seats": sorted([leaver, mate]), "score": 3, "place": 1}
    assert sides[rival % 2]["place"] == 2


@pytest.mark.parametrize("leaver", range(4))
def test_the_review_follows_the_team(leaver):
    match = won_without(leaver)
    summary = reviewed(match.row).summary
    assert summary["seats"][leaver]["leads"] == [1, 1, 2, 2]
    last_round = f"{match.url('review')}?move=3"
    assert scoreboard(Client(), last_round) == ([1, 3] if leaver % 2 else [3, 1])
    assert f"Lead of {TEAMS[leaver % 2]}" in text_at(Client(), last_round)


@pytest.mark.parametrize("leaver", range(4))
def test_a_draw_with_a_leaver_is_a_win_for_nobody(leaver):
    match = left_at_one_nil(leaver)
    for solving in ([1 - leaver % 2], [0, 1], [0, 1]):
        play_round(match, *solving)
    for client in (Client(), *map(match.client, range(4))):
        assert "The teams drew" in text_at(client, match.url())


def test_a_leaver_is_told_of_it_in_the_second_person():
    match = won_without(1)
    seat_news.sweep()
    for url in ("/notices/", "/matches/", match.url()):
        own, other = (text_at(match.client(seat), url) for seat in (1, 0))
        assert ("You resigned." in own, "Ben resigned." in own) == (True, False)
        assert "Ben resigned." in other


def test_an_unrated_result_says_what_its_names_are():
    page = text_at(Client(), won_without(1).url())
    assert "Profiles: Dot · Ada · Ben · Cem" in page
    assert "unrated" not in page


def test_a_result_against_a_bot_offers_its_player_no_profiles():
    match = StoredMatch(seated=1)
    waiting_room.add_bot(match.id, match.users[0], "beginner")
    lose(match.id, 0)
    assert "Profiles: Ada" in text_at(Client(), match.url())
    assert "Profiles:" not in text_at(match.client(0), match.url())


def test_a_team_that_has_left_loses_whatever_its_score():
    match = left_at_one_nil(0)
    match.act(2, RESIGN)
    assert "1. Ben & Dot 0 2. Ada & Cem 1" in text_at(Client(), match.url())


def test_a_spectator_sees_who_built_each_tower(clock):
    match = StoredMatch("duel", 4, teams=True, pace="live")
    match.act(2, {"type": "build", "word": "HOUSE"})
    assert "Yours: HOUSE, built by Cem" in text_at(match.client(0), match.url())
    match.act(3, {"type": "build", "word": "TABLE"})
    clock.wait(seconds=4)
    deadlines.sweep()
    assert re.findall(r"Tower by (\w+)", text_at(Client(), match.url())) == ["Cem", "Dot"]


def test_the_migration_takes_back_a_win_over_the_winners_leaver():
    ada, ben, *_ = won_without(0).users
    Encounter.objects.filter(user=ben, opponent=ada).update(outcome="won")
    HeadToHead.objects.filter(user=ben, opponent=ada).update(won=1, lost=0)
    import_module("games.migrations.0004_team_encounters").file_against_the_team(apps, None)
    assert Encounter.objects.get(user=ben, opponent=ada).outcome == "lost"
    assert entries.rebuild() == 0


def test_minus_points_read_as_such_and_the_own_score_comes_first():
    match = StoredMatch("bluff", towers=1)
    match.act(0, {"type": "stone", "colour": "green"})
    match.act(1, {"type": "challenge"})
    match.act(0, {"type": "concede"})
    assert "Ben won · −1 : 0" in text_at(match.client(0), "/matches/")
    assert "Won 0:−1" in text_at(Client(), "/players/Ben/")
