"""Each Code Stack! mode, played to its end with one browser for each player."""

from playwright.sync_api import expect

from tests.browser.playing import (
    acting,
    button,
    create_match,
    feedback,
    join_match,
    press,
    press_and_confirm,
    start_match,
    word_field,
)

SMALL_PHONE = {"width": 360, "height": 640}
# Noted by the page itself: three seconds may be over before a busy test looks.
WATCH_THE_COUNTDOWN = """() => addEventListener("shown", ({ target }) => {
    const visible = target.querySelector("#countdown")?.checkVisibility();
    const stones = target.querySelectorAll(".play .storey .stone").length;
    if (visible !== undefined) window.atCountdown = { visible, stones };
})"""


def invite(new_page, host, name):
    page = new_page()
    join_match(page, host.input_value("#invite-link"), name)
    return page


def seat_players(new_page, mode, seats=2, screen=None, **options):
    pages = [new_page(**screen or {}) for _ in range(seats)]
    start_match(pages, mode, **options)
    return pages


def board(page):
    return page.locator("game-board")


def status(page):
    return page.locator("#status h2")


def spoken(page):
    return page.locator("#spoken")


def send_word(page, word, *, when):
    """The page may refuse it without asking the server."""
    expect(status(page)).to_have_text(when)
    word_field(page).fill(word)
    word_field(page).press("Enter")


def build(page, word):
    with acting(page):
        send_word(page, word, when="Build a tower")


def guess(page, word):
    with acting(page):
        send_word(page, word, when="Crack the tower")


def add_stone(page, colour):
    with acting(page):
        page.locator(f"#add-{colour}").click()


def colours(page):
    stones = board(page).locator(".play .storey .stone").all()
    return [stone.get_attribute("data-colour") for stone in stones]


def assert_in_reach(page, name):
    """The button is above the navigation, on a page that is not scrolled either way."""
    expect(button(page, name)).to_be_visible()
    box = button(page, name).bounding_box()
    assert box["y"] + box["height"] <= page.locator(".site-nav").bounding_box()["y"]
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]


def test_a_duel_by_correspondence_keeps_each_tower_sealed_until_it_is_opened(new_page, accessible):
    ada, ben = seat_players(new_page, "duel", target=2)
    spectator = new_page(width=1280)
    spectator.goto(ada.url)
    build(ada, "plant")
    accessible(ada)
    build(ben, "house")

    expect(status(ada)).to_have_text("Ready when you are")
    accessible(ada)
    press(ada, "Open")
    guess(ada, "mouse")
    expect(feedback(ada)).to_have_text("Wrong colour at stone 1: M is not brown.")
    accessible(ada)
    deadline = ada.locator("time-left").get_attribute("data-until")
    ada.reload()
    expect(ada.locator("time-left")).to_have_attribute("data-until", deadline)
    guess(ada, "house")
    expect(feedback(ada)).to_contain_text("HOUSE fits!")

    for other in (ben, spectator):
        other.reload()
        assert not any(colours(other))
    press(ben, "Open")
    press_and_confirm(ben, "Give up")
    for page, outcome in ((ada, "You won"), (ben, "Ada won"), (spectator, "Ada won")):
        expect(page.locator("#result h2")).to_have_text(outcome)
        for shown in ("PLANT", "HOUSE ✓", "gave up", "+2", "These fit too"):
            expect(page.locator("#reveal")).to_contain_text(shown)
    accessible(ada)


def test_stones_stack_up_as_a_word_is_typed_and_a_refusal_says_why(new_page, accessible):
    ada, _ = seat_players(new_page, "classic")
    expect(status(ada)).to_have_text("Build a tower")
    field = board(ada).locator("#word")

    field.press_sequentially("sta")
    assert colours(ada) == ["pink", "pink", "green", "", ""]
    expect(board(ada).locator(".code-card [data-colour=pink] b")).to_have_text("2")
    accessible(ada)
    for word, reason in {
        "jokes": "There is no stone for J.",
        "trrst": "That needs 5 × pink, and the box has 4.",
        "planet": "The tower needs 5 letters, not 6.",
        "pla": "The tower needs 5 letters, not 3.",
        "plnat": "PLNAT is not in the English dictionary.",
        "pl🙂nt": "A word has letters only.",
    }.items():
        send_word(ada, word, when="Build a tower")
        expect(feedback(ada)).to_have_text(reason)
        expect(field).to_have_value(word)


