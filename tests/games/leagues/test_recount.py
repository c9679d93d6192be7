"""Whatever befalls a league, its standings are what an independent count gives."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from accounts.guests.merging import merge_guest
from accounts.models import User
from accounts.privacy.deletion import delete_player
from games.groups import members
from games.leagues import entries, organising, progress
from games.leagues.standings import Result
from games.models import League, Status
from games.ratings.ledger.entries import annul
from games.social import relations
from tests.games.leagues.playing import draw, lose, resign
from tests.support.groups import group_of, guest, open_league, owner_of, started, table
from tests.support.matches import account

pytestmark = pytest.mark.django_db


class Season:
    """Keeps its own book of results, by pairing: what it did, and not what the site stored."""

    def __init__(self, size):
        self.chance = Random(size)
        people = [account(f"p{n}") if n % 3 < 2 else guest(f"g{n}") for n in range(size)]
        if size % 2:
            relations.block(people[-1], people[0])
        self.group = group_of(*people)
        self.league = started(open_league(self.group, rounds="by_button"))
        self.played, self.entered = {}, {}
        self.note_blocks()

    def pairings(self):
        return list(self.league.pairings.select_related("first__user", "second__user", "match"))

    def note_blocks(self):
        for one in self.pairings():
            is_due = one.round <= League.objects.get().rounds_begun and not self.is_decided(one)
            if is_due and not one.match and relations.is_blocked(one.first.user, one.second.user):
                self.played[one.pk] = (1, 1)

    def is_decided(self, pairing):
        return pairing.pk in self.played or pairing.pk in self.entered

    def end_a_match(self, pairing):
        seat = self.chance.randrange(2)
        way = self.chance.choice([resign, lose, None])
        way(pairing.match_id, seat) if way else draw(pairing.match_id)
        self.played[pairing.pk] = ((0, 2), (2, 0))[seat] if way else (1, 1)
        if self.chance.random() < 0.15:
            annul(pairing.match, "A test")
            self.played[pairing.pk] = None

    def enter_a_result(self):
        pairing, scores = self.chance.choice(self.pairings()), self.chance.choices(range(3), k=2)
        organising.enter_result(
            owner_of(self.group), pairing, Result.of_scores(*scores, fewest_wins=False)
        )
        self.entered[pairing.pk] = (
            (1, 1) if scores[0] == scores[1] else (2, 0) if scores[0] > scores[1] else (0, 2)
        )

    def lose_a_player(self):
        staying = self.league.entrants.filter(withdrawn=False).exclude(user__username="p0")
        if not (entrant := self.chance.choice([*staying.order_by("pk"), None])):
            return
        for one in self.pairings():
            if entrant in (one.first, one.second) and not self.is_decided(one):
                self.played[one.pk] = (0, 2) if one.first == entrant else (2, 0)
        ways = [
            lambda user: entries.withdraw(self.league, user),
            lambda user: members.leave(self.group, user),
            delete_player,
        ]
        self.chance.choice(ways)(entrant.user)

    def sign_a_guest_up(self):
        if one := User.objects.filter(is_guest=True, is_active=True).order_by("pk").first():
            merge_guest(one, account(f"new{one.pk}"))

    def expected(self):
        points, played = Counter(), Counter()
        for one in self.pairings():
            if result := self.entered.get(one.pk) or self.played.get(one.pk):
                for entrant, won in zip((one.first, one.second), result, strict=True):
                    points[entrant.pk] += won
                    played[entrant.pk] += 1
        return {
            key: (played[key], points[key])
            for key in self.league.entrants.values_list("pk", flat=True)
        }

    def shown(self):
        rows = (row.standing for row in table(self.league).rows)
        return {row.entrant: (row.played, row.points) for row in rows}


@pytest.mark.parametrize("size", [2, 3, 5, 8, 9, 17, 40])
def test_the_standings_equal_a_recount(size):
    season = Season(size)
    for number in range(1, season.league.round_count + 1):
        organising.begin_round(owner_of(season.group), season.league, number)
        progress.sweep()
        season.note_blocks()
        for event in season.chance.choices(
            [season.enter_a_result, season.lose_a_player, season.sign_a_guest_up], k=2
        ):
            event()
            progress.sweep()
        assert season.shown() == season.expected()
        for pairing in season.pairings():
            if pairing.match and pairing.match.status == Status.PLAYING:
                season.end_a_match(pairing)
        progress.sweep()
        assert season.shown() == season.expected()
    assert League.objects.get().status == "finished"
    for division in table(season.league).divisions:
        met = sorted(
            sorted((g.fixture.first, g.fixture.second))
            for one in division.rounds
            for g in one.games
        )
        entrants = sorted(row.standing.entrant for row in division.rows)
        assert met == [list(pair) for pair in combinations(entrants, 2)]
        points = [row.standing.points for row in division.rows]
        assert points == sorted(points, reverse=True)
