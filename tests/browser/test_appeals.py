import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    lay_word,
    open_daily,
    press_and_confirm,
    type_word,
    wait_for_board,
)
from tests.site import PreparedSite


@pytest.fixture(scope="module")
def site(chromium_path, tmp_path_factory):
    """With known puzzles, and a dictionary that no other test shares."""
    own = PreparedSite(tmp_path_factory.mktemp("appeals"))
    own.python("""
        from datetime import timedelta
        from django.utils import timezone
        from tests.puzzles import samples
        for ahead in (0, 1):  # Midnight may pass.
            towers = samples.towers_of("KIT", *samples.WORDS[1:])
            for rules in (towers, samples.tray_of("TFK", "CAT")):
                samples.stored(rules, timezone.now().date() + timedelta(ahead))
    """)
    with own:
        yield own


def open_queue(page, site):
    site.python("""
        from accounts.models import User
        from puzzles.desk.editors import appoint
        appoint(User.objects.create_user("umpire", password="a long enough secret"))
    """)
    page.goto("/admin/games/appeal/")
    page.locator("[name=login], [name=username]").fill("umpire")
    page.locator("[name=password]").fill("a long enough secret")
    page.locator("[name=password]").press("Enter")


def test_an_appeal_is_upheld_and_its_points_come_back(new_page, site, accessible):
    player, editor = new_page(), new_page(width=1100)
    open_daily(player, site, "towers")
    word = "MIT"
    wait_for_board(player)
    type_word(player, word)
    player.get_by_role("button", name=f"{word} should be a word").click()
    expect(player.locator(".appeal-offer")).to_contain_text("An editor will look")
    press_and_confirm(player, "Give up this tower")

    player.locator(".meanings .word-button").first.click()
    player.get_by_text("Report this word").click()
    accessible(player)
    player.get_by_role("button", name="Not a real word").click()
    expect(player.get_by_role("dialog")).to_contain_text("An editor will look")

    open_queue(editor, site)
    expect(editor.locator(".case", has_text="1 × Not a real word")).to_be_visible()
    case = editor.locator(".case", has=editor.get_by_text(word, exact=True))
    case.get_by_label("Note to the players").fill("Good catch")
    case.get_by_role("button", name="Accept").click()
    expect(editor.locator(".messagelist")).to_contain_text("is now in force")

    player.goto("/")
    expect(player.locator("#appeal-news")).to_contain_text("You got 3 points back.")
    player.locator("#appeal-news").get_by_role("link").click()
    expect(player.locator(".row", has_text="Good catch")).to_contain_text("Upheld")


def test_a_word_refused_on_the_tray_can_be_appealed(new_page, site):
    page = new_page()
    open_daily(page, site, "tray")
    wait_for_board(page)
    lay_word(page, "TFK", (0, 1, 2))
    page.get_by_role("button", name="TFK should be a word").click()
    expect(page.locator(".appeal-offer")).to_contain_text("An editor will look at TFK.")
