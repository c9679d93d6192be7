"""One player's week, on a site of its own whose clock the test puts forward."""

import json
import re
import sys
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.playing import lay_word, press, press_and_confirm, query, type_word
from tests.site import ROOT, PreparedSite

MONDAY_NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
PROGRAM = [sys.executable, "-m", "tests.browser.shifted_clock"]
WITHOUT_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


def set_clock(site, moment):
    draft = site.folder / "next-shift"
    draft.write_text(str((moment - datetime.now(UTC)).total_seconds()))
    draft.replace(site.folder / "shift")


@pytest.fixture
def site(chromium_path, tmp_path):
    site = PreparedSite(tmp_path, program=PROGRAM, PYTHONPATH=str(ROOT))
    set_clock(site, MONDAY_NOON)
    with site:
        yield site


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site
        page.add_init_script(WITHOUT_SHARING)
        for kind in ("towers", "tray"):
            page.add_init_script(f"localStorage.setItem('lesson:{kind}', 'seen')")

    def wake_up(self, days):
        set_clock(self.site, MONDAY_NOON + timedelta(days))
        self.page.clock.set_system_time(MONDAY_NOON + timedelta(days))
        self.page.goto("/", timeout=90_000)  # The first visit of a day makes its puzzles.

    def follow(self, name):
        self.page.get_by_role("main").get_by_role("link", name=name).click()
        self.page.wait_for_load_state()

    def solutions(self):
        day, kind = re.search(r"/en/([\d-]+)/(\w+)/", self.page.url).groups()
        sql = "SELECT solutions FROM puzzles_puzzle WHERE language = 'en' AND date = ? AND kind = ?"
        return json.loads(query(self.site, sql, day, kind)[0][0])

    def crack_towers(self):
        for word in self.solutions()["words"]:
            type_word(self.page, word)
        type_word(self.page, self.solutions()["thread"]["key"])

    def lay(self, words):
        for move in self.solutions()["line"][words]:
            lay_word(self.page, move["word"], move["path"])

    def short_tray(self):
        self.lay(slice(1))
        press_and_confirm(self.page, "End the run")


def test_a_players_week(new_page, site, accessible):
    page = new_page(reduced_motion="reduce")
    player, result = Player(page, site), page.locator("#result")

    # Monday, as a guest: one puzzle leads to the other, and the tray to its crown.
    player.wake_up(0)
    player.follow("Play Daily Towers")
    player.crack_towers()
    expect(result).to_contain_text("1-day streak")
    expect(page.locator("time-left")).to_contain_text("11:5")
    page.get_by_role("button", name="Challenge a friend").click()
    expect(page.locator("#share-text")).to_be_focused()
    expect(page.locator("#share-text")).to_have_value(
        re.compile("No. 35 · English words · 25/25 · [0-9:]+\n🟩🟩🟩🟩🟩⭐\n")
    )
    player.follow("Next: Daily Tray")
    player.short_tray()
    expect(page.locator("#missed .step").first).to_be_visible()
    accessible(page)
    player.follow("Try again with undo")
    player.lay(slice(2))
    press(page, "Undo")
    accessible(page)
    player.lay(slice(1, None))
    expect(result).to_contain_text("The crown is yours")

    # Tuesday: signing up brings Monday along.
    player.wake_up(1)
    player.follow("Leaderboard")
    player.follow("Sign up")
    page.get_by_label("Name", exact=True).fill("Marlowe")
    page.get_by_label("Password", exact=True).fill("seven pink stones")
    page.get_by_role("button", name="Sign up").click()
    player.follow("Open Daily Tray")
    player.short_tray()
    player.follow("Try again with undo")
    press_and_confirm(page, "Give up")
    expect(page.locator("#line .step")).to_have_count(len(player.solutions()["line"]))

    for days in range(2, 7):
        player.wake_up(days)
        player.follow("Play Daily Tray")
        player.short_tray()
        expect(result).to_contain_text(f"{days + 1}-day streak")

    # Sunday: Saturday's towers from the archive are late, and add nothing to the week.
    player.follow("Archive")
    page.locator("a.day[href$='2027-01-09/']").click()
    player.follow("Play Daily Towers")
    player.crack_towers()
    expect(result).to_contain_text("Finished late")
    player.follow("Archive")
    expect(page.locator(".day.counted")).to_have_count(7)
    expect(page.locator(".day .crown")).to_have_count(1)
    accessible(page)
    page.goto("/")
    player.follow("Leaderboard")
    player.follow("Week")
    expect(page.locator("#towers-board tbody tr")).to_have_text(
        re.compile(r"Marlowe\W+1\s.*25", re.DOTALL)
    )
    expect(page.locator("#tray-board tbody tr")).to_have_text(re.compile(r"Marlowe\s+7\s+7\s"))
    accessible(page)