def test_live_classic_starts_together_and_the_fastest_ends_the_round(new_page, accessible):
    ada, ben, cem = seat_players(new_page, "classic", 3, pace="live", target=1, letters=3)
    expect(ada.locator(".presence[data-here]")).to_have_count(3)
    ben.evaluate(WATCH_THE_COUNTDOWN)
    build(ada, "cat")
    seen = ben.wait_for_function("() => window.atCountdown").json_value()
    assert seen == {"visible": True, "stones": 0}
    expect(status(cem)).to_have_text("Crack the tower")
    accessible(ada)
    cem.close()
    expect(ada.locator(".presence[data-here]")).to_have_count(2)
    guess(ben, "bar")

    expect(ada.locator("#result h2")).to_have_text("Ben won")
    for shown in ("CAT", "BAR ✓", "someone was faster"):
        expect(ada.locator("#reveal")).to_contain_text(shown)


def test_a_live_clock_runs_out_and_the_builder_scores(new_page):
    ada, ben = seat_players(new_page, "classic", pace="live", target=1, solving_time=30)
    build(ada, "plant")
    expect(status(ben)).to_have_text("Crack the tower")
    expect(ben.locator("#result h2")).to_have_text("Ada won", timeout=45_000)
    expect(ben.locator("#reveal")).to_contain_text("out of time")


def test_teams_share_one_tower_and_one_score(new_page, accessible):
    host = new_page()
    create_match(host, "duel", seats=4, target=1, solving_time=None)
    ben = invite(new_page, host, "Ben")
    expect(host.locator("#waiting-room .pill")).to_have_text(["Team 1", "Team 2"] * 2)
    accessible(host)
    cem, dot = (invite(new_page, host, name) for name in ("Cem", "Dot"))

    build(cem, "plant")
    expect(board(host)).to_contain_text("Yours: PLANT")
    build(ben, "house")
    for page in (host, ben, cem, dot):
        press(page, "Open")
        if page is dot:
            guess(page, "plant")
        else:
            press_and_confirm(page, "Give up")
    expect(dot.locator("#result h2")).to_have_text("Your team won")
    expect(host.locator("#result h2")).to_have_text("Ben & Dot won")


def test_all_or_nothing_scores_only_flawless_slips_that_are_not_last(new_page, accessible):
    host = new_page()
    create_match(host, "all_or_nothing", seats=5, rounds=1, letters=4, shared_box=True)
    ben = invite(new_page, host, "Ben")
    expect(board(host).get_by_role("button", name="Start now")).to_have_count(0)
    pages = [host, ben, invite(new_page, host, "Cem")]
    button(host, "Start now").click()

    # A rival's tower empties the shared box without disturbing what is being typed.
    expect(status(ben)).to_have_text("Build a tower")
    board(ben).locator("#word").press_sequentially("mi")
    build(host, "star")
    expect(board(ben).locator(".code-card [data-colour=pink] b")).to_have_text("1")
    expect(board(ben).locator("#word")).to_be_focused()
    expect(board(ben).locator("#word")).to_have_value("mi")
    build(ben, "milk")
    build(pages[2], "bone")

    # Opened in reverse, so that each clock runs longer than the one before.
    for page in reversed(pages):
        press(page, "Open")
        expect(status(page)).to_have_text("Crack every tower")
    for page, words in zip(pages, ["milk bone", "star bnpe", "star milk"], strict=True):
        board(page).locator(".word-field").first.focus()
        if page is ben:
            accessible(page)
        for word in words.split():
            page.keyboard.type(word)
            page.keyboard.press("Enter")
        expect(board(page).locator("tower-slip")).to_have_count(0)

    expect(host.locator("#result h2")).to_have_text("You won")
    for shown in ("+4", "BNPE ✗", "last slip in"):
        expect(host.locator("#reveal")).to_contain_text(shown)
    accessible(host)


