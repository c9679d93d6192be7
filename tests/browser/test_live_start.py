"""A live match's first clock, and a duel's two, in real browsers."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    create_match,
    join_match,
    press,
    start_match,
    type_word,
    wait_for_board,
)


def test_the_clock_waits_for_a_host_who_left_to_send_the_link(new_page, accessible):
    ada, ben = new_page(), new_page()
    create_match(ada, "duel", pace="live")
    table, link = ada.url, ada.locator("#invite-link").input_value()
    ada.goto("about:blank")
    join_match(ben, link, "Ben")
    expect(ben.locator("#gathering h2")).to_have_text("Waiting for Ada")
    accessible(ben)
    ada.goto(table)
    wait_for_board(ada)
    for page in (ada, ben):
        expect(page.locator("#status")).to_contain_text("Build a tower")
        expect(page.locator("#status time-left")).to_be_visible()


def test_a_duels_clock_counts_the_time_to_score_and_then_the_time_after_it(new_page):
    ada, ben = new_page(), new_page()
    ada.clock.install()
    start_match([ada, ben], "duel", solving_time=30)
    type_word(ada, "HOUSE")
    type_word(ben, "TABLE")
    press(ada, "Open")
    clock = ada.locator("#status time-left")
    expect(clock).to_have_text(re.compile(r"0:[0-3]\d"))
    expect(ada.get_by_text("to save the second point")).to_be_hidden()
    ada.clock.fast_forward(31_000)
    expect(ada.get_by_text("to save the second point")).to_be_visible()
    expect(clock).to_have_text(re.compile(r"0:[0-2]\d"))
