"""A party from the Play page to the podium, on a television and two phones."""

import json

from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    create_match,
    join_match,
    match_id,
    press,
    query,
    tap_letters,
    type_word,
    word_field,
)

COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
"""


def dealt_riddles(site, code):
    [(state,)] = query(site, "SELECT state FROM games_match WHERE id = ?", code)
    return json.loads(state)["riddles"]


def assert_whole(screen):
    assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_party_from_the_first_code_to_playing_again(new_page, site, accessible):
    screen, ada, ben = new_page(1280, 720), new_page(), new_page(320, 568)
    screen.add_init_script(COUNT_NOTES)
    screen.goto("/matches/")
    screen.locator("a[href='/parties/new/']").click()
    accessible(screen)
    screen.locator("label:has([name=solving_time][value='90'])").click()  # Time for every check.
    screen.get_by_role("button", name="Open the party").click()
    code = screen.locator(".join-code").inner_text()
    ada.goto("/p")
    accessible(ada)
    ada.get_by_label("The four letters").fill(code.lower())
    ada.keyboard.press("Enter")
    ben.goto(f"/p/{code}")
    for phone, name in ((ada, "Ada P."), (ben, "Ben P.")):
        phone.get_by_label("Your nickname").fill(name)
        phone.keyboard.press("Enter")
        expect(phone.locator("#verdict")).to_contain_text("You’re in!")
    expect(screen.locator(".names li")).to_have_text(["Ada P.", "Ben P."])
    accessible(screen)

    riddles = dealt_riddles(site, code)
    first, second = (riddle["key"] for riddle in riddles[:2])
    press(screen, "Start")
    tap_letters(ada, first)
    press(ada, "Check")
    expect(screen.locator(".has-it")).to_have_text("Ada P.✓")
    assert_whole(screen)
    accessible(screen)
    word_field(ben).fill(first[:2])
    ben.reload()
    expect(word_field(ben)).to_have_value(first[:2])
    expect(button(ben, "Check")).to_be_in_viewport(ratio=1)
    accessible(ben)
    type_word(ben, first)
    expect(screen.locator(".answer")).to_have_text(riddles[0]["spelling"])
    expect(screen.locator(".standings bdi")).to_have_text(["Ada P.", "Ben P."])
    accessible(screen)
    accessible(ada)

    screen.keyboard.press("Space")
    expect(screen.locator(".clock")).to_be_visible()
    screen.get_by_text("Controls").click()
    accessible(screen)
    screen.locator("#roster-1").get_by_role("button", name="Remove").click()
    expect(ben.locator("#verdict")).to_contain_text("removed you")
    type_word(ada, second)
    expect(screen.locator(".answer")).to_be_visible()
    button(screen, "Finish early").click()
    screen.locator("#confirmation").get_by_role("button", name="Finish early").click()
    expect(screen.locator(".podium")).to_contain_text("Ada P.")
    expect(screen.locator(".controls")).to_be_hidden()
    expect(ada.locator("#verdict")).to_contain_text("You won")
    accessible(screen)
    assert screen.evaluate("notes") > 0

    press(screen, "Play again")
    expect(ada.locator("#verdict")).to_contain_text("You’re in!")
    screen.get_by_text("Controls").click()
    button(screen, "Close the party").click()
    screen.locator("#confirmation").get_by_role("button", name="Close the party").click()
    expect(ada.get_by_text("The party is over, and has been closed.")).to_be_visible()


def test_a_live_match_on_a_big_screen_with_towers_that_come_over_the_socket(new_page, accessible):
    ada, ben, screen, fetched = new_page(), new_page(), new_page(1280, 720), []
    create_match(ada, "classic", "Ada S.", pace="live")
    screen.goto(ada.locator("#invite-link").input_value())
    screen.get_by_role("link", name="Use this device as the big screen").click()
    accessible(screen)
    join_match(ben, f"/p/{screen.locator('.join-code').inner_text()}", "Ben S.")
    expect(ben.locator("#status")).to_contain_text("Waiting for Ada S.")
    ben.on("request", lambda request: fetched.append(request.url))
    type_word(ada, "HOUSE")
    expect(screen.locator(".towers .stone[data-colour]")).to_have_count(5)
    assert_whole(screen)
    accessible(screen)
    type_word(ben, "HOUSE")
    expect(ben.locator("tower-builder")).to_be_visible()
    expect(screen.locator(".standings b")).to_have_text(["0", "1"])
    assert not [url for url in fetched if url.endswith(f"/matches/{match_id(ben)}/fragment/")]
