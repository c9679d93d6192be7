import re

import pytest
from django.urls import reverse

from accounts.guests.merging import merge_guest
from games.groups import members
from games.leagues import entries, organising, progress
from games.leagues.standings import Result
from games.lobby import seating
from games.matches.clocks import deadlines, vacations
from games.models import League, Match, Status
from games.models.rating import Rating
from games.ratings.ledger import entries as ledger
from games.ratings.ledger import pair_limit
from games.social import relations
from tests.accounts.pages import text
from tests.games.api.conftest import Caller
from tests.games.leagues.playing import lose, resign
from tests.support.groups import (
    LONG_AGO,
    group_of,
    guest,
    headlines,
    open_league,
    owner_of,
    points,
    started,
    table,
)
from tests.support.matches import account, client_of

pytestmark = pytest.mark.django_db

FOUR = ("Ada", "Ben", "Cem", "Dora")


def change(name, league, what, **fields):
    path = reverse("change_league", args=[league.pk])
    return client_of(account(name)).post(path, {"change": what, **fields}, follow=True)


def enter_result(league, pairing, **fields):
    path = reverse("league_result", args=[league.pk, pairing.pk])
    return client_of(account("Ada")).post(path, {"outcome": "played"} | fields, follow=True)


def running():
    return Match.objects.filter(status=Status.PLAYING)


def test_a_whole_league_by_the_api():
    ada, ben, cem = callers = [Caller(name) for name in FOUR[:3]]
    group = ada.post("groups", {"name": "Club", "request_id": "1"}).json()
    assert ada.post("groups", {"name": "Club", "request_id": "1"}).json() == group
    assert "could offend" in ada.post("groups", {"name": "Sh1t"}).json()["message"]
    for one in (ben, cem):
        one.post(f"groups/{group['id']}/join", {"invite": group["invite"]})
    body = {"mode": "stack_spell", "language": "en", "request_id": "2"}
    assert (
        ada.post(f"groups/{group['id']}/leagues", body | {"mode": "solo"}).json()["code"]
        == "seat_count"
    )
    no_clock = body | {"options": {"turn_seconds": None}}
    assert (
        ada.post(f"groups/{group['id']}/leagues", no_clock).json()["code"] == "league_needs_clock"
    )
    first, again = (ada.post(f"groups/{group['id']}/leagues", body).json() for _ in range(2))
    assert first == again
    elsewhere = ada.post(f"groups/{group_of('Ada').pk}/leagues", body)
    assert elsewhere.json()["id"] != first["id"]
    path = f"leagues/{first['id']}"
    assert ada.post(f"{path}/start", {}).json()["code"] == "too_few_entrants"
    for one in (*callers, ben):
        assert one.post(f"{path}/join", {}).json()["status"] == "open"
    league, again = (ada.post(f"{path}/start", {}).json() for _ in range(2))
    assert league == again
    for pairing in league["pairings"]:
        lose(pairing["match"], pairing["players"].index(max(pairing["players"])))
    league = cem.get(path).json()
    assert league["status"] == "finished"
    rows = [
        (one["name"], one["division"], one["played"], one["points"]) for one in league["standings"]
    ]
    assert rows == [("Ada", 1, 2, 4), ("Ben", 1, 2, 2), ("Cem", 1, 2, 0)]
    assert Rating.objects.count() == 3


@pytest.mark.parametrize("mode", ["stack_spell", "classic", "bluff"])
def test_the_first_player_of_a_pairing_really_begins(mode):
    league = started(open_league(group_of(*FOUR), mode))
    for pairing in league.pairings.all():
        assert pairing.match.seats.get(awaited=True).user == pairing.first.user


def test_weekly_rounds_come_by_themselves_and_catch_up_after_an_outage(clock):
    started(open_league(group_of(*FOUR), rounds="weekly"))
    seen = []
    for days in (6, 1, 0, 30):
        clock.wait(days=days)
        progress.sweep()
        seen.append(Match.objects.count())
    assert seen == [2, 4, 4, 6]
    assert League.objects.get().due_at is None


def test_a_second_tap_on_a_rounds_button_starts_no_further_round():
    league = started(open_league(group_of(*FOUR), rounds="by_button"))
    assert "not the next round" in text(change("Ada", league, "round", round=3))
    for _ in range(2):
        page = change("Ada", league, "round", round=2)
    assert Match.objects.count() == 4
    assert "Round 2 of 3" in text(page)


def test_today_shows_the_next_league_match_and_the_players_are_told():
    group = group_of("Ada", "Ben")
    league = open_league(group)
    assert "Family has a new league" in headlines(account("Ben"))
    league = started(league)
    assert "Family has a new league" not in headlines(account("Ben"))
    match = Match.objects.get()
    page = client_of(account("Ben")).get("/groups/")
    assert "League match with Ada" in text(page)
    assert match.get_absolute_url() in page.text
    lose(match.pk, 0)
    progress.sweep()
    assert "League match" not in text(client_of(account("Ben")).get("/groups/"))
    assert headlines(account("Ada")).count("The league of Family is over") == 1


