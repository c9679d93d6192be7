"""Seating players through the set-up screen, and what they do with towers."""

from playwright.sync_api import expect

NAMES = ("Ada", "Ben", "Cem", "Dot")


def set_up(page, mode, *, pace=None, **options):
    page.goto("/matches/new/")
    page.check(f"[name=mode][value={mode}]")
    page.get_by_text("More options").click()
    if pace:
        page.check(f"[name=pace][value={pace}]")
    for name, value in options.items():
        field = name if name.endswith("_turn") else f"{mode}-{name}"
        page.check(f"[name={field}][value='{value}']")
    if page.locator("[name=nickname]").is_visible():
        page.fill("[name=nickname]", NAMES[0])
    page.get_by_role("button", name="Create the match").click()


def invite(new_page, host, name):
    page = new_page()
    page.goto(host.input_value("#invite-link"))
    page.fill("[name=nickname]", name)
    page.get_by_role("button", name="Join the match").click()
    expect(page.locator("game-board")).to_be_visible()
    return page


def seat_players(new_page, mode, seats=2, **options):
    """One browser context for each player, by seat."""
    host = new_page()
    set_up(host, mode, seats=seats, **options)
    return [host, *(invite(new_page, host, name) for name in NAMES[1:seats])]


def board(page):
    return page.locator("game-board")


def status(page):
    return board(page).locator("#status h2")


def feedback(page):
    return board(page).locator(".feedback").first


def press(page, name, *, confirm=False):
    board(page).get_by_role("button", name=name).click()
    if confirm:
        page.locator("#confirmation [value=yes]").click()


def send_word(page, word, *, when):
    expect(status(page)).to_have_text(when)
    field = board(page).locator("#word")
    field.fill(word)
    field.press("Enter")


def build(page, word):
    send_word(page, word, when="Build a tower")
    expect(board(page).locator("tower-builder")).to_have_count(0)


def guess(page, word):
    send_word(page, word, when="Crack the tower")


def colours(page):
    stones = board(page).locator(".play .storey .stone").all()
    return [stone.get_attribute("data-colour") for stone in stones]
