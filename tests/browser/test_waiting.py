"""Setting a match up, waiting for it, and hearing what became of it."""

from playwright.sync_api import expect

from tests.browser.playing import match_id, query, wait_for_board
from tests.browser.test_finding_people import sign_up, tap


def guest(new_page):
    page = new_page()
    for mode in ("stack_spell", "duel", "bluff"):
        page.add_init_script(f"localStorage.setItem('lesson:{mode}', 'seen')")
    return page


def test_a_forms_error_is_scrolled_to_and_focused(new_page):
    page = new_page()
    page.goto("/matches/new/")
    tap(page, "Create the match")
    expect(page.get_by_label("Your nickname")).to_be_focused()
    expect(page.get_by_text("Enter a nickname.")).to_be_in_viewport(ratio=1)

    page.goto("/accounts/login/")
    page.get_by_label("Name").fill("Nobody")
    page.get_by_label("Password", exact=True).fill("a guess")
    tap(page, "Log in")
    expect(page.locator(".errorlist")).to_be_focused()


def test_cancelling_asks_first_and_the_open_inbox_of_a_guest_shows_it(new_page):
    host, other = guest(new_page), guest(new_page)
    host.goto("/matches/new/?mode=bluff")
    host.get_by_label("Your nickname").fill("Hal")
    host.locator("label:has([name=bluff-seats][value='3'])").click()
    tap(host, "Create the match")
    other.goto(host.locator("#invite-link").input_value())
    other.get_by_label("Your nickname").fill("Ola")
    tap(other, "Join the match")
    expect(host.locator("#waiting-room")).to_contain_text("Ola")
    other.clock.install()
    other.goto("/notices/")

    tap(host, "Cancel the match")
    tap(host, "Keep waiting")
    tap(host, "Cancel the match")
    host.locator("#confirmation").get_by_role("button", name="Cancel the match").click()
    host.wait_for_url("**/matches/")
    other.clock.fast_forward(10_000)
    expect(other.locator("main")).to_contain_text("Hal cancelled it.")
    expect(other.locator("#bell")).to_be_hidden()


def test_two_who_missed_each_other_are_taken_to_one_match(new_page, site):
    first, second = sign_up(guest(new_page), "Pia"), guest(new_page)

    def ask(page):
        page.goto("/lobby/")
        page.locator("label:has([value=live])").click()
        if page is second:
            page.get_by_label("Your nickname").fill("Quin")
        with page.expect_websocket(lambda socket: "/ws/lobby/" in socket.url):
            tap(page, "Puzzle Duel")
        wait_for_board(page)

    ask(first)
    own_table = first.url
    first.goto("/rules/")
    query(
        site, "UPDATE games_listing SET attended_until = datetime('now', '-1 minute') WHERE quick"
    )
    ask(second)
    expect(second.locator("#waiting-room")).to_be_visible()
    first.goto(own_table, wait_until="commit")
    for page in (first, second):
        expect(page.locator("game-board .word-field")).to_be_visible()
    assert match_id(first) == match_id(second)
