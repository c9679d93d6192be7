from importlib import import_module

from django.apps import apps

from puzzles.generators.thread_book import shipped_threads
from puzzles.models import HouseThread, Job, Puzzle
from puzzles.supply import stock, threads
from tests.puzzles.desk.pages import CALENDAR
from tests.puzzles.desk.stock import DAY, SUNDAY, logged, reloaded, towers_on
from tests.puzzles.desk.test_composing import compose, typed
from tests.puzzles.samples import MONDAY, WORDS

BOOK = f"{CALENDAR}threads/"
HOMELY = {"name": "Homely", "words": "cat, lamp, house, garden, morning, blorp"}


def names_on(day):
    return {thread.name for thread in threads.book_for("en", day).threads}


def test_an_editor_adds_a_thread_deals_a_day_from_it_and_it_rests(desk):
    assert "never dealt: blorp" in desk.post(f"{BOOK}save/", HOMELY, follow=True).text
    puzzle = stock.puzzle_for("en", MONDAY, "towers")
    change = {"action": "thread", "thread": "HOMELY", "stamp": puzzle.stamp}
    desk.post(f"{CALENDAR}{puzzle.pk}/decide/", change)
    solutions = reloaded(puzzle).rules.solutions
    assert (solutions.words, solutions.thread.key) == (WORDS, "HOMELY")
    assert sorted(logged()) == ["Thread changed: Homely", "Thread saved: Homely"]
    assert "Homely" not in names_on(MONDAY + 180 * DAY)
    assert "Homely" in names_on(MONDAY + 181 * DAY)


def test_a_thread_that_cannot_fill_a_day_is_refused_and_stays_typed(desk):
    page = desk.post(f"{BOOK}save/", HOMELY | {"words": "cat lamp house"}).text
    assert ("no usable word of 6, 7 letters" in page, "cat lamp house" in page) == (True, True)
    assert not HouseThread.objects.exists()


def test_a_shipped_thread_can_be_retired_and_brought_back(desk):
    desk.post(f"{BOOK}retire/", {"retire": "WINTER"})
    assert "Winter" not in names_on(MONDAY)
    desk.post(f"{BOOK}retire/", {"restore": "WINTER"})
    assert "Winter" in names_on(MONDAY)


def test_a_dry_book_gives_a_day_without_a_thread_and_the_pages_say_so(desk):
    HouseThread.objects.bulk_create(
        HouseThread(language="en", key=key, name=key, retired=True)
        for key in threads.all_threads("en")
    )
    assert stock.puzzle_for("en", MONDAY, "towers").rules.solutions.thread is None
    assert "Only 0 threads" in desk.get(BOOK).text
    assert "has run dry" in desk.get("/admin/status/").text
    assert len(threads.all_threads("en")) == len(shipped_threads("en"))


def test_a_composed_day_can_have_a_thread(desk):
    assert "one of its own words" in compose(desk, "towers", **typed(WORDS), thread="Garden").text
    assert "Check its spelling" in compose(desk, "towers", **typed(WORDS), thread="Yorkshirre").text
    assert Puzzle.objects.get().rules.solutions.thread.tower[0] == "Y"


def test_the_upgrade_orders_only_untouched_future_puzzles_again(desk):
    untouched = towers_on(MONDAY)
    kept = [
        towers_on(SUNDAY),
        towers_on(MONDAY + DAY, review="approved"),
        towers_on(MONDAY + 2 * DAY, theme="Pets"),
        towers_on(MONDAY + 3 * DAY, note="Hello"),
    ]
    import_module("puzzles.migrations.0006_generate_again").order_again(apps, None)
    assert (reloaded(untouched).review, Job.objects.get().date) == ("rejected", MONDAY)
    assert "rejected" not in {reloaded(puzzle).review for puzzle in kept}


def test_a_day_is_borrowed_only_where_its_thread_is_in_season_and_rested(desk):
    def winter_on(day):
        solutions = {"words": WORDS, "thread": {"key": "WINTER", "spelling": "Winter"}}
        return towers_on(day, solutions=solutions)

    spare = winter_on(MONDAY + 20 * DAY)
    assert (threads.may_move(spare, MONDAY), threads.may_move(spare, MONDAY - 150 * DAY)) == (
        True,
        False,
    )
    winter_on(MONDAY - 170 * DAY)
    assert not threads.may_move(spare, MONDAY)
