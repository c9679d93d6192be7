import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(new_page):
    page = new_page(has_touch=True)
    page.clock.install()
    page.goto("/rules/")
    page.get_by_role("link", name="At the table").click()
    expect(page.get_by_role("timer")).to_be_visible()
    return page


def press(page, name):
    page.get_by_role("button", name=name).click()


def check(page, word):
    page.get_by_label("Type a word").fill(word)
    page.keyboard.press("Enter")


def test_words_are_judged_and_appealed_while_the_minute_runs(page, accessible):
    press(page, "Start the minute")
    check(page, "house")
    expect(page.locator(".verdict")).to_have_text(re.compile(r"Yes\s+house"))
    accessible(page)
    check(page, "zorble")
    press(page, "ZORBLE should be a word")
    expect(page.get_by_text("An editor will look at ZORBLE")).to_be_visible()
    check(page, "zarble")
    expect(page.get_by_role("button", name="ZARBLE should be a word")).to_be_visible()
    expect(page.get_by_role("timer")).not_to_have_text("1:00")
    page.clock.fast_forward(61_000)
    expect(page.get_by_role("timer")).to_have_text("Time is up!")
    accessible(page)


def test_quick_taps_lose_no_stone(page, accessible):
    page.evaluate(
        "(colours) => colours.forEach((one) => document.getElementById(`add-${one}`).click())",
        ["pink", "green", "pink", "pink", "yellow", "pink", "pink"],
    )
    expect(page.locator(".tower .stone")).to_have_count(6)
    expect(page.locator("#add-pink")).to_be_disabled()
    press(page, "Take one back")
    expect(page.locator(".tower .stone")).to_have_count(5)
    page.locator("#add-pink").click()
    expect(page.locator(".tower .stone")).to_have_count(6)
    press(page, "Show the words")
    expect(page.locator("#judge-tower")).to_contain_text(re.compile("starts|tastes|still open"))
    accessible(page)


def test_german_letters_are_kept_and_can_be_typed_over(page):
    page.goto("/judge/?language=de")
    check(page, "Maß")
    expect(page.locator(".verdict.yes")).to_be_visible()
    page.keyboard.type("Blörf")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_have_text(re.compile(r"No\s+BLÖRF"))
    press(page, "BLÖRF should be a word")
    expect(page.get_by_text("An editor will look at BLÖRF")).to_be_visible()
