from playwright.sync_api import expect

from tests.browser.playing import (
    catch_up,
    lay_word,
    match_id,
    press_and_confirm,
    stored_match,
    wait_for_board,
)
from tests.browser.test_accounts import PASSWORD, submit
from tests.browser.test_stack_spell import longest_word


def sign_up(page, name):
    page.add_init_script("localStorage.setItem('lesson:stack_spell', 'seen')")
    page.goto("/accounts/signup/")
    submit(page, "Sign up", name, PASSWORD)
    expect(page.get_by_text(f"You're logged in as {name}.")).to_be_visible()
    return page


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_each_challenge_shows_on_the_open_page_of_someone_with_no_match(new_page, site):
    kai, lea = sign_up(new_page(), "Kai"), sign_up(new_page(), "Lea")
    lea.clock.install()
    lea.goto("/")
    kai.goto("/matches/new/?challenge=Lea")
    tap(kai, "Create the match")
    wait_for_board(kai)
    lea.clock.fast_forward(10_000)
    expect(lea.locator("#challenges")).to_contain_text("Kai challenges you")

    expect(lea.locator("#bell")).to_be_visible()
    kai.goto("/matches/new/?challenge=Lea&mode=bluff")
    tap(kai, "Create the match")
    wait_for_board(kai)
    lea.clock.fast_forward(10_000)
    expect(lea.locator("#challenges").get_by_text("Kai challenges you")).to_have_count(2)


def test_two_people_go_from_the_lobby_through_a_rated_match_and_a_rematch_to_their_profiles(
    new_page, site, accessible
):
    ida, jon = pages = [sign_up(new_page(), "Ida"), sign_up(new_page(1280, 800), "Jon")]
    for page in pages:
        page.goto("/lobby/")
    tap(ida, "Stack Spell")
    offer = jon.locator("#listings li", has_text="Ida")
    expect(offer).to_contain_text("Rated")
    accessible(jon)
    offer.get_by_role("button", name="Join").click()
    wait_for_board(jon)

    # One word and then passes, so whoever starts wins.
    catch_up(site, pages)
    _, state, dictionary = stored_match(site, ida)
    winner, loser = pages[state.turn], pages[1 - state.turn]
    lay_word(winner, *longest_word(state, dictionary))
    while not (state := stored_match(site, ida)[1]).table.result:
        catch_up(site, pages)
        press_and_confirm(pages[state.turn], "Pass")
    for page in pages:
        expect(page.locator("#rating-changes")).to_contain_text("1662")

    loser.reload()  # A match that was opened after its end hears of a rematch too.
    first = loser.url
    tap(winner, "Rematch")
    expect(winner.get_by_role("heading", name="Rematch offered")).to_be_visible()
    expect(loser.locator("#rematch")).to_contain_text("wants a rematch")
    accessible(loser)
    notices = loser.context.new_page()
    notices.goto("/notices/")
    notices.locator(f"main a[href='/matches/{match_id(winner)}/']").click()
    expect(notices.get_by_role("button", name="Accept")).to_be_visible()
    notices.close()
    tap(loser, "Accept")
    for page in pages:
        expect(page.locator("#resign")).to_be_visible()
        expect(page.locator("#about")).to_contain_text("Rated")
    assert winner.url == loser.url != first

    for page, other in ((ida, "Jon"), (jon, "Ida")):
        page.goto(f"/people/?q={other}")
        page.get_by_role("link", name=other, exact=True).click()
        expect(page.get_by_role("main")).to_contain_text("1338" if page is winner else "1662")
        expect(page.locator("#head-to-head .gain")).to_have_text("1" if page is winner else "0")
        tap(page, "Follow")
        expect(page.get_by_role("button", name="Unfollow")).to_be_visible()


def test_a_live_offer_leaves_the_lobby_with_its_host(new_page):
    host, watcher = new_page(), new_page()
    for page in (host, watcher):
        page.goto("/lobby/")
    host.get_by_label("Live").check()
    host.get_by_label("Your nickname").fill("Fleeting")
    with host.expect_websocket(lambda socket: "/ws/lobby/" in socket.url):
        tap(host, "Stack Spell")
    offer = watcher.locator("#listings li", has_text="Fleeting")
    expect(offer).to_be_visible()
    host.close()
    expect(offer).to_have_count(0)
