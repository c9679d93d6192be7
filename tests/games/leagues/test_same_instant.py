"""People who tap at once, in threads. Only PostgreSQL puts the locks to the test."""

from functools import partial

import pytest

from games.dictionaries.editions import current_edition
from games.groups import members
from games.kit.errors import TooMany
from games.leagues import organising, progress
from games.models import League, Match
from tests.games.leagues.playing import resign
from tests.puzzles.threads import at_once
from tests.support.groups import LONG_AGO, group_of, open_league, owner_of, started
from tests.support.matches import account

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_league_started_three_times_has_each_match_once_and_one_next_season():
    current_edition("en")
    league = open_league(group_of("Ada", "Ben", "Cem", "Dora"))
    assert at_once(*[partial(started, league)] * 3) == [league] * 3
    assert Match.objects.count() == 6
    assert at_once(*(partial(resign, one.pk, 0) for one in Match.objects.all())) == [None] * 6
    progress.catch_up(league.pk)
    seasons = at_once(*[partial(organising.next_season, owner_of(league.group), league)] * 2)
    assert seasons == [League.objects.get(season=2)] * 2


def test_the_last_place_in_a_group_goes_to_one(monkeypatch):
    monkeypatch.setattr(members, "MAX_MEMBERS", 2)
    group = group_of("Ada")
    joining = (
        partial(members.join, group.pk, account(name), group.invite, LONG_AGO)
        for name in ("Ben", "Cem", "Dora")
    )
    assert [type(one) for one in at_once(*joining)].count(TooMany) == 2


def test_two_owners_who_remove_each_other_leave_one():
    group = group_of("Ada", "Ben")
    members.appoint(owner_of(group), account("Ben"))
    one, other = group.memberships.select_related("user")
    at_once(
        partial(members.leave, group, one.user, removed_by=other),
        partial(members.leave, group, other.user, removed_by=one),
    )
    assert group.memberships.get().is_owner
