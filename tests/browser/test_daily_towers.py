import pytest
from playwright.sync_api import expect

from games.rules.code_stack.stones import LETTERS
from tests.browser.playing import (
    acting,
    button,
    feedback,
    open_daily,
    press,
    press_and_confirm,
    tap_letters,
    type_word,
    word_field,
)


@pytest.fixture
def page(new_page):
    return new_page(has_touch=True)


@pytest.fixture
def words(page, site):
    return open_daily(page, site, "towers")["words"]


def score(page):
    return page.locator("#score")


def test_a_first_visit_leads_from_today_through_the_lesson_to_a_perfect_run(page, site, accessible):
    page.goto("/")
    accessible(page)
    page.get_by_role("link", name="Play Daily Towers").click()
    expect(page.locator("#lesson")).to_be_visible()
    accessible(page)
    page.get_by_role("button", name="Got it").click()
    accessible(page)
    solutions = open_daily(page, site, "towers")
    first, second, *rest = solutions["words"]

    tap_letters(page, first)
    press(page, "Check")
    expect(feedback(page)).to_contain_text("+3")
    expect(page.locator("#spoken")).to_contain_text("+3")
    accessible(page)
    with acting(page):
        page.keyboard.type(f"{second.lower()}\n")  # Without first finding the field.
    page.reload()
    expect(score(page)).to_have_text("7 of 25")
    for word in rest:
        type_word(page, word)

    thread = solutions["thread"]["key"]
    expect(page.locator(".thread-words li")).to_have_count(5)
    type_word(page, "Z" * len(thread))
    expect(feedback(page)).to_contain_text("2 tries for the star")
    accessible(page)
    type_word(page, thread)
    expect(page.locator("#thread").get_by_role("img")).to_be_visible()
    expect(page.locator("#result h2")).to_contain_text(
        solutions["thread"]["spelling"], ignore_case=True
    )
    expect(page.locator("#result h2")).to_be_focused()
    accessible(page)
    page.get_by_role("link", name="Today", exact=True).click()
    expect(page.locator("main")).to_contain_text("25 of 25")


def test_hints_cost_a_point_each_and_giving_up_shows_what_fits(page, words, accessible):
    press(page, "Hint (costs 1 point)")
    expect(word_field(page)).to_have_value(words[0][0])
    word_field(page).fill("ZZZ")
    button(page, "Clear").click()
    expect(word_field(page)).to_have_value(words[0][0])
    press(page, "Hint (costs 1 point)")
    expect(button(page, "Hint (costs 1 point)")).to_be_disabled()
    accessible(page)
    type_word(page, words[0])
    expect(score(page)).to_have_text("1 of 25")

    button(page, "Give up this tower").click()
    accessible(page)
    page.get_by_role("button", name="Keep playing").click()
    expect(page.locator("game-board .storey")).to_have_count(4)
    for _ in range(4):
        press_and_confirm(page, "Give up this tower")
    press_and_confirm(page, "Show me")
    expect(page.locator("#result")).to_contain_text("1 of 25")
    expect(page.locator("#done-5")).to_contain_text(words[4], ignore_case=True)
    accessible(page)


def test_a_wrong_word_is_explained_and_stays_to_be_mended(page, words, accessible):
    word_field(page).fill(words[0][:2])
    word_field(page).press("Enter")
    expect(feedback(page)).to_have_text("Stone 3 still needs a letter.")
    type_word(page, "🙂🙂🙂")
    expect(feedback(page)).to_have_text("A word has letters only.")

    wrong = words[0][:2] + next(row[0] for row in LETTERS.values() if words[0][2] not in row)
    type_word(page, wrong)
    expect(feedback(page)).to_contain_text("Wrong colour at stone 3")
    expect(word_field(page)).to_have_value(wrong)
    expect(word_field(page)).to_be_focused()
    accessible(page)


@pytest.mark.parametrize(
    ("name", "news"), [("Hint (costs 1 point)", "begins with"), ("Check", "+3")]
)
def test_a_double_click_acts_once_even_when_the_answer_comes_between(page, words, name, news):
    tap_letters(page, words[0])
    press(page, name)
    box = button(page, name).bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("game-board")).to_have_attribute("aria-busy", "false")
    expect(page.locator("game-board > div")).to_have_attribute("data-seq", "1")
    expect(feedback(page)).to_contain_text(news)


def test_a_stale_tab_says_so_plays_nothing_and_catches_up(page, words):
    other = page.context.new_page()
    other.goto(page.url)
    type_word(page, words[0])
    press(other, "Hint (costs 1 point)")
    expect(other.locator("#toast")).to_contain_text("Nothing was played.")
    expect(other.locator("game-board .storey")).to_have_count(4)
    expect(word_field(other)).to_have_value("")
