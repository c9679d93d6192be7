import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.rules.code_stack.actions import GiveUp
from puzzles.models import ApprovalRule, Job, Puzzle
from puzzles.supply import jobs
from tests.puzzles.desk.pages import CALENDAR, JANUARY, decide_many, text_of
from tests.puzzles.desk.stock import DAY, OTHER_WORDS, SUNDAY, TUESDAY, logged, reloaded, towers_on
from tests.puzzles.samples import MONDAY, play, stored, tray_of


def test_the_calendar_takes_the_same_queries_with_ten_times_the_rows(desk):
    def queries_with(days):
        for day in (MONDAY.replace(day=number) for number in days):
            stored(tray_of(), day)
            player = User.objects.create_user(f"player{day.day}")
            play(towers_on(day, flagged=True), player, GiveUp())
            Job.objects.create(language="en", date=day, kind="tray")
        desk.get(CALENDAR, JANUARY)
        with CaptureQueriesContext(connection) as queries:
            page = text_of(desk.get(CALENDAR, JANUARY))
        assert page.count('class="picture"') == Puzzle.objects.count()
        return len(queries)

    assert queries_with([2, 3, 4]) == queries_with([1, *range(5, 31)])


def test_stock_ends_at_the_first_day_that_lacks_a_kind(desk):
    for days in range(4):
        towers_on(MONDAY + DAY * days, review="approved")
    for days in (0, 1, 3):
        stored(tray_of(), MONDAY + DAY * days)
    Puzzle.objects.filter(date=MONDAY).update(review="approved")
    stock = desk.get(CALENDAR, JANUARY).context["stock"]
    assert (stock.days, stock.approved_days) == (2, 1)


@pytest.mark.parametrize("month", ["", "2027-13", "0001-01", "9999-12", "x🐱"])
def test_a_month_that_makes_no_sense_gives_the_current_one(desk, month):
    assert "January 2027" in text_of(desk.get(CALENDAR, {"month": month, "language": "xx"}))


def test_bulk_approval_passes_over_a_puzzle_that_has_frozen_and_says_so(desk):
    puzzles = [towers_on(day) for day in (SUNDAY, MONDAY, TUESDAY)]
    page = text_of(decide_many(desk, "approve", *puzzles))
    assert "2 puzzles approved." in page
    assert "January 3: That day is already open somewhere" in page
    assert [reloaded(one).review for one in puzzles] == ["unreviewed", "approved", "approved"]
    assert logged() == ["Approved", "Approved"]


def test_rejecting_shows_progress_until_the_replacements_are_there(desk):
    puzzles = [towers_on(MONDAY), towers_on(TUESDAY, *OTHER_WORDS)]
    assert "Generating: 0 of 2 done" in text_of(decide_many(desk, "reject", *puzzles))
    jobs.work_off()
    assert "data-busy" not in text_of(desk.get(CALENDAR, JANUARY))
    assert all(reloaded(old).content != old.content for old in puzzles)
    assert "changed meanwhile" in text_of(decide_many(desk, "approve", *puzzles))
    assert logged() == ["Rejected", "Rejected", "Generated", "Generated"]


def test_a_bulk_swap_trades_the_earlier_half_with_the_later_or_does_nothing(desk):
    puzzles = [towers_on(MONDAY.replace(day=day)) for day in (4, 5, 11, 12)]
    odd_tray = stored(tray_of())
    assert "an even number" in text_of(decide_many(desk, "swap", *puzzles, odd_tray))
    assert logged() == []
    decide_many(desk, "swap", *puzzles)
    assert [reloaded(puzzle).date.day for puzzle in puzzles] == [11, 12, 4, 5]


def test_filling_orders_each_free_gap_once(desk):
    towers_on(MONDAY)
    decide_many(desk, "fill")
    decide_many(desk, "fill")
    assert Job.objects.count() == 28 * 2 - 1
    assert Job.objects.earliest("date").date == MONDAY


def test_the_approval_setting_is_logged_and_read_in_the_editors_language(desk):
    decide_many(desk, "require_approval")
    assert ApprovalRule.objects.get(language="en").first_day == MONDAY
    decide_many(desk, "waive_approval")
    assert not ApprovalRule.objects.exists()
    page = text_of(desk.get(f"{CALENDAR}log/", headers={"accept-language": "de"}))
    assert page.index("Freigabe ist keine Pflicht mehr") < page.index("Freigabe ist jetzt Pflicht")
