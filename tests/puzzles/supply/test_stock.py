from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import count
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from games.dictionaries.editions import current_edition, dictionary_of
from games.kit.child_process import Interrupted, heavy_work_in_child
from puzzles.generators import drafts
from puzzles.generators.drafts import draft_puzzle
from puzzles.models import Puzzle
from puzzles.rules.daily import Unsound
from puzzles.supply import shelf, stock
from puzzles.tasks import stock_puzzles
from tests.puzzles.samples import MONDAY, WORDS, play, stored, towers_of
from tests.puzzles.threads import at_once

DAY = timedelta(days=1)
A_DAYS_PUZZLES = {("en", "towers"), ("en", "tray"), ("de", "towers"), ("de", "tray")}


def stocked(day):
    return set(Puzzle.objects.filter(date=day).values_list("language", "kind"))


def rows():
    return list(Puzzle.objects.order_by("pk").values())


@pytest.fixture
def same_seed(monkeypatch):
    monkeypatch.setattr(shelf.secrets, "token_hex", lambda _: "seed")


@pytest.mark.parametrize(
    ("time", "current"),
    [("09:59", [3, 4]), ("10:00", [3, 4, 5]), ("11:59", [3, 4, 5]), ("12:00", [4, 5])],
)
def test_a_date_opens_in_the_first_time_zone_and_ends_in_the_last(set_clock, time, current):
    set_clock(datetime.fromisoformat(f"2027-01-04T{time}Z"))
    days = [date(2027, 1, number) for number in range(1, 8)]
    assert [day.day for day in days if stock.is_current(day)] == current
    assert [day.day for day in days if stock.is_open(day)] == list(range(1, current[-1] + 1))


def test_nothing_opens_before_number_one(set_clock):
    set_clock(datetime(2027, 1, 4, tzinfo=UTC))
    assert Puzzle(date=date(2026, 12, 1)).number == 1
    assert stock.is_open(date(2026, 12, 1))
    assert not stock.is_open(date(2026, 11, 30))


@pytest.mark.parametrize(("language", "kind"), sorted(A_DAYS_PUZZLES))
def test_an_empty_day_is_filled_on_demand_with_a_puzzle_that_plays_perfectly(
    player, language, kind
):
    puzzle = stock.puzzle_for(language, MONDAY, kind)
    assert stock.puzzle_for(language, MONDAY, kind) == puzzle
    assert stocked(MONDAY) == {(language, kind)}
    assert puzzle.edition == current_edition(language)
    puzzle.refresh_from_db()
    sight = play(puzzle, player, *puzzle.rules.perfect_run())
    assert (sight.status, sight.score) == ("finished", {"towers": 25, "tray": 59}[kind])


def test_the_date_does_not_decide_the_puzzle(db):
    first = stock.puzzle_for("en", MONDAY, "towers")
    first.delete()
    assert stock.puzzle_for("en", MONDAY, "towers").content != first.content


def test_serve_starts_with_todays_puzzles(db):
    stock.ensure_today()
    assert stocked(timezone.localdate()) == A_DAYS_PUZZLES


def test_filling_twice_changes_nothing(db):
    reported = []
    assert stock.fill(MONDAY, 1, reported.append) == reported
    assert [filling.outcome for filling in reported] == ["made"] * 4
    before = rows()
    assert [filling.outcome for filling in stock.fill(MONDAY, 1)] == ["kept"] * 4
    assert rows() == before


def test_filling_twice_at_once_makes_each_puzzle_once(transactional_db):
    first, second = at_once(*[partial(stock.fill, MONDAY, 1)] * 2)
    outcomes = [{one.outcome, other.outcome} for one, other in zip(first, second, strict=True)]
    assert outcomes == [{"made", "kept"}] * 4
    assert Puzzle.objects.count() == 4


@pytest.mark.parametrize("weeks", [1, -1])
def test_towers_avoid_those_of_earlier_and_later_days(db, same_seed, weeks):
    one = stock.puzzle_for("de", MONDAY, "towers").rules.content.towers
    other = stock.puzzle_for("de", MONDAY + 7 * weeks * DAY, "towers").rules.content.towers
    assert not set(one) & set(other)


def test_days_drafted_at_once_share_no_tower_and_hold_no_lock_meanwhile(
    transactional_db, same_seed, monkeypatch
):
    all_drafting, calls = Barrier(4), count()

    def draft_together(*arguments):
        assert not connection.in_atomic_block
        draft = draft_puzzle(*arguments)
        if next(calls) < all_drafting.parties:
            all_drafting.wait(30)
        return draft

    monkeypatch.setattr(shelf, "draft_puzzle", draft_together)
    mondays = [MONDAY + 7 * week * DAY for week in range(4)]
    puzzles = at_once(*(partial(stock.puzzle_for, "en", day, "towers") for day in mondays))
    assert len({tower for puzzle in puzzles for tower in puzzle.rules.content.towers}) == 20


def test_a_puzzle_that_fails_its_replay_is_not_stored(db, monkeypatch):
    monkeypatch.setattr(drafts, "make_threaded_towers", lambda *_: towers_of(*reversed(WORDS)))
    with pytest.raises(Unsound):
        stock.puzzle_for("en", MONDAY, "towers")
    assert not Puzzle.objects.exists()


def test_the_task_stocks_thirty_days_in_every_time_zone_despite_a_failing_day(
    db, set_clock, monkeypatch, caplog
):
    made = {kind: stock.puzzle_for("en", date(2030, 1, 1), kind).rules for kind in stock.Kind}

    def draft_quickly(source, kind, day, nearby, seed, book):
        if (day, source.language, kind) == (MONDAY, "en", "tray"):
            raise RuntimeError("no luck")
        return drafts.Draft(made[kind], 50, 0)

    monkeypatch.setattr(shelf, "draft_puzzle", draft_quickly)
    set_clock(datetime(2027, 1, 4, 11, tzinfo=UTC))
    stock_puzzles()
    assert stocked(MONDAY) == A_DAYS_PUZZLES - {("en", "tray")}
    assert [n for n in range(-3, 35) if stocked(MONDAY + n * DAY) == A_DAYS_PUZZLES] == [
        -1,
        *range(1, 31),
    ]
    assert "No tray for 2027-01-04 (en)" in caplog.text
    assert "no luck" in caplog.text


def test_puzzles_are_made_in_a_child_process_until_the_server_stops(db):
    stored(towers_of(), MONDAY - DAY)
    with heavy_work_in_child() as child:
        assert [filling.outcome for filling in stock.fill(MONDAY, 1)] == ["made"] * 4
        child.stop()
        with pytest.raises(Interrupted):
            stock.fill(MONDAY + DAY, 1)
        stock_puzzles()
    assert Puzzle.objects.count() == 5
    for puzzle in Puzzle.objects.filter(date=MONDAY):
        puzzle.rules.check(dictionary_of(puzzle.edition))
