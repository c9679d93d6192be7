"""People, and the matches that they offer each other."""

import pytest

from games.lobby.waiting_room import Setup
from games.models import Match
from tests.support.matches import RESIGN, StoredMatch, account

DUEL = Setup("duel", "en", 2)
LIVE = Setup("duel", "en", 2, {"pace": "live"})


def people(*names):
    return [account(name) for name in names]


def names_in(match):
    return [seat.user.display_name for seat in match.seats.all()]


def status_of(match):
    return Match.objects.get(pk=match.pk).status


def ended_match(*args, **options):
    match = StoredMatch(*args, **options)
    match.act(0, RESIGN)
    assert match.row.ended
    return match


either_blocks = pytest.mark.parametrize("blocking", [("Ada", "Ben"), ("Ben", "Ada")])
