"""A move shows as played only when the server has it, and it gets there once."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    create_match,
    feedback,
    join_match,
    open_daily,
    press_and_confirm,
    query,
    start_match,
    type_word,
    word_field,
)


def guests(site):
    return query(site, "SELECT count(*) FROM accounts_user")[0][0]


def test_a_word_sent_offline_is_played_once_the_connection_is_back(new_page, site, accessible):
    new_page.allow("ERR_INTERNET_DISCONNECTED")
    page = new_page()
    word = open_daily(page, site, "towers")["words"][0]
    word_field(page).fill(word)
    page.context.set_offline(True)
    word_field(page).press("Enter")
    expect(page.locator("#offline")).to_have_text("No connection. Trying again…")
    expect(page.locator("#score")).to_have_text("0 of 25")
    accessible(page)
    page.context.set_offline(False)
    expect(page.locator("#score")).to_have_text("3 of 25")
    expect(page.locator("#offline")).to_be_empty()


def test_a_stalled_word_says_so_and_is_sent_after_leaving_the_page(new_page, site):
    page, asked = new_page(routed=True), []
    word = open_daily(page, site, "towers")["words"][0]
    puzzle = page.url
    page.route("**/actions/", lambda route: None, times=1)
    word_field(page).click()
    word_field(page).fill(word)
    word_field(page).press("Enter")
    expect(page.locator("#offline")).to_have_text("Still sending…")
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.get_by_role("link", name="Me", exact=True).click()
    page.wait_for_url("/profile/")
    assert asked == ["beforeunload"]
    page.goto(puzzle)
    expect(page.locator("#score")).to_have_text("3 of 25")


def test_a_form_sent_offline_waits_on_its_page_and_goes_once(new_page, site):
    new_page.allow("ERR_INTERNET_DISCONNECTED")
    page = new_page()
    page.goto("/matches/new/?mode=duel")
    page.locator("[name=nickname]").fill("Tunneller")
    page.context.set_offline(True)
    for _ in range(2):
        page.get_by_role("button", name="Create the match").click()
    expect(page.locator("#offline")).to_have_text("No connection. Trying again…")
    page.context.set_offline(False)
    expect(page.locator("#waiting-room")).to_contain_text("Tunneller")
    sql = "SELECT 1 FROM games_seat JOIN accounts_user u ON u.id = user_id WHERE nickname = ?"
    assert len(query(site, sql, "Tunneller")) == 1


def test_a_first_action_whose_answer_is_lost_counts_once_for_one_guest(new_page, site):
    new_page.allow("ERR_FAILED")
    page = new_page(routed=True)
    word, before = open_daily(page, site, "towers")["words"][0], guests(site)

    def lose_the_answer(route):
        assert route.fetch().ok
        page.context.clear_cookies(name="riddlestack_session")
        route.abort()

    page.route("**/actions/", lose_the_answer, times=1)
    type_word(page, word)
    expect(page.locator("#score")).to_have_text("3 of 25")
    assert guests(site) == before + 1


def test_a_crash_is_retried_and_one_that_lasts_is_reported(new_page, site):
    new_page.allow("status of 500")
    page = new_page(routed=True)
    first, second, *_ = open_daily(page, site, "towers")["words"]
    page.route("**/actions/", lambda route: route.fulfill(status=500), times=4)
    type_word(page, first)
    expect(feedback(page)).to_contain_text("That did not go through.")
    type_word(page, first)
    type_word(page, second)
    expect(page.locator("#score")).to_have_text("7 of 25")


def test_a_page_whose_socket_was_cut_catches_up_and_listens_again(new_page):
    ada, ben, sockets = new_page(), new_page(), []

    def hear_nothing_at_first(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()

    ada.route_web_socket("**/ws/**", hear_nothing_at_first)
    create_match(ada, "stack_spell")
    join_match(ben, ada.locator("#invite-link").input_value(), "Ben")
    expect(ada.locator("#waiting-room")).to_be_visible()
    sockets[0].close()
    expect(ada.locator("game-board .tray")).to_be_visible()
    press_and_confirm(ben, "Resign")
    expect(ada.locator("#result")).to_contain_text("Ben resigned.")


def test_news_keeps_the_focus_and_a_half_typed_word(new_page):
    pages = [new_page(), new_page()]
    start_match(pages, "duel")
    ada, ben = pages
    word_field(ada).press_sequentially("HOU")
    before = ada.locator("game-board > div").get_attribute("data-seq")
    type_word(ben, "TABLE")
    expect(ada.locator("game-board > div")).not_to_have_attribute("data-seq", before)
    expect(word_field(ada)).to_be_focused()
    ada.keyboard.type("SE")
    expect(word_field(ada)).to_have_value("HOUSE")


def test_a_new_line_above_a_form_does_not_replace_the_form(new_page):
    page = new_page()
    page.goto("/rules/")
    typed = page.evaluate("""async () => {
        const script = document.querySelector("script[src$='page.js']").src;
        const { morph } = await import(script.replace("page.js", "morph.js"));
        const [board, fresh] = [document.querySelector("main"), document.createElement("div")];
        board.innerHTML = "<form><input></form><p>Below</p>";
        fresh.innerHTML = "<p>Above</p><form><input></form><p>Below</p>";
        board.querySelector("input").value = "HOU";
        morph(board, fresh);
        return [board.textContent, board.querySelector("input").value];
    }""")
    assert typed == ["AboveBelow", "HOU"]


@pytest.mark.parametrize("online", [True, False])
def test_a_form_asks_once_each_time_that_it_is_sent(new_page, online):
    page = new_page()
    create_match(page, "duel")
    # The last listener keeps the page in place, as going back to it would.
    page.evaluate(
        """(onLine) => {
            Object.defineProperty(navigator, "onLine", { value: onLine });
            document.querySelector("form[action$='/leave/']").dataset.confirm = "Sure?";
            window.sent = 0;
            addEventListener("submit", (event) => {
                if (event.target.method !== "post") return;
                if (!event.defaultPrevented) sent++;
                event.target.sentAt = 0;
                event.preventDefault();
            });
        }""",
        online,
    )
    for count in (1, 2):
        page.get_by_role("button", name="Cancel the match").click()
        page.locator("#confirmation [value=yes]").click()
        page.wait_for_function("(count) => sent === count", arg=count)
