from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    acting,
    drag_path,
    lay_word,
    open_daily,
    press_and_confirm,
    tap_path,
)


@pytest.fixture
def page(new_page):
    return new_page(has_touch=True)


def test_the_perfect_line_tapped_and_dragged_scores_59(page, site, accessible):
    line = open_daily(page, site, "tray")["line"]
    accessible(page)
    for number, (move, trace) in enumerate(zip(line, cycle([tap_path, drag_path])), start=1):
        lay_word(page, move["word"], move["path"], trace)
        expect(page.locator("#hauls li")).to_have_count(number)
        if number == 3:
            expect(page.locator("#spoken")).not_to_be_empty()
            accessible(page)
            page.reload()
    expect(page.locator("#result")).to_contain_text("Perfect! 59 of 59")
    accessible(page)


def test_a_double_click_plays_one_word_and_finishing_ends_the_run(page, site):
    first = open_daily(page, site, "tray")["line"][0]
    tap_path(page, first["path"])
    with acting(page):
        page.locator("#play").dblclick()
    press_and_confirm(page, "End the run")
    expect(page.locator("#result")).to_be_visible()
    expect(page.locator("#hauls li")).to_have_count(1)
    expect(page.locator("#play")).to_have_count(0)
