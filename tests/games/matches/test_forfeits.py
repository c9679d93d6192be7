"""A match that counts a no-show as a loss."""

import pytest

from games.matches.clocks import deadlines
from games.models.notice import Notice
from games.models.rating import Rating
from games.notices import seat_news
from games.ratings.ledger import entries
from games.rules import codec
from tests.games.pages import text_at
from tests.games.ratings.finished import figures, head_to_head, record
from tests.support.matches import PASS, RESIGN, ArrangedMatch
from tests.support.replays import replay

pytestmark = pytest.mark.django_db

LIVE, CLAIM = {"pace": "live"}, {"type": "call_off"}


def binding(mode="duel", seats=2, **terms):
    return ArrangedMatch(mode, seats, no_show_forfeits=True, **terms)


def ranks(match):
    return [seat.rank for seat in match.seats]


def page(match, seat):
    return text_at(match.client(seat), match.url())


def test_unless_asked_a_no_show_aborts_the_match(clock):
    match = ArrangedMatch("duel")
    clock.wait(days=4)
    assert "it counts for nobody" in page(match, 0)
    assert (match.row.status, match.row.forfeited) == ("aborted", False)


def test_a_no_show_loses_and_no_rating_moves(clock):
    match = binding(rated=True)
    assert "Not showing up Counts as a loss" in page(match, 1)
    match.post(1, {"type": "build", "word": "HOUSE"})
    clock.wait(days=4)
    assert "You won" in page(match, 1)
    assert "counts as lost for whoever left it" in page(match, 0)
    assert (match.row.status, match.row.forfeited, ranks(match)) == ("finished", True, [2, 1])
    assert [record(user) for user in match.users] == [(0, 0, 1), (1, 0, 0)]
    assert not Rating.objects.exists()
    assert codec.dump(list(replay(match.row))[-1][1]) == match.row.state


def test_resigning_before_the_first_move_loses():
    match = binding("stack_spell")
    assert "Ben won" in match.post(0, RESIGN).text
    assert match.row.forfeited


def test_resigning_later_is_an_ordinary_rated_loss():
    match = binding("stack_spell", rated=True)
    for _ in range(2):
        match.act(match.state.turn, PASS)
    match.act(0, RESIGN)
    assert (match.row.forfeited, ranks(match), Rating.objects.count()) == (False, [2, 1], 2)


@pytest.mark.parametrize("options", [{}, LIVE], ids=["correspondence", "live"])
def test_when_nobody_shows_up_both_lose(options, clock):
    match = binding(options=options, rated=True)
    clock.wait(days=4)
    deadlines.sweep()
    clock.wait(minutes=1)
    seat_news.sweep()
    assert Notice.objects.filter(kind="result").count() == 2
    assert ranks(match) == [2, 2]
    assert head_to_head(*match.users) == record(match.users[1]) == (0, 0, 1)
    for url in ("/notices/", "/matches/", match.url()):
        assert "Nobody showed up" in text_at(match.client(0), url)
    assert "Lost 0:0" in text_at(match.client(0), "/players/Ben/")
    assert match.client(0).get(match.url("review")).url == match.url()
    before = figures()
    entries.rebuild()
    assert figures() == before


def test_live_whoever_is_there_claims_the_forfeit_after_five_minutes(clock):
    match = binding(options=LIVE)
    assert "You can claim a forfeit in" in page(match, 1)
    assert match.post(1, CLAIM).json()["code"] == "too_early_to_call_off"
    clock.wait(minutes=6)
    assert "Claim a forfeit" in page(match, 1)
    answer = match.post(1, CLAIM).text
    assert "You won" in answer
    assert "Ada did not show up." in answer


def test_a_player_who_resigns_during_the_wait_is_not_waited_for(clock):
    match = binding("stack_spell", 3, options=LIVE)
    match.post(0, RESIGN)
    assert "You are out of this match." in page(match, 0)
    assert "Waiting for Cem" in page(match, 1)
    page(match, 2)
    table = match.state.table
    assert table.gathering is None
    assert table.prompts[0].deadline > clock.now
