import json
from itertools import product

from playwright.sync_api import expect

from games.rules.code_stack.stones import tower_for
from games.rules.code_stack.towers import pattern
from tests.browser.playing import (
    lay_word,
    open_daily,
    press_and_confirm,
    query,
    type_word,
    wait_for_board,
)
from tests.support.dictionaries import real_dictionary


def non_word_like(answer):
    strings = map("".join, product(*map(reversed, pattern(tower_for(answer)))))
    return next(word for word in strings if word not in real_dictionary("en").accepted)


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
    word = non_word_like(open_daily(player, site, "towers")["words"][0])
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
    (content,), *_ = query(
        site,
        "SELECT content FROM puzzles_puzzle WHERE kind = 'tray' AND language = 'en'"
        " AND date = date('now')",
    )
    stacks, path = json.loads(content)["stacks"], (0, 1, 2, 5, 8, 7, 6, 3)
    word = "".join(stacks[cell][0]["letter"] for cell in path)
    lay_word(page, word, path)
    page.get_by_role("button", name=f"{word} should be a word").click()
    expect(page.locator(".appeal-offer")).to_contain_text(f"An editor will look at {word}.")