def test_a_no_show_forfeits_unless_on_vacation(clock):
    league = started(open_league(group_of("Ada", "Ben")))
    starter = league.pairings.get().first.user
    vacations.begin(starter, 7)
    clock.wait(days=5)
    deadlines.sweep()
    assert running().exists()
    for _ in range(2):  # The first sweep takes the long silence for an outage.
        clock.wait(days=8)
        progress.sweep()
        deadlines.settle(Match.objects.get().pk)
    assert points(league)[starter.username] == 0
    assert sum(points(league).values()) == 2


def test_two_no_shows_both_lose(clock):
    league = started(open_league(group_of("Ada", "Ben"), pace="live"))
    clock.wait(hours=2)
    deadlines.sweep()
    assert [(row.standing.played, row.standing.points) for row in table(league).rows] == [
        (1, 0)
    ] * 2


def test_players_who_block_each_other_draw_and_no_reason_is_given():
    relations.block(account("Ben"), account("Ada"))
    league = started(open_league(group_of("Ada", "Ben")))
    assert points(league) == {"Ada": 1, "Ben": 1}
    assert not Match.objects.exists()
    assert "block" not in text(client_of(account("Ada")).get(league.get_absolute_url())).lower()


def test_league_matches_are_rated_past_the_daily_limit_but_never_with_a_guest(monkeypatch):
    monkeypatch.setattr(pair_limit, "MAX_A_DAY", 1)
    group = group_of("Ada", "Ben", guest("Kim"))
    for _ in range(2):
        started(open_league(group, rated=True))
        for match in running():
            lose(match.pk, 0)
    assert [one.matches for one in Rating.objects.all()] == [2, 2]
    assert ledger.rebuild() == 0


def test_an_entered_result_stops_the_match_is_logged_and_can_be_taken_back():
    league = started(open_league(group_of("Ada", "Ben"), rated=True))
    pairing = league.pairings.get()
    assert "Enter the score." in text(enter_result(league, pairing, first="31"))
    for _ in range(2):
        page = enter_result(league, pairing, first="31", second="28")
    assert "31 : 28 (entered by hand)" in text(page)
    assert "First place: Ada" in text(page)
    assert pairing.entries.count() == 1
    assert "A league result against Ada was set by hand" in headlines(account("Ben"))
    assert "entered it, or took an entry back" in text(client_of(account("Ben")).get("/notices/"))
    stopped = client_of(account("Ben")).get(pairing.match.get_absolute_url())
    assert "by hand or ended its season, so this match was stopped" in text(stopped)
    assert not Rating.objects.exists()

    enter_result(league, pairing, undo="1")
    assert League.objects.get().status == "playing"
    assert running().get() != pairing.match
    log = client_of(account("Ben")).get(reverse("league_result", args=[league.pk, pairing.pk]))
    assert "Taken back Ada" in text(log)
    assert "Save the result" not in text(log)


def test_an_open_page_gets_nothing_until_the_league_changes():
    league = started(open_league(group_of(*FOUR)))
    client, path = client_of(account("Ben")), f"{league.get_absolute_url()}?since={league.seq}"
    assert client.get(path).status_code == 204
    resign(running()[0].pk, 0)
    assert "forfeits" in text(client.get(path))


def test_a_pairing_waits_while_a_player_is_at_their_limit_of_matches(monkeypatch, clock):
    monkeypatch.setattr(seating, "MAX_MATCHES", 1)
    started(open_league(group_of(*FOUR[:3])))
    progress.sweep()
    assert running().count() == 1
    monkeypatch.setattr(seating, "MAX_MATCHES", 2)
    clock.wait(minutes=10)
    progress.sweep()
    assert running().count() == 3


def test_a_guest_who_turns_out_to_be_their_own_rival_withdraws():
    double = guest("Kim")
    league = started(open_league(group_of("Ada", "Ben", double)))
    client_of(account("Ben"))
    merge_guest(double, account("Ben"))
    progress.sweep()
    assert points(league) == {"Ada": 2, "Ben": 2, "Kim": 0}
    assert account("Ben").seats.filter(active=True).count() == 1


def test_the_next_season_is_one_step_and_follows_the_final_tables():
    names = ["Ada", *(f"p{number}" for number in range(1, 9))]
    group = group_of(*names)
    league = started(open_league(group, rounds="by_button"))
    assert "not over yet" in text(change("Ada", league, "start_next"))
    for pairing in league.pairings.all():  # The later entrant wins.
        result = Result.of_scores(pairing.first_id, pairing.second_id, fewest_wins=False)
        organising.enter_result(owner_of(group), pairing, result)
    progress.sweep()
    for _ in range(2):
        page = change("Ada", league, "start_next")
    assert "Season 2" in text(page)
    divisions = table(League.objects.get(previous=league)).divisions
    assert [[row.player.name for row in one.rows] for one in divisions] == [
        ["p4", "p3", "p2", "p8", "p7"],
        ["p1", "Ada", "p6", "p5"],
    ]


