"""Both dailies and a live match in Firefox and in WebKit, the engine of every iPhone."""

from contextlib import ExitStack
from functools import cache
from itertools import cycle

import pytest
from selenium.webdriver.common.keys import Keys

from tests.browser.engines.drivers import firefox, webkit
from tests.browser.playing import todays_puzzle
from tests.site import PreparedSite

ENGINES = {"firefox": firefox, "webkit": webkit}
PHONE = (390, 664)  # What Safari leaves of an iPhone.
ON_ITS_SIDE = (844, 340)
WORD = "game-board .word-field"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.browser.engines.settings"}
    with PreparedSite(tmp_path_factory.mktemp("site"), **settings) as running:
        yield running


@pytest.fixture(scope="module")
def _window_of(site, tmp_path_factory):
    """Each browser starts once, when a test first asks for it."""
    with ExitStack() as stack:

        @cache
        def start(engine):
            window = stack.enter_context(ENGINES[engine](tmp_path_factory.mktemp(engine), site.url))
            window.visit("/")
            window.resize(*PHONE)
            return window

        yield start


@pytest.fixture
def windows(_window_of, site, request):
    """`windows(engine)` is that browser's window. Errors in a page or the server fail the test."""
    site.deal_for(request.node.nodeid)
    used = []

    def window_of(engine):
        used.append(_window_of(engine))
        return used[-1]

    yield window_of
    for window in used:
        window.keep_picture()
    assert [fault for window in used for fault in window.new_faults()] == []
    assert site.new_errors() == ""


@pytest.fixture(params=ENGINES)
def window(windows, request):
    return windows(request.param)


def open_daily(window, site, kind):
    address, solutions = todays_puzzle(site, kind)
    window.visit(address)
    got_it = "#lesson[open] form[method=dialog] button"
    assert_whole(window, got_it)
    window.click(got_it)
    return solutions


def assert_whole(window, selector):
    """It is on screen with nothing over it, and the page does not scroll sideways."""
    script = """
        const [part] = arguments, page = document.documentElement;
        const box = part.getBoundingClientRect();
        const atFoot = document.elementFromPoint(box.x + box.width / 2, box.bottom - 2);
        return [part.contains(atFoot), page.scrollWidth - page.clientWidth];
    """
    window.until(
        lambda: window.run(script, window.find(selector)) == [True, 0], f"{selector} is not whole"
    )
    window.keep_picture()


def tap_letters(window, word):
    for number, letter in enumerate(word, start=1):
        window.click(f"game-board .storey:nth-child({number}) [value={letter}]")
    window.expect_value(WORD, word)


def tap_cells(window, cells):
    for cell in cells:
        window.drag(cell)


def drag_cells(window, cells):
    window.drag(*cells)


def test_the_faults_of_a_page_are_noticed(window):
    window.visit("/")
    window.run("""
        document.body.setAttribute("style", "color: red");
        for (const src of ["/static/nothing.js", "/service-worker.js"]) {
          document.body.append(Object.assign(document.createElement("script"), { src }));
        }
    """)
    faults = []
    window.until(lambda: faults.extend(window.new_faults()) or len(faults) >= 3, "Too few faults")
    # A page lacks importScripts, so the worker's script throws there.
    for cause in ("CSP: style-src", "/static/nothing.js", "importScripts"):
        assert any(cause in fault for fault in faults), faults


def test_the_towers_and_their_thread_make_a_perfect_run(window, site):
    solutions = open_daily(window, site, "towers")
    first, second, *rest = solutions["words"]
    assert_whole(window, "game-board .primary")
    tap_letters(window, first)
    window.click("game-board .primary")
    window.expect("#score", "3 of 25")
    window.type(WORD, second.lower() + Keys.ENTER)
    window.expect("#score", "7 of 25")
    window.driver.refresh()
    for word in rest:
        window.type(WORD, word + Keys.ENTER)

    thread = solutions["thread"]["key"]
    window.expect(".thread-words li:nth-child(5)", rest[-1])
    window.type(WORD, "Z" * len(thread) + Keys.ENTER)
    window.expect("game-board .feedback", "2 tries for the star")
    window.find(WORD).clear()
    window.type(WORD, thread + Keys.ENTER)
    window.expect("#result h2", solutions["thread"]["spelling"])
    window.find("#thread [role=img]")  # The star.
    window.visit("/")
    window.expect("main", "25 of 25")


def test_the_trays_perfect_line_is_tapped_and_dragged(window, site):
    line = open_daily(window, site, "tray")["line"]
    assert_whole(window, "#play")
    window.resize(*ON_ITS_SIDE)
    assert_whole(window, "game-board .tray")
    window.resize(*PHONE)
    for number, (move, trace) in enumerate(zip(line, cycle([tap_cells, drag_cells])), start=1):
        trace(window, [f"game-board .cell:nth-of-type({cell + 1})" for cell in move["path"]])
        window.expect_value("game-board [name=path]", str(move["path"]).replace(" ", ""))
        name_the_star(window, move["word"])
        window.click("#play")
        window.find(f"#hauls li:nth-child({number})")
    window.expect("#result", "Perfect! 59 of 59")


def name_the_star(window, word):
    """The page asks only if several letters make a word."""
    choices = "return document.querySelector('game-board .tray-choices').children.length"
    window.until(lambda: window.value(WORD) == word or window.run(choices), f"{word} is not traced")
    if "*" in (traced := window.value(WORD)):
        window.click(f"game-board .tray-choices [value={word[traced.index('*')]}]")
    window.expect_value(WORD, word)


def enter_as(window, nickname):
    window.type("[name=nickname]", nickname)
    window.click("main form .button.primary")


def test_a_live_match_between_the_two(windows):
    builder, solver = windows("firefox"), windows("webkit")
    builder.visit("/matches/new/?mode=classic")
    builder.click("main summary")
    for name, value in {"pace": "live", "classic-target": 1, "classic-letters": 3}.items():
        builder.click(f"[name={name}][value='{value}']")
    enter_as(builder, "Ada")
    solver.visit(builder.value("#invite-link"))
    enter_as(solver, "Ben")

    builder.find(".scoreboard li:nth-child(2) .presence[data-here]")  # Told over the socket.
    builder.expect("#status h2", "Build a tower")
    builder.type(WORD, "cat" + Keys.ENTER)
    solver.expect("#status h2", "Crack the tower")
    tap_letters(solver, "BAR")
    solver.click("game-board .play .primary")
    solver.expect("#result h2", "You won")
    builder.expect("#result h2", "Ben won")
    builder.expect("#reveal", "BAR")
    underline = "return getComputedStyle(arguments[0]).textDecorationLine"
    assert solver.run(underline, solver.find("#reveal .word-button")) == "underline"
