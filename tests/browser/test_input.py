"""Whatever a player types or taps arrives where they meant it."""

import json

import pytest
from playwright.sync_api import expect

from games.words.folding import fold
from tests.browser.playing import (
    button,
    feedback,
    hold,
    lay_word,
    open_daily,
    press,
    press_and_confirm,
    start_match,
    tap_letters,
    type_word,
    word_field,
)
from tests.site import ROOT

FOLDING = json.loads((ROOT / "tests/vectors/folding.json").read_text(encoding="utf-8"))


@pytest.fixture
def page(new_page):
    return new_page(has_touch=True, routed=True)


def test_the_browser_folds_as_the_server_does(page):
    page.route(
        "/folding.js", lambda route: route.fulfill(path=ROOT / "static/js/pieces/folding.js")
    )
    page.goto("/rules/")
    in_browser = page.evaluate(
        """async (vectors) => {
            const { fold } = await import("/folding.js");
            return vectors.map(([text, language]) => fold(text, language).join(""));
        }""",
        FOLDING,
    )
    on_server = [fold(text, language) for text, language, _ in FOLDING]
    assert in_browser == on_server == [key for *_, key in FOLDING]


def test_picked_letters_outlast_a_hint_and_a_reload(page, site):
    first = open_daily(page, site, "towers")["words"][0]
    tap_letters(page, first)
    word_field(page).fill(f"Q{first[1:]}")
    press(page, "Hint (costs 1 point)")
    expect(word_field(page)).to_have_value(first)
    page.reload()
    expect(page.locator("game-board .slot")).to_have_text(list(first))
    press(page, "Check")
    expect(word_field(page)).to_have_value("")


def test_german_letters_are_explained_and_can_be_typed_over(page, site):
    open_daily(page, site, "towers", "de")
    word_field(page).press_sequentially("Maß")
    page.keyboard.press("Enter")
    expect(feedback(page)).to_have_text("That is spelled M-A-S-S, and the tower has 3 stones.")
    page.keyboard.press("Control+A")
    page.keyboard.type("Hut")
    expect(word_field(page)).to_have_value("Hut")


def test_each_quick_tap_on_undo_takes_a_word_back(page, site):
    line = open_daily(page, site, "tray")["line"]
    press_and_confirm(page, "End the run")
    page.goto(f"{page.url}perfecting/")
    for move in line[:4]:
        lay_word(page, move["word"], move["path"])
    held = hold(page, "**/actions/", times=1)
    page.locator("#undo").click(click_count=3)
    expect(page.locator("game-board")).to_have_attribute("aria-busy", "true")
    held().continue_()
    expect(page.locator("#hauls li")).to_have_count(1)


def test_a_round_that_ends_takes_its_question_and_its_last_keys_along(new_page):
    ada, ben, cem, dan = pages = [new_page() for _ in range(4)]
    start_match(pages, "classic", pace="live", letters=3)
    type_word(ada, "cat")
    button(cem, "Give up").click()
    expect(ben.locator("game-board word-tower")).to_be_visible()
    ben.evaluate(
        """() => {
            const field = () => document.querySelector("game-board .word-field");
            // The page's time passes with the keys, or a stalled browser would make a pause.
            window.elapsed = performance.now();
            performance.now = () => elapsed;
            window.keys = setInterval(() => {
                elapsed += 50;
                field().value += "a";
                field().dispatchEvent(new InputEvent("input", { bubbles: true }));
            }, 50);
        }"""
    )
    type_word(dan, "bar")
    expect(cem.locator("#confirmation")).to_be_hidden()
    expect(ben.locator("tower-builder")).to_be_visible()
    ben.evaluate("new Promise((done) => setTimeout(() => done(clearInterval(keys)), 200))")
    expect(word_field(ben)).to_have_value("")
    ben.evaluate("elapsed += 750")  # The pause that ends it.
    word_field(ben).press_sequentially("dog")
    expect(word_field(ben)).to_have_value("dog")
