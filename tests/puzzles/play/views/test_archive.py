from datetime import date
from io import BytesIO

import pytest
from PIL import Image

from puzzles.models import Puzzle
from tests.accounts.pages import text
from tests.puzzles.play.views.pages import count_queries, finished_run, url_of
from tests.puzzles.samples import MONDAY, stored, towers_of, tray_of


def days(page):
    return {day.date.day: day for week in page.context["weeks"] for day in week if day}


def test_the_calendar_links_the_days_so_far_and_makes_no_puzzle(client):
    page = client.get("/daily/en/archive/")
    assert [number for number, day in days(page).items() if day.playable] == [1, 2, 3, 4]
    assert "/daily/en/2027-01-04/" in page.text
    assert "/daily/en/archive/2026-12/" in page.text
    assert "2027-01-05" not in page.text
    assert not Puzzle.objects.exists()


def test_it_shows_the_players_own_results_and_marks_late_ones(client, ada, towers, tray):
    finished_run(towers, ada, 22)
    finished_run(tray, "bo", 59)
    finished_run(stored(tray_of(), date(2027, 1, 2)), ada, 41, on_time=False, crowned=True)
    page = client.get("/daily/en/archive/2027-01/")
    assert [number for number, day in days(page).items() if day.counted] == [4]
    assert "Daily Towers: 22 of 25" in text(page)
    assert "Daily Tray: 41 of 59 (late)" in text(page)
    assert "59 of 59" not in text(page)
    assert page.text.count('class="crown"') == 1


def test_ten_times_the_results_take_no_more_queries(client, ada):
    def queries_after(numbers):
        for number in numbers:
            for rules in (towers_of(), tray_of()):
                finished_run(stored(rules, date(2026, 12, number)), ada, 5)
        return count_queries(client, "/daily/en/archive/2026-12/")

    assert queries_after(range(1, 4)) == queries_after(range(4, 31))


def test_a_number_leads_to_the_dated_address(client, towers, tray):
    assert client.get("/daily/en/35/towers/").url == url_of(towers)
    assert "No. 35" in text(client.get("/daily/en/35/", follow=True))


@pytest.mark.parametrize(
    "path",
    [
        "en/2027-01-05/",
        "en/2027-01-05/tray/picture.png",
        "en/2027-01-05/tray/perfecting/",
        "en/2027-01-05/tray/perfecting/fragment/",
        "en/36/",
        "en/36/towers/",
        "en/0/towers/",
        "en/35/chess/",
        f"en/{10**30}/towers/",
        "en/archive/2027-02/",
        "en/archive/2026-11/",
        "en/archive/2027-13/",
        "en/archive/9999-12/",
        "fr/archive/",
        "en/leaderboard/2027-01-05/",
        "en/leaderboard/9999-12-31/week/",
    ],
)
def test_no_address_reaches_a_date_that_is_not_open(client, path):
    assert client.get(f"/daily/{path}").status_code == 404
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize("rules", [towers_of(), tray_of()], ids=["towers", "tray"])
def test_a_link_unfurls_with_a_picture_that_needs_no_puzzle(client, settings, rules):
    settings.SITE_URL = "https://riddles.example"
    puzzle = stored(rules, MONDAY, "de")
    page, picture = client.get(url_of(puzzle)).text, url_of(puzzle, "picture.png")
    assert f'property="og:image" content="https://riddles.example{picture}"' in page
    assert 'property="og:title" content="Tages' in page
    puzzle.delete()
    image = Image.open(BytesIO(client.get(picture).content))
    assert (image.format, image.size) == ("PNG", (1200, 630))
    assert not Puzzle.objects.exists()


def test_todays_page_takes_no_more_queries_with_a_longer_history(client, ada, towers, tray):
    finished_run(towers, ada, 5)
    before = count_queries(client, "/")
    for number in range(1, 11):
        finished_run(stored(tray_of(), date(2026, 12, number)), ada, 5)
    assert count_queries(client, "/") == before