def test_a_first_season_is_seeded_by_rating():
    group = group_of("Ada", "Ben")
    league = started(open_league(group, rated=True))
    lose(Match.objects.get().pk, 0)
    organising.delete(owner_of(group), league)
    assert [row.player.name for row in table(started(open_league(group))).rows] == ["Ben", "Ada"]


def test_a_deleted_league_tells_those_who_had_entered():
    group = group_of(*FOUR)
    league = open_league(group)
    entries.withdraw(league, account(FOUR[2]))
    organising.delete(owner_of(group), league)
    news = f"A league of {group.name} was deleted"
    assert [news in headlines(account(name)) for name in FOUR] == [False, True, False, True]


def test_an_owner_who_has_not_entered_is_warned_before_the_start():
    league, ada = open_league(group_of(*FOUR)), account("Ada")
    assert "Start without you?" not in client_of(ada).get(league.get_absolute_url()).text
    entries.withdraw(league, ada)
    assert "Start without you?" in client_of(ada).get(league.get_absolute_url()).text


@pytest.mark.parametrize("rounds", ["by_button", "at_once"])
def test_only_the_player_with_a_bye_is_told_to_sit_the_round_out(rounds):
    league = started(open_league(group_of(*FOUR[:3]), rounds=rounds))
    pages = {name: client_of(account(name)).get(league.get_absolute_url()) for name in FOUR[:3]}
    told = [name for name, page in pages.items() if "You sit this round out." in text(page)]
    bye = table(league).divisions[0].rounds[0].byes[0]
    assert told == ([bye.name] if rounds == "by_button" else [])


def test_owners_hear_once_of_a_withdrawal():
    league = started(open_league(group_of(*FOUR)))
    change("Ben", league, "withdraw")
    told = "Ben is out of the league of Family"
    assert [name for name in FOUR if told in headlines(account(name))] == ["Ada"]
    account("Ada").notices.all().delete()
    change("Ben", league, "withdraw")
    assert told not in headlines(account("Ada"))


def test_an_owner_withdraws_a_player_who_is_told_and_forfeits():
    league, cem = started(open_league(group_of(*FOUR[:3]))), account("Cem")
    change("Ben", league, "take_out", member=cem.pk)
    assert running().count() == 3
    assert "Cem is withdrawn." in text(change("Ada", league, "take_out", member=cem.pk))
    assert points(league) == {"Ada": 2, "Ben": 2, "Cem": 0}
    assert "You are out of the league of Family" in headlines(cem)
    assert "Cem is out of the league of Family" not in headlines(account("Ada"))
    url = Match.objects.filter(seats__user=cem).get(seats__user=account("Ada")).get_absolute_url()
    own, rivals = (text(client_of(one).get(url)) for one in (cem, account("Ada")))
    assert ("You are out of the match." in own, "Cem is out of the match." in rivals) == (
        True,
        True,
    )
    assert "resigned" not in own + rivals


def test_a_leader_who_resigns_is_named_and_their_score_is_not_offered_as_a_correction():
    league = started(open_league(group_of("Ada", "Ben")))
    pairing = league.pairings.get()
    lose(pairing.match_id, 0)
    pairing.match.seats.filter(number=0).update(score=5)
    path = reverse("league_result", args=[league.pk, pairing.pk])
    page = client_of(account("Ada")).get(path)
    assert f"5 : 0 ({pairing.first.user.display_name} did not finish)" in text(page)
    whole = text(client_of(account("Ada")).get(league.get_absolute_url()))
    assert "† The loser did not finish." in whole
    assert "Ada did not finish" in text(client_of(account("Ben")).get("/players/Ben/"))
    assert [page.context["form"][side].value() for side in ("first", "second")] == [None, None]
    assert [row.standing.difference for row in table(league).rows] == [0, 0]


def test_the_form_opens_no_live_league_with_all_rounds_at_once():
    path, owner = reverse("new_league", args=[group_of("Ada").pk]), client_of(account("Ada"))
    asked = {"mode": "duel", "language": "en", "pace": "live"}
    assert "several live matches at once" in text(owner.post(path, asked | {"rounds": "at_once"}))
    assert not League.objects.exists()
    owner.post(path, asked | {"rounds": "by_button"})
    assert League.objects.get().options["pace"] == "live"


