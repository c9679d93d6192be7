"""An editor reviews and composes, with the real worker behind the pages."""

import re

import pytest
from playwright.sync_api import expect

# Far enough ahead to be clear of the stock, and of other tests' puzzles.
MONTH = "/admin/puzzles/puzzle/?language=en&month=2090-02"
PASSWORD = "a long way from the sea"


@pytest.fixture
def desk(site, new_page):
    site.python(f"""
        from datetime import date
        from accounts.models import User
        from puzzles.desk import editors
        from puzzles.supply import stock

        editors.appoint(User.objects.create_user("redactor", password={PASSWORD!r}))
        for day in (1, 2, 3):
            stock.puzzle_for("en", date(2090, 2, day), "towers")
    """)
    page = new_page(width=1180, height=820)
    page.goto("/admin/")
    page.locator("[name=login]").fill("redactor")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Open the calendar").click()
    page.goto(MONTH)
    return page


def test_an_editor_reviews_and_composes(desk, accessible):
    first, second, third = (desk.locator(f"#towers-2090-02-0{day}") for day in (1, 2, 3))

    first.get_by_role("checkbox").check()
    second.get_by_role("checkbox").click(modifiers=["Shift"])
    desk.get_by_role("button", name="Approve", exact=True).click()
    expect(desk.get_by_text("2 puzzles approved.")).to_be_visible()
    accessible(desk)

    third.get_by_role("checkbox").check()
    desk.get_by_role("button", name="Reject and regenerate").click()
    expect(third).to_have_attribute("data-live", re.compile(r"unreviewed \d+:2:"), timeout=60_000)

    third.get_by_role("link").click()
    answer = desk.locator(".answers h3").first.inner_text()
    desk.get_by_role("link", name="Play-test").click()
    desk.get_by_role("button", name="Got it").click()
    desk.locator("game-board").get_by_role("textbox").fill(answer)
    desk.keyboard.press("Enter")
    expect(desk.locator("#score")).to_contain_text("3 of 25")
    desk.get_by_role("link", name="Back to the desk").click()

    desk.get_by_role("link", name="Compose this day yourself").click()
    for word in ("joy", "lamp", "house", "garden", "morning"):
        desk.get_by_label(f"{len(word)} letters").fill(word)
    expect(desk.locator(".plot [data-colour]")).to_have_count(23)
    desk.get_by_role("button", name="Save the towers").click()
    expect(desk.get_by_text("There is no stone for J.")).to_be_visible()
    desk.get_by_label("3 letters").fill("cat")
    desk.get_by_role("button", name="Save the towers").click()
    expect(desk.locator("h1")).to_have_text("Daily Towers Composed")

    questions = []
    desk.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    desk.get_by_role("button", name="Reject and regenerate").click()
    desk.goto(MONTH)
    third.get_by_role("checkbox").check()
    desk.get_by_role("button", name="Reject and regenerate").click()
    assert ["composed puzzle is lost" in question for question in questions] == [True, True]
    desk.reload()
    expect(third).to_have_attribute("data-state", "composed")

    desk.locator("#tray-2090-02-14").get_by_role("link").click()
    desk.get_by_label("Words to feature").fill("love, heart, rose")
    desk.get_by_role("button", name="Build the tray").click()
    expect(desk.get_by_text("Your word", exact=True)).to_have_count(3, timeout=60_000)
    accessible(desk)
