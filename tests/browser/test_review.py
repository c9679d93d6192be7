import re

from playwright.sync_api import expect

from games.rules.stack_spell.finder import find_paths
from tests.browser import playing


def word_that_leaves_another(state, dictionary):
    """A run ends by itself on a tray without words."""
    found = sorted(find_paths(state.tray.letters, dictionary.common), key=lambda one: len(one[0]))
    return next(one for one in found if any(set(one[1]).isdisjoint(path) for _, path in found))


def test_a_finished_match_is_reviewed_by_button_key_and_link(site, new_page, accessible):
    page = new_page(routed=True)
    playing.create_match(page, "stack_spell_solo")
    _, state, dictionary = playing.stored_match(site, page)
    word, path = word_that_leaves_another(state, dictionary)
    playing.lay_word(page, word, path)
    playing.press_and_confirm(page, "End the run")

    page.goto(f"/matches/{playing.match_id(page)}/review/")
    page.wait_for_selector("review-page [data-waiting]", state="detached", timeout=90_000)
    expect(page.get_by_text("Your biggest miss").first).to_be_visible()
    expect(page.locator(".cell[data-step='3']")).to_be_visible()
    accessible(page)

    page.get_by_role("link", name="Last move").click()
    expect(page.locator("#stepper")).to_contain_text("3 / 3")
    page.route("**/review/?move=2", lambda route: route.fulfill(status=429), times=1)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#toast")).not_to_be_empty()
    page.keyboard.press("ArrowLeft")  # The step that failed was not taken.
    expect(page.locator("#stepper")).to_contain_text("2 / 3")
    page.get_by_role("link", name="Last move").click()
    expect(page.locator("#stepper")).to_contain_text("3 / 3")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"\?move=1$"))
    page.reload()
    expect(page.locator("#show-played[aria-current]")).to_contain_text(word)
    expect(page.locator(".cell").nth(path[0])).to_have_attribute("data-step", "1")
