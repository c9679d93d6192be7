"""The language of the words and that of the interface are separate choices."""

import re

from playwright.sync_api import expect

from tests.browser.playing import feedback, lay_word, open_daily, press, tap_letters, type_word


def test_german_words_with_an_english_interface(new_page, site):
    page = new_page()
    page.goto("/")
    page.get_by_role("button", name="Play with German words").click()
    link = page.get_by_role("link", name="Play Daily Towers")
    expect(link).to_have_attribute("href", re.compile("^/daily/de/"))
    solutions = open_daily(page, site, "towers", "de")
    for word in (*solutions["words"], solutions["thread"]["key"]):
        type_word(page, word.lower().replace("ae", "ä").replace("oe", "ö").replace("ue", "ü"))
    expect(page.locator("#result h2")).to_contain_text("25 of 25")


def test_english_words_with_a_german_interface(new_page, site, accessible):
    page = new_page(locale="de-DE")
    page.goto("/")
    page.locator("button[name=dictionary_language][value=en]").click()
    expect(page.locator(".today-card a[href^='/daily/en/']")).to_have_count(2)
    tap_letters(page, open_daily(page, site, "towers")["words"][0])
    press(page, "Prüfen")
    expect(feedback(page)).to_contain_text("passt")
    lay_word(page, **open_daily(page, site, "tray")["line"][0])
    expect(page.locator("h1")).to_have_text("Tagesbrett")
    expect(page.locator("#hauls .word")).to_have_attribute("lang", "en")
    accessible(page)
