import re

import pytest

from games.matches import deals
from tests.support.matches import PASS, StoredMatch

pytestmark = pytest.mark.django_db


def test_the_listing_has_every_tile_and_bonus_that_was_dealt():
    match = StoredMatch(seats=3)
    trays = [match.state.tray, *(deal.tray for deal in match.state.later)]
    text = deals.disclosure(match.row)
    tiles = [(one.letter, one.colour) for tray in trays for stack in tray.stacks for one in stack]
    assert re.findall(r"(\w)-(\w+)", text) == tiles
    for pile in ("length", "letter", "colour"):
        listed = [line.split() for line in re.findall(f"{pile}: (.*)", text)]
        assert listed == [list(map(str, getattr(tray.bonuses, pile))) for tray in trays]


def test_the_fingerprint_stays_as_the_match_goes_on_and_differs_between_matches():
    match = StoredMatch()
    at_first = deals.fingerprint(match.row)
    for _ in range(2):
        match.act(match.state.turn, PASS)
    assert match.state.tray_number == 2
    assert deals.fingerprint(match.row) == at_first != deals.fingerprint(StoredMatch().row)


def test_each_match_has_a_salt_of_its_own_that_is_not_its_seed():
    rows = [StoredMatch().row for _ in range(2)]
    assert len({deals.disclosure(row).splitlines()[0] for row in rows}) == 2
    assert all(row.seed not in deals.disclosure(row) for row in rows)


def test_a_mode_without_a_deal_has_no_fingerprint():
    assert deals.fingerprint(StoredMatch("duel").row) == ""