def test_bluff_is_played_with_a_named_word_a_vote_and_a_concession(new_page, accessible):
    ada, ben = seat_players(new_page, "bluff", towers=3, invented_words=True)
    add_stone(ada, "green")
    add_stone(ben, "pink")
    accessible(ben)
    expect(status(ada)).to_have_text("Add a stone or challenge")
    accessible(ada)
    press(ada, "Challenge Ben")
    send_word(ben, "dog", when="Name your word")
    expect(feedback(ben)).to_contain_text("2 tries left")
    accessible(ben)
    send_word(ben, "crazy", when="Name your word")
    expect(ada.locator("#reveal")).to_contain_text("You take a minus point.")

    add_stone(ben, "blue")
    press(ada, "Challenge Ben")
    send_word(ben, "moonspoon", when="Name your word")
    expect(ada.locator("#vote")).to_contain_text("MOONSPOON")
    accessible(ada)
    press(ada, "Let it stand")

    add_stone(ada, "red")
    press(ben, "Challenge Ada")
    press_and_confirm(ada, "Concede")
    expect(ben.locator("#result h2")).to_have_text("You won")
    expect(ben.locator("#result td.number")).to_have_text(["0", "3"])


def test_solo_goes_on_until_the_player_stops(new_page, site, accessible):
    page = new_page()
    create_match(page, "solo", stones=4)
    expect(status(page)).to_have_text("Tower 1")
    word = site.manage("solve_tower", "--common", *colours(page)).split()[0]
    send_word(page, word, when="Tower 1")
    expect(page.locator("#reveal")).to_contain_text("fits!")
    accessible(page)
    page.keyboard.press("Enter")
    expect(status(page)).to_have_text("Tower 2")
    press(page, "Give up")
    expect(page.locator("#reveal")).to_contain_text("would have fitted")
    press(page, "End the practice")
    expect(page.locator("#result")).to_contain_text("1 point")


def test_a_true_blind_draw_says_whether_no_word_was_right(new_page, site):
    page = new_page()
    create_match(page, "solo", stones=10, blind_draw=True)
    expect(status(page)).to_have_text("Tower 1")
    fitting = site.manage("solve_tower", *colours(page)).split()
    press(page, "No word fits this")
    expect(page.locator("#reveal")).to_contain_text("would have" if fitting else "Right: there is")


def test_stack_spell_can_be_practised_alone(new_page, site, accessible):
    page = new_page()
    create_match(page, "stack_spell_solo")
    expect(board(page).locator("#tray-8")).to_be_visible()
    tops = "".join(cell.get_attribute("data-letter") for cell in board(page).locator(".cell").all())
    word = site.manage("solve_tray", "--common", f"{tops[:3]}/{tops[3:6]}/{tops[6:]}").split()[0]
    page.keyboard.type(word)
    page.keyboard.press("Enter")
    expect(page.locator("#last-turn")).to_contain_text(word)
    press_and_confirm(page, "End the run")
    expect(page.locator("#result")).to_contain_text("Practice is over")
    accessible(page)


def test_leaving_before_the_match_is_under_way_aborts_it(new_page, accessible):
    ada, ben = seat_players(new_page, "duel")
    press_and_confirm(ben, "Resign")
    expect(ada.locator("#result")).to_contain_text("Aborted")
    expect(ada.locator("#result")).to_contain_text("Ben resigned.")
    for path in ("/matches/", "/matches/new/", "/rules/", "/rules/bluff/"):
        ada.goto(path)
        accessible(ada)


