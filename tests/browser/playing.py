"""Playing in the browser. Secrets come from the site's database, never from a page."""

import json
import sqlite3
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from games.rules import codec
from games.rules.registry import MODES
from tests.site import wait_until
from tests.support.dictionaries import real_dictionary
from tests.support.driver import NAMES


def query(site, sql, *parameters):
    """The rows, read directly: a management command would cost seconds."""
    path = site.data_dir / "riddlestack.sqlite3"
    with closing(sqlite3.connect(path, timeout=20, isolation_level=None)) as database:
        return database.execute(sql, parameters).fetchall()


@contextmanager
def acting(page):
    """The block sends an action. Afterwards the page shows the server's answer."""
    board = page.locator("game-board")
    # The socket may bring the next prompt before the last action's answer has freed the board.
    expect(board).not_to_have_attribute("aria-busy", "true")
    with page.expect_response("**/actions/"):
        yield
    expect(board).to_have_attribute("aria-busy", "false")


def hold(page, pattern, **options):
    """Keeps such requests waiting. Gives a function that waits for the route of one, by its end."""
    held = []
    page.route(pattern, lambda route: held.append(route), **options)  # noqa: PLW0108

    def take(ending=""):
        def find():
            page.wait_for_timeout(1)  # Routes arrive only during a call to Playwright.
            return next((one for one in held if one.request.url.endswith(ending)), None)

        held.remove(route := wait_until(find))
        return route

    return take


def button(page, name):
    return page.locator("game-board").get_by_role("button", name=name, exact=True)


def press(page, name):
    with acting(page):
        button(page, name).click()


def press_and_confirm(page, name):
    button(page, name).click()
    with acting(page):
        page.locator("#confirmation").get_by_role("button", name=name).click()


def word_field(page):
    return page.locator("game-board .word-field")


def feedback(page):
    return page.locator("game-board .feedback").first


def type_word(page, word):
    """Type it and press Enter."""
    word_field(page).fill(word)
    with acting(page):
        word_field(page).press("Enter")


def tap_letters(page, word):
    """One letter on each stone."""
    for index, letter in enumerate(word):
        page.locator("game-board .storey").nth(index).locator(
            f"label:has([value={letter}])"
        ).click()


def cell(page, number):
    return page.locator("game-board .cell").nth(number)


def centre(page, number):
    box = cell(page, number).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_path(page, path):
    for number in path:
        cell(page, number).click()


def drag_path(page, path):
    """With a finger, so quickly that the browser reports only these cells' centres."""
    page.locator("game-board .tray").scroll_into_view_if_needed()
    points = [dict(zip("xy", centre(page, number), strict=True)) for number in path]
    screen = page.context.new_cdp_session(page)
    for index, point in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def expect_path(page, path):
    chosen = json.dumps(list(path), separators=(",", ":"))
    expect(page.locator("game-board [name=path]")).to_have_value(chosen)


def name_the_star(page, word):
    """Once a path is traced: answer the star's question, if it asks one."""
    field, choices = word_field(page), page.locator("game-board .tray-choices")
    page.wait_for_function(
        "([field, choices]) => !field.value.includes('*') || choices.children.length",
        arg=[field.element_handle(), choices.element_handle()],
    )
    if "*" in (traced := field.input_value()):
        choices.get_by_role("button", name=word[traced.index("*")], exact=True).click()
    expect(field).to_have_value(word)


def lay_word(page, word, path, trace=tap_path):
    trace(page, path)
    name_the_star(page, word)
    with acting(page):
        page.locator("#play").click()


def todays_puzzle(site, kind, language="en"):
    """Its address and its solutions."""
    (day, solutions), *_ = query(
        site,
        "SELECT date, solutions FROM puzzles_puzzle"
        " WHERE kind = ? AND language = ? AND date <= date('now') ORDER BY date DESC",
        kind,
        language,
    )
    return f"/daily/{language}/{day}/{kind}/", json.loads(solutions)


def open_daily(page, site, kind, language="en"):
    """Go to today's puzzle, past its lesson. Gives its solutions."""
    address, solutions = todays_puzzle(site, kind, language)
    page.add_init_script(f"localStorage.setItem('lesson:{kind}', 'seen')")
    page.goto(address)
    return solutions


def wait_for_board(page):
    """Until its scripts have run, a board only looks ready."""
    expect(page.locator("game-board:defined")).to_be_visible()
    page.wait_for_load_state()


def create_match(page, mode, nickname=NAMES[0], *, pace=None, language=None, **options):
    """Fill in the set-up screen. The options are the mode's own, and `seats`."""
    page.goto(f"/matches/new/?mode={mode}")
    if page.locator("[name=nickname]").is_visible():
        page.locator("[name=nickname]").fill(nickname)
    page.locator("main summary").click()
    choices = {f"{mode}-{name}": value for name, value in options.items()}
    choices |= {name: value for name, value in (("pace", pace), ("language", language)) if value}
    for name, value in choices.items():
        page.locator(f"label:has([name='{name}'][value='{value}'])").click()
    page.locator("main form .button.primary").click()
    wait_for_board(page)


def join_match(page, link, nickname):
    page.goto(link)
    page.locator("[name=nickname]").fill(nickname)
    page.locator("main form .button.primary").click()
    wait_for_board(page)


def start_match(pages, mode, **choices):
    """Each page takes the seat of its index, named as in `NAMES`, and sees the match begin."""
    host, *guests = pages
    create_match(host, mode, **({"seats": len(pages)} if len(pages) > 2 else {}), **choices)
    for page, name in zip(guests, NAMES[1:], strict=False):
        join_match(page, host.locator("#invite-link").input_value(), name)
    for page in pages:
        expect(page.locator("#waiting-room")).to_have_count(0)


def match_id(page):
    return urlsplit(page.url).path.split("/")[2]


def stored_match(site, page):
    """The rules, whole state and dictionary of the match that the page shows."""
    sql = "SELECT mode, state, language FROM games_match WHERE id = ?"
    ((key, state, language),) = query(site, sql, match_id(page))
    mode = MODES[key]
    return mode, codec.load(mode.state_type, json.loads(state)), real_dictionary(language)


def catch_up(site, pages):
    """Wait until each page, by seat, shows what the server has. Nothing is reloaded."""
    for page in pages:
        wait_for_board(page)
    sql = "SELECT seq FROM games_seat WHERE match_id = ? ORDER BY number"
    for page, (seq,) in zip(pages, query(site, sql, match_id(pages[0])), strict=True):
        page.wait_for_function(
            "(seq) => Number(document.querySelector('game-board').state.seq) >= seq", arg=seq
        )
