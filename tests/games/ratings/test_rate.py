import pytest

from accounts.guests.merging import merge_guest
from accounts.models import User
from games.lobby import waiting_room
from games.lobby.bot_accounts import bot_user
from games.models import Match
from games.models.rating import Entry, Rating, Result
from games.ratings import standings
from games.ratings.ledger import entries
from games.ratings.standings import Standing, standing
from games.rules.glicko import Skill
from tests.games.ratings.finished import act, figures, finished, head_to_head, record, under_way
from tests.support.matches import RESIGN, client_of


def test_a_newcomer_stands_at_1500_in_every_mode(ada):
    for mode in standings.RATED_MODES:
        assert standing(ada, mode) == Standing(1500, 350, 0, provisional=True)


def test_the_ending_rates_both_players_in_that_mode_and_the_result_says_so(ada, ben):
    match_id = under_way(ada, ben)
    act(match_id, ben, RESIGN)
    assert standings.standings([ada, ben], "stack_spell") == {
        ada.pk: Standing(1662, 290, 1, provisional=True),
        ben.pk: Standing(1338, 290, 1, provisional=True),
    }
    assert standing(ada, "duel") == Standing()
    page = client_of(ben).get(f"/matches/{match_id}/").text
    assert all(part in page for part in ("1662?", "+162", "−162", 'href="/players/Ada/"'))


def test_an_ending_whose_rating_fails_does_not_happen(ada, ben, monkeypatch):
    match_id = under_way(ada, ben)
    monkeypatch.setattr("games.ratings.ledger.tallies.add", lambda *rows: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        act(match_id, ben, RESIGN)
    assert not Match.objects.get(pk=match_id).ended
    assert not Rating.objects.exists()


def test_rating_a_match_again_changes_nothing(ada, ben):
    match = finished(ada, ben)
    before = figures()
    standings.rate(match, list(match.seats.all()))
    assert figures() == before


def test_aborted_matches_and_practice_count_for_nobody(ada, ben):
    match = waiting_room.create(ada, waiting_room.Setup("duel", "en", 2, rated=True))
    waiting_room.join(match.pk, ben, match.invite)
    act(match.pk, ben, RESIGN)
    act(
        waiting_room.create(ada, waiting_room.Setup("stack_spell_solo", "en", 1)).pk,
        ada,
        {"type": "pass"},
    )
    assert sorted(Match.objects.values_list("status", flat=True)) == ["aborted", "finished"]
    assert not Entry.objects.exists()


def test_three_players_are_rated_as_pairs_in_one_period(ada, ben, cem):
    finished(ada, ben, cem, ranks=(1, 1, 3))
    expected = Skill().after_playing([(Skill(), 0.5), (Skill(), 1)])
    assert Rating.objects.get(user=ada).rating == pytest.approx(expected.rating)
    assert (record(ada), record(cem)) == ((0, 1, 0), (0, 0, 1))
    assert (head_to_head(ada, ben), head_to_head(ada, cem)) == ((0, 1, 0), (1, 0, 0))


def test_a_break_widens_the_deviation_and_so_the_next_change(ada, ben, clock):
    finished(ada, ben)
    fresh = standing(ada, "duel")
    clock.wait(days=1000)
    assert standing(ada, "duel").deviation > fresh.deviation + 30
    idle = [one.skill_at(clock.now) for one in Rating.objects.order_by("user")]
    finished(ada, ben)
    assert standing(ada, "duel").rating == round(idle[0].after_playing([(idle[1], 1)]).rating)


def test_unrated_matches_are_tallied_and_move_no_rating(ada, ben):
    finished(ada, ben, rated=False)
    finished(bot_user("master", []), ada, rated=False)
    assert (record(ada), head_to_head(ben, ada)) == ((1, 0, 1), (0, 0, 1))
    assert not Rating.objects.exists()


def test_team_mates_win_together_and_are_not_opponents(ada, ben, cem):
    finished(ada, ben, cem, "Dot", ranks=(1, 3, 1, 3), rated=False, teams=True)
    assert (record(ada), record(cem), head_to_head(ada, cem)) == ((1, 0, 0), (1, 0, 0), None)


def test_a_pair_is_rated_five_times_a_day_over_all_modes(ada, ben, clock):
    for _ in range(5):
        finished(ada, ben)
        clock.wait(hours=1)
    sixth = under_way(ada, ben)
    act(sixth, ben, RESIGN)
    assert [standing(ada, mode).matches for mode in ("duel", "stack_spell")] == [5, 0]
    assert record(ada, "stack_spell") == (1, 0, 0)
    assert "Not rated between Ada and Ben" in client_of(ada).get(f"/matches/{sixth}/").text
    clock.wait(hours=19)
    finished(ada, ben)
    finished(ada, ben)
    assert standing(ada, "duel").matches == 6


def test_a_pair_over_the_limit_is_still_rated_against_a_third(ada, ben, cem):
    for _ in range(5):
        finished(ada, ben)
    finished(ada, ben, cem, mode="bluff")
    assert [standing(one, "bluff").rating for one in (ada, ben)] == [1662, 1662]


def test_a_guests_matches_count_for_the_account_that_they_sign_up_for(ada, ben):
    guest = User.objects.create_guest()
    finished(ada, ben)
    finished(guest, ben, rated=False)
    finished(guest, ada, rated=False)
    merge_guest(guest, ada)
    assert (record(ada), record(ben)) == ((2, 0, 1), (0, 0, 2))
    assert (head_to_head(ada, ben), head_to_head(ben, ada)) == ((2, 0, 0), (0, 0, 2))
    assert Result.objects.filter(user=ada).count() == 3
    assert entries.rebuild() == 0
