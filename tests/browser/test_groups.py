"""A family forms, and plays a league in one evening while a projector shows the table."""

from playwright.sync_api import expect

from tests.accounts.pages import PASSWORD
from tests.browser.playing import press_and_confirm, wait_for_board


def tap(page, name):
    page.locator("main").get_by_role("button", name=name, exact=True).click()


def confirm(page, name):
    tap(page, name)
    with page.expect_navigation():
        page.locator("#confirmation").get_by_role("button", name=name).click()


def standings(page):
    return page.locator(".standings tbody :is(th, strong)")


def test_a_group_plays_a_whole_league(new_page, accessible):
    owner, inge, juergen = pages = [new_page(), new_page(width=320), new_page()]
    owner.goto("/groups/")
    owner.get_by_role("link", name="Sign up").click()
    owner.locator("[name=username]").fill("organiser")
    owner.locator("[name=password1]").fill(PASSWORD)
    owner.locator("main form .button.primary").click()
    owner.get_by_label("Name of the group").fill("Familie Müller")
    tap(owner, "Start the group")
    link = owner.locator("#invite-link").input_value()
    for page, name in ((inge, "Oma Inge"), (juergen, "Jürgen")):
        page.goto(link)
        page.get_by_label("Your nickname").fill(name)
        tap(page, "Join the group")
        expect(page.locator("#day")).to_contain_text("organiser")

    inge.get_by_role("link", name="Add another device").click()
    tap(inge, "Show the link and its QR code")
    tablet = new_page(width=820)
    tablet.goto(inge.locator("#invite-link").input_value())
    accessible(tablet)
    tap(tablet, "Play here as Oma Inge")
    expect(tablet.locator(".group-card")).to_contain_text("0 of 3 have played")

    owner.get_by_role("link", name="Leagues").click()
    owner.get_by_role("link", name="New league").click()
    owner.get_by_label("When I say so").check()
    tap(owner, "Open the league for entries")
    expect(owner.locator("#entries")).to_be_visible()
    league = owner.url
    for page in pages:
        page.goto(league)
        tap(page, "Enter the league")
    expect(owner.locator("#entries")).to_contain_text("3 players have entered")
    accessible(owner)
    confirm(owner, "Start the league")
    screen = owner.context.new_page()
    screen.set_viewport_size({"width": 1280, "height": 720})
    screen.goto(f"{league}screen/")

    # The owner sits the first round out. Jürgen gives his match up.
    juergen.get_by_role("link", name="Open the match").click()
    wait_for_board(juergen)
    press_and_confirm(juergen, "Resign")
    juergen.get_by_role("link", name="Back to the league").click()
    expect(screen.locator(".round")).to_contain_text("Jürgen forfeits")
    for number, scores in ((2, ("40", "31")), (3, ("28", "28"))):
        expect(owner.locator(f"#round-{number}-start .primary")).to_be_visible()
        with owner.expect_navigation():
            tap(owner, f"Start round {number}")
        owner.get_by_text("Rounds, and entering results").click()
        owner.locator(".round a").nth(number - 1).click()
        owner.locator("[name=first]").fill(scores[0])
        owner.locator("[name=second]").fill(scores[1])
        confirm(owner, "Save the result")
    for page in (screen, inge):
        expect(standings(page)).to_have_text(["Oma Inge", "3", "Jürgen", "2", "organiser", "1"])
        expect(page.locator("main")).to_contain_text("First place: Oma Inge")
    accessible(inge)
    tap(owner, "Start the next season")
    expect(owner.locator("h1")).to_contain_text("Season 2")
