"""What a player needs next is on the screen of a small phone, and under no bar."""

from itertools import combinations, product

import pytest
from playwright.sync_api import expect

from games.rules.code_stack.stones import LETTERS, tower_for
from tests.browser.playing import (
    button,
    create_match,
    open_daily,
    press,
    start_match,
    tap_path,
    type_word,
    word_field,
)
from tests.support.dictionaries import real_dictionary

SMALLEST = {"width": 320, "height": 568}
IS_IN_REACH = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
}"""


def in_reach(locator):
    return locator.evaluate(IS_IN_REACH)


def test_check_and_the_appeal_are_in_reach_under_seven_stones(new_page, site):
    page = new_page(**SMALLEST)
    *first, last = open_daily(page, site, "towers")["words"]
    for word in first:
        type_word(page, word)
    page.evaluate("scrollTo(0, 0)")
    assert in_reach(button(page, "Check"))

    page.set_viewport_size({"width": 375, "height": 740})
    fitting = map("".join, product(*(LETTERS[colour] for colour in tower_for(last))))
    type_word(page, next(one for one in fitting if one not in real_dictionary("en").accepted))
    assert in_reach(page.locator(".appeal-offer button"))
    word_field(page).press("Backspace")
    expect(page.locator(".appeal-offer")).to_have_count(0)


def test_all_the_stars_letters_are_in_reach_and_leave_the_tray_free(new_page, site, accessible):
    page = new_page(**SMALLEST)
    open_daily(page, site, "tray")
    page.evaluate(
        """() => {
            const tray = document.querySelector("game-board word-tray");
            delete tray.dataset.starUrl;  // As with challenges on.
            tray.tops[4] = "*";
        }"""
    )
    tap_path(page, [0, 1, 4])
    letters = page.locator("game-board .tray-choices button")
    expect(letters).to_have_count(26)
    assert all(map(in_reach, letters.all()))
    assert in_reach(page.locator("game-board .cell").last)
    accessible(page)
    letters.last.click()
    expect(letters.filter(visible=True)).to_have_text(["Z"])
    assert in_reach(page.locator("#play"))


def test_german_buttons_keep_their_words_inside(new_page):
    page = new_page(locale="de-DE", **SMALLEST)
    create_match(page, "stack_spell_solo")
    page.locator("game-board [data-action*=pass]").click()
    page.locator("#confirmation [value=yes]").click()
    buttons = page.locator("#result .button")
    expect(buttons).to_have_count(3)
    assert buttons.evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")
    for one, other in combinations([each.bounding_box() for each in buttons.all()], 2):
        assert one["x"] + one["width"] <= other["x"] or one["y"] + one["height"] <= other["y"]


def test_a_long_invented_word_does_not_widen_the_page(new_page):
    ada, ben = pages = [new_page(**SMALLEST) for _ in range(2)]
    start_match(pages, "bluff", invented_words=True)
    ada.locator("game-board button[data-colour=green]").click()
    ben.locator("game-board [data-action*=challenge]").click()
    type_word(ada, "BRATHUHNTEIL" * 5)
    expect(ben.locator("#vote")).to_be_visible()
    assert ben.evaluate("document.documentElement.scrollWidth") == 320
    press(ben, "Let it stand")
    assert ben.evaluate("document.documentElement.scrollWidth") == 320


def test_a_phone_on_its_side_shows_the_whole_piece_and_its_button(new_page, site):
    page = new_page(width=667, height=375)
    open_daily(page, site, "tray")
    assert all(map(in_reach, [*page.locator("game-board .cell").all(), page.locator("#play")]))
    *first, _ = open_daily(page, site, "towers")["words"]
    for word in first:
        type_word(page, word)
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("scrollTo(0, 0)")
    stones = page.locator("game-board .play .stone").all()
    assert len(stones) == 7
    assert all(map(in_reach, [*stones, button(page, "Check")]))


def test_four_letters_stay_on_their_stone_and_the_chats_sign_off_the_scores(new_page):
    ada, _ = pages = [new_page(**SMALLEST) for _ in range(2)]
    start_match(pages, "bluff")
    ada.emulate_media(reduced_motion="reduce")
    ada.locator("game-board button[data-colour=red]").click()
    letters = ada.locator(".bluff-table .tower .letter")
    expect(letters).to_have_count(4)
    assert letters.last.evaluate(
        "(one) => one.getBoundingClientRect().right <= one.parentNode.getBoundingClientRect().right"
    )
    expect(ada.get_by_label("Your message")).to_be_visible()
    ada.evaluate("document.querySelector('.chat-news').hidden = false; scrollTo(0, 0)")
    score = ada.locator(".scoreboard .name").last.bounding_box()
    assert score["x"] + score["width"] < ada.locator(".chat-news").bounding_box()["x"]


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_the_tray_lesson_and_heading_fit(new_page, locale):
    page = new_page(locale=locale, **SMALLEST)
    page.goto("/")
    page.locator(".today-card a[href$='/tray/']").click()
    lesson = page.locator("#lesson")
    expect(lesson).to_be_visible()
    page.evaluate("document.fonts.ready")
    assert in_reach(lesson.locator("word-tray form > button"))
    assert in_reach(lesson.locator(".lesson-notes li").last)
    assert page.locator(".title .muted").bounding_box()["height"] < 20