def test_a_newcomer_finds_a_league_on_the_groups_page_until_it_starts():
    league, cem = open_league(group_of("Ada", "Ben")), account("Cem")
    members.join(league.group_id, cem, league.group.invite, LONG_AGO)
    front = league.group.get_absolute_url()
    assert league.get_absolute_url() in client_of(cem).get(front).text
    started(league)
    assert league.get_absolute_url() not in client_of(cem).get(front).text


def test_a_league_without_results_can_only_be_deleted_and_a_repeat_leads_on():
    league = started(open_league(group_of("Ada", "Ben")))
    page = text(client_of(account("Ada")).get(league.get_absolute_url()))
    assert "Once there is a first result, you can end the season early." in page
    change("Ada", league, "delete")
    again = change("Ada", league, "delete")
    assert (again.status_code, "Your groups" in text(again)) == (404, True)


def test_nobody_is_said_to_be_withdrawn_from_a_finished_season():
    league = started(open_league(group_of(*FOUR[:3])))
    change("Ada", league, "cut_short")
    page = text(change("Ada", league, "take_out", member=account("Cem").pk))
    assert "A finished season stays." in page
    assert "withdr" not in page


def test_the_rival_of_a_leaver_sits_the_round_out_and_the_leaver_does_not():
    league = started(open_league(group_of(*FOUR, "Eve"), rounds="by_button"))
    game = table(league).divisions[0].rounds[1].games[0]
    leaver, rival = game.first.name, game.second.name
    change(leaver, league, "withdraw")
    assert "You sit this round out." not in text(change(leaver, league, "withdraw"))
    change("Ada", league, "round", round=2)
    page = text(client_of(account(rival)).get(league.get_absolute_url()))
    assert "You sit this round out." in page
    assert f"{leaver} sits this round out." not in page


def test_a_player_who_is_withdrawn_before_the_start_can_enter_again():
    league, ben = open_league(group_of("Ada", "Ben")), account("Ben")
    change("Ada", league, "take_out", member=ben.pk)
    assert list(points(league)) == ["Ada"]
    change("Ben", league, "enter")
    assert list(points(league)) == ["Ada", "Ben"]
    assert "You are out of the league of Family" not in headlines(ben)


def test_whoever_joins_the_group_later_hears_of_an_open_league():
    group = group_of("Ada")
    open_league(group)
    members.join(group.pk, account("Ben"), group.invite, LONG_AGO)
    assert headlines(account("Ben")) == ["Family has a new league"]


def test_a_season_that_is_cut_short_keeps_its_table_and_plays_no_more(clock):
    league = started(open_league(group_of(*FOUR), rounds="weekly"))
    won, stopped = league.pairings.filter(round=1)
    lose(won.match_id, 1)
    before = points(league)
    change("Ben", league, "cut_short")
    assert running().count() == 1
    for _ in range(2):
        page = text(change("Ada", league, "cut_short"))
    assert f"First place: {won.first.user.username} Start the next season" in page
    assert "not played" in page
    clock.wait(days=30)
    progress.sweep()
    assert (points(league), Match.objects.count(), running().count()) == (before, 2, 0)
    assert "The league of Family is over" in headlines(account("Ben"))
    match_page = client_of(account("Ben")).get(stopped.match.get_absolute_url())
    assert "ended its season, so this match was stopped" in text(match_page)


@pytest.mark.parametrize("stale", [{"first": "1", "second": "9"}, {"undo": "1"}])
def test_a_stale_form_overrules_a_newer_result_only_at_the_second_try(stale):
    league = started(open_league(group_of("Ada", "Ben")))
    pairing = league.pairings.get()
    for _ in range(2):
        page = enter_result(league, pairing, first="31", second="28", seen="playing")
    assert "Not saved" not in text(page)
    page = enter_result(league, pairing, seen="playing", **stale)
    assert "Not saved" in text(page)
    assert "31 : 28 (entered by hand)" in text(page)
    assert pairing.entries.count() == 1
    enter_result(league, pairing, seen=re.search('"seen" value="(.*?)"', page.text)[1], **stale)
    assert pairing.entries.count() == 2


def test_a_guest_plays_on_under_an_account_that_had_withdrawn():
    double = guest("Kim")
    league = started(open_league(group_of("Ada", "Ben", double)))
    change("Ben", league, "withdraw")
    merge_guest(double, account("Ben"))
    progress.sweep()
    assert [row.player.name for row in table(league).rows if row.withdrawn] == ["Kim"]
    assert {seat.user.username for seat in running().get().seats.all()} == {"Ada", "Ben"}


def test_namesakes_keep_their_names_in_a_table_when_the_first_leaves():
    first, second = guest("Leon"), guest("Leon")
    group = group_of("Ada", first, second)
    league = started(open_league(group))
    members.leave(group, first)
    names = {row.player.id: row.player.name for row in table(league).rows}
    assert (names[first.pk], names[second.pk]) == ("Leon", "Leon (2)")