def test_on_a_small_phone_the_next_step_is_in_reach_and_the_last_one_is_told(new_page):
    ada, ben, cem = pages = [new_page(**SMALL_PHONE) for _ in range(3)]
    ben.goto("/profile/")
    ben.locator("[name=table_look][value='1']").check()
    with ben.expect_navigation():
        ben.locator("form:has([name=table_look]) .button").click()
    start_match(pages, "classic", letters=6, pace="live", solving_time=300)

    build(ada, "planet")
    expect(board(ben).locator("word-tower .code-card")).to_be_visible()
    assert_in_reach(ben, "Check")
    expect(status(cem)).to_be_focused()
    guess(cem, "planet")

    expect(ben.locator("#news")).to_have_text("Round 1: Cem scores. Built: PLANET.")
    assert_in_reach(ben, "Build it")
    expect(spoken(ben)).to_have_text(
        "Round 1: Cem scores. Built: PLANET. Score: Ada: 0; You: 0; Cem: 1. Build a tower."
    )
    build(ben, "garden")
    expect(spoken(cem)).to_contain_text("Crack the tower")
    expect(spoken(cem)).not_to_contain_text("Round 1")

    press_and_confirm(ada, "Resign")
    expect(ada.locator("#you-left")).to_be_in_viewport()
    expect(cem.locator("#toast")).to_have_text("Ada has left the match.")


def test_a_slip_is_tapped_in_tower_by_tower_without_scrolling(new_page, accessible):
    pages = seat_players(new_page, "all_or_nothing", 3, SMALL_PHONE)
    for page, word in zip(pages, ["plant", "house", "bread"], strict=True):
        build(page, word)
    ada = pages[0]
    press(ada, "Open")

    for word, step in (("HOUSE", "Next tower"), ("BREAD", "Hand it in")):
        for storey, letter in zip(ada.locator(".current .storey").all(), word, strict=True):
            storey.get_by_label(letter, exact=True).check()
        assert_in_reach(ada, step)
        accessible(ada)
        button(ada, step).click()
    expect(spoken(ada)).to_contain_text("Your slip is in")


def test_a_half_written_slip_outlasts_a_reload(new_page):
    pages = seat_players(new_page, "all_or_nothing", 3)
    for page, word in zip(pages, ["plant", "house", "bread"], strict=True):
        build(page, word)
    ada = pages[0]
    press(ada, "Open")
    ada.locator(".current .word-field").fill("house")
    ada.reload()
    expect(ada.locator(".current .slot")).to_have_text(list("HOUSE"))
    expect(button(ada, "Next tower")).to_be_visible()


def test_the_bluffers_buttons_stay_put_while_the_tower_grows(new_page):
    pages = seat_players(new_page, "bluff", screen=SMALL_PHONE)
    places = set()
    for turn, colour in enumerate(["green", "pink", "blue", "red", "black"] * 2):
        add_stone(pages[turn % 2], colour)
        following = pages[1 - turn % 2]
        challenge = f"Challenge {('Ada', 'Ben')[turn % 2]}"
        assert_in_reach(following, challenge)
        places.add(button(following, challenge).bounding_box()["y"])
    assert len(places) == 1
    expect(spoken(pages[1])).to_have_text("You add black N O P. Waiting for Ada.")


def test_a_full_german_table_shows_every_name_and_a_bonus_does_not_move_the_tray(new_page):
    page, *_ = seat_players(new_page, "stack_spell", 4, SMALL_PHONE | {"locale": "de-DE"})
    names = page.locator(".scoreboard .name")
    expect(names).to_have_text(["Du", "Ben", "Cem", "Dot"])
    assert names.evaluate_all("names => names.every((one) => one.scrollWidth <= one.clientWidth)")
    assert page.locator("#status").bounding_box()["height"] < 40, "the deadline crowds the heading"

    tray = board(page).locator(".tray")
    before = tray.bounding_box()
    page.locator(".bonus").evaluate_all("all => all.forEach((one) => one.classList.add('won'))")
    assert tray.bounding_box() == before


def test_bots_of_one_level_can_be_told_apart_at_a_full_table(new_page):
    page = new_page(**SMALL_PHONE, locale="de-DE")
    create_match(page, "stack_spell", seats=4)
    for seated in range(2, 5):
        page.locator("#add-bot summary").click()
        with page.expect_navigation():
            page.locator("#add-bot [value=beginner]").click()
        expect(page.locator(".bot-mark")).to_have_count(seated - 1)
    numbers = page.locator(".scoreboard .ordinal")
    expect(numbers).to_have_text(["2", "3"])
    for number in numbers.all():
        expect(number).to_be_in_viewport(ratio=1)
