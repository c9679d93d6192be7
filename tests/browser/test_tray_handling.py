"""Tapping, dragging and typing, on a tray that the tests know."""

import json

import pytest
from playwright.sync_api import expect

from games.rules import codec
from tests.browser.playing import (
    acting,
    button,
    cell,
    centre,
    create_match,
    drag_path,
    expect_path,
    feedback,
    hold,
    match_id,
    query,
    stored_match,
    tap_path,
    type_word,
    word_field,
)
from tests.support.trays import tray_of

#  C A T
#  O * T
#  . E S
TRAY = tray_of("CB AI TN / OR * TD:red / . EL SM", length=(5,), letter="R", colour=("red",))


@pytest.fixture
def page(new_page, site):
    page = new_page(has_touch=True, routed=True)
    create_match(page, "stack_spell_solo")
    state = codec.dump(stored_match(site, page)[1]) | {"tray": codec.dump(TRAY)}
    query(site, "UPDATE games_match SET state = ? WHERE id = ?", json.dumps(state), match_id(page))
    page.reload()
    return page


def letters_offered(page):
    return page.locator("game-board .tray-choices button")


def test_taps_add_tiles_and_take_them_back(page):
    tap_path(page, [0, 1, 5, 8])
    expect(word_field(page)).to_have_value("CATS")
    expect(feedback(page)).to_have_text("4 tiles + 1 bonus = 5")
    tap_path(page, [8])
    expect_path(page, [0, 1, 5])
    tap_path(page, [0, 8])
    expect(feedback(page)).to_have_text("C and S don’t touch.")
    button(page, "Clear").click()
    expect_path(page, [])
    page.locator("#play").click()
    expect(feedback(page)).to_have_text("A word needs at least three letters.")


def test_dragging_takes_diagonals_cleanly_fills_gaps_undoes_and_plays_nothing(page):
    drag_path(page, [3, 1, 5, 7])
    expect_path(page, [3, 1, 5, 7])
    drag_path(page, [7, 5, 1])
    expect_path(page, [3, 1])
    drag_path(page, [0, 2])
    expect_path(page, [0, 1, 2])
    expect(page.locator("game-board")).not_to_have_attribute("aria-busy", "true")
    expect(cell(page, 0)).to_have_attribute("data-letter", "C")


def test_a_mouse_let_go_beside_the_tray_ends_the_drag(page):
    page.mouse.move(*centre(page, 0))
    page.mouse.down()
    page.mouse.move(*centre(page, 1))
    page.mouse.move(centre(page, 1)[0], 1)
    page.mouse.up()
    page.mouse.move(1, 1)
    page.mouse.down()
    page.mouse.move(*centre(page, 2))
    page.mouse.up()
    expect_path(page, [0, 1])


def test_the_keyboard_alone_plays_a_word(page):
    cell(page, 0).focus()
    for key in ("ArrowUp", "Space", "ArrowRight", "Enter", "ArrowRight", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect_path(page, [0, 1, 5])
    page.keyboard.press("Tab")
    with acting(page):
        page.keyboard.press("Enter")
    expect(cell(page, 5)).to_have_attribute("data-letter", "D")
    expect(word_field(page)).to_be_focused()


def test_a_typed_word_takes_its_best_path_and_offers_the_others(page, accessible):
    page.keyboard.type("cat")
    expect_path(page, [0, 1, 5])
    accessible(page)
    page.locator("game-board [data-next-path]").click()
    expect_path(page, [0, 1, 2])
    with acting(page):
        page.locator("#play").click()
    expect(cell(page, 2)).to_have_attribute("data-letter", "N")
    expect(cell(page, 5)).to_have_attribute("data-letter", "T")


def test_a_typed_word_that_will_not_do_names_the_cause(page):
    for word, cause in {
        "XXX": "No tile shows X.",
        "XCS": "C and S don’t touch.",
        "XCAC": "Each tile can be used only once in a word.",
        "C🙂": "A word has letters only.",
        "TTS": "TTS is not in the English dictionary.",
    }.items():
        word_field(page).fill(word)
        word_field(page).press("Enter")
        expect(feedback(page)).to_have_text(cause)
        expect(word_field(page)).to_have_value(word)
    type_word(page, "cut")
    expect(cell(page, 0)).to_have_attribute("data-letter", "B")


def test_the_star_asks_for_its_letter_only_when_several_make_a_word(page, accessible):
    tap_path(page, [0, 3, 1, 4, 8])
    expect(letters_offered(page)).to_have_text(["L", "T"])
    page.locator("#play").click()
    expect(feedback(page)).to_have_text("Which letter is the star?")
    accessible(page)
    button(page, "Clear").click()
    tap_path(page, [4, 3, 1, 2, 5])
    expect(feedback(page)).to_have_text("No letter for the star makes this a word.")
    button(page, "Clear").click()
    tap_path(page, [8, 5, 1, 2, 4, 0])
    expect(word_field(page)).to_have_value("STATIC")


def test_play_pressed_while_the_star_is_looked_up_plays_only_that_word(page):
    held = hold(page, "**/star/*")
    tap_path(page, [8, 5, 1, 2, 4, 0])
    page.locator("#play").click()
    button(page, "Clear").click()
    tap_path(page, [0, 1, 2])
    held("=STAT*C").fulfill(json={"letters": ["I"]})
    # Play waits for the same promise, and would submit from a timer set before this one.
    page.wait_for_function("""async () => {
        await document.querySelector("word-tray").asking;
        return new Promise((done) => setTimeout(done, 0, true));
    }""")
    expect(page.locator("game-board")).not_to_have_attribute("aria-busy", "true")
    expect_path(page, [0, 1, 2])
    expect(cell(page, 0)).to_have_attribute("data-letter", "C")

    button(page, "Clear").click()
    tap_path(page, [8, 5, 1, 2, 4, 0])
    page.locator("#play").click()
    with acting(page):
        held("=STAT*C").continue_()
    expect(cell(page, 0)).to_have_attribute("data-letter", "B")
