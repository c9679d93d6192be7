"""One pass over every kind of page that a player can reach, on a site filled by `demo`."""

import re
from itertools import cycle

import pytest

from tests.browser.playing import create_match, match_id, query
from tests.site import PreparedSite, closed_port

WIDTHS = (360, 768, 1280)
SCHEMES = ("light", "dark")
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def site(chromium_path, tmp_path_factory):
    """With a mail server named, since some pages exist only then."""
    with closed_port() as port:
        demo = PreparedSite(tmp_path_factory.mktemp("demo"), EMAIL_URL=f"smtp://127.0.0.1:{port}")
        printed = demo.manage("demo", "--matches", 5)
        demo.login = re.search(r"Log in as (\S+) with the password (\S+)", printed).groups()
        with demo:
            yield demo


def log_in(page, name, password):
    page.goto("/accounts/login/")
    page.locator("[name=login]").fill(name)
    page.locator("[name=password]").fill(password)
    page.locator("main form .button.primary").click()
    page.wait_for_url("/")


def public_paths(site, day):
    daily = f"/daily/de/{day}/"
    ((mode,), *_) = query(site, "SELECT mode FROM games_match")
    return [
        "/",
        daily,
        f"{daily}towers/",
        f"{daily}tray/",
        "/matches/",
        "/matches/new/",
        "/rules/",
        f"/rules/{mode}/",
        "/profile/",
        "/accounts/signup/",
        "/accounts/login/",
        "/accounts/password/reset/",
        "/accounts/password/reset/done/",
        "/accounts/password/reset/key/1-stale/",
        "/accounts/confirm-email/stale/",
        "/credits/",
        "/privacy/",
        "/offline/",
    ]


def own_paths(site, name, day):
    daily = f"/daily/en/{day}/"
    matches = query(site, "SELECT id, status FROM games_match WHERE hosted ORDER BY mode, status")
    finished = [key for key, status in matches if status == "finished"]
    running = [key for key, _ in matches if key not in finished]
    assert finished
    assert running
    ((league, club, pairing), *_) = query(
        site,
        "SELECT l.id, group_id, p.id FROM games_league l JOIN games_pairing p ON league_id = l.id",
    )
    return [
        "/",
        *(f"{daily}{kind}/{part}" for kind in ("towers", "tray") for part in ("", "review/")),
        f"{daily}tray/perfecting/",
        "/daily/en/archive/",
        f"/daily/en/leaderboard/{day}/",
        f"/daily/en/leaderboard/{day}/week/",
        "/matches/",
        *(f"/matches/{key}/" for key in [*running, finished[0]]),
        *(f"/matches/{key}/review/" for key in finished),
        "/groups/",
        *(
            f"/groups/{club}/{part}"
            for part in ("", "season/", "members/", "leagues/", "leagues/new/")
        ),
        *(f"/leagues/{league}/{part}" for part in ("", "screen/", f"results/{pairing}/")),
        "/lobby/",
        "/people/?q=demo",
        "/ratings/",
        f"/players/{name}/",
        f"/players/{name}/matches/",
        "/players/demo-heron/",
        "/notices/",
        "/notices/settings/",
        "/words/appeals/",
        "/settings/tokens/",
        "/profile/",
        "/profile/delete/",
        "/accounts/email/",
        "/accounts/password/change/",
        "/accounts/logout/",
    ]


@pytest.fixture
def inspect(accessible):
    """`inspect(page)` notes its faults, so that one run names them all. Looks take turns."""
    faults, schemes, widths = [], cycle(SCHEMES), cycle(WIDTHS)

    def look_at(page):
        page.wait_for_selector("review-page [data-waiting]", state="detached", timeout=60_000)
        page.emulate_media(color_scheme=next(schemes), reduced_motion="reduce")
        last = next(widths)
        for width in sorted(WIDTHS, key=lambda width: width == last):
            page.set_viewport_size({"width": width, "height": 740})
            if extra := page.evaluate(OVERFLOW):
                faults.append(f"{page.url} scrolls {extra} px sideways at {width} px.")
        try:
            accessible(page)
        except AssertionError as violation:
            faults.append(f"At {last} px: {violation}")

    look_at.faults = faults
    return look_at


def visit(pages, paths, inspect, status=200):
    """The pages take two turns each, so that every language meets both colour schemes."""
    for path, page in zip(paths, cycle(page for page in pages for _ in SCHEMES), strict=False):
        answered = page.goto(path).status
        if answered != status:
            inspect.faults.append(f"{path} answered {answered}, not {status}.")
        inspect(page)


@pytest.fixture
def day(site):
    """The last day on which the demo's players solved puzzles."""
    sql = "SELECT max(date) FROM puzzles_puzzle WHERE date <= date('now')"
    return query(site, sql)[0][0]


def test_every_page_of_a_visitor_is_accessible_and_fits(site, new_page, inspect, day):
    english, german = new_page(), new_page(locale="de-DE")
    visit([german, english], public_paths(site, day), inspect)
    visit([german], ["/no-such-page/", "/notices/unsubscribe/stale/"], inspect, status=404)

    create_match(english, "stack_spell")
    inspect(english)
    visit([german], [english.locator("#invite-link").input_value()], inspect)
    ((status,),) = query(site, "SELECT status FROM games_match WHERE id = ?", match_id(english))
    assert status == "open"

    german.goto("/profile/")
    german.context.clear_cookies()
    with german.expect_navigation() as expired:
        german.locator("form[action='/preferences/'] .button").last.click()
    assert expired.value.status == 403
    inspect(german)

    assert not inspect.faults, "\n".join(inspect.faults)


def test_every_page_of_a_player_is_accessible_and_fits(site, new_page, inspect, day):
    english = new_page()
    log_in(english, *site.login)
    german = new_page(locale="de-DE", storage_state=english.context.storage_state())
    visit([english, german], own_paths(site, site.login[0], day), inspect)

    languages = [page.locator("html").get_attribute("lang") for page in (english, german)]
    assert languages == ["en", "de"]
    assert not inspect.faults, "\n".join(inspect.faults)
