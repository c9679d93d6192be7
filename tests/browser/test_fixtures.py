"""The browser fixtures must notice what they promise to notice."""

import pytest
from playwright import sync_api as playwright
from playwright.sync_api import expect

from tests.browser.playing import create_match, match_id, query
from tests.same_deals import next_seed


@pytest.fixture
def page(new_page):
    page = new_page()
    page.goto("/admin/login/")
    return page


def test_an_uncaught_exception_is_a_fault(new_page, page):
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('planted') })")
    assert new_page.close() == ["Page error: planted"]


def test_an_inline_style_is_a_fault(new_page, page):
    with page.expect_console_message(lambda message: "style" in message.text):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    (fault,) = new_page.close()
    assert "Content Security Policy" in fault


def test_a_missing_static_file_is_a_fault_but_a_refused_request_is_not(new_page, page):
    for path in ("/nowhere/", "/static/nothing.js"):
        with page.expect_console_message(lambda line, path=path: path in line.location["url"]):
            page.evaluate("(path) => fetch(path).then(() => null)", path)
    (fault,) = new_page.close()
    assert "/static/nothing.js" in fault


def test_a_button_without_a_name_is_not_accessible(page, accessible):
    page.evaluate("document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        accessible(page)


def test_a_route_needs_a_page_that_was_intercepted_from_its_start(page):
    with pytest.raises(pytest.fail.Exception, match="routed=True"):
        page.route("**/actions/", lambda route: route.abort())


def test_a_page_reached_by_a_link_is_used_only_once_its_scripts_have_run(new_page):
    page = new_page(routed=True)
    page.goto("/rules/")
    held = []
    page.route("**/dictionaries/judge*.js", lambda route: held.append(route))  # noqa: PLW0108
    with page.expect_request("**/dictionaries/judge*.js"):
        page.get_by_role("link", name="At the table").click()
    with pytest.raises(playwright.TimeoutError):
        page.locator("#add-pink").click(timeout=1000)

    held[0].continue_()
    page.locator("#add-pink").click()
    expect(page.locator(".tower .stone")).to_have_count(1)
    assert "add=pink" not in page.url


def test_another_process_would_deal_the_same_for_this_test(new_page, site, request, monkeypatch):
    page = new_page()
    create_match(page, "stack_spell_solo")
    ((seed,),) = query(site, "SELECT seed FROM games_match WHERE id = ?", match_id(page))
    monkeypatch.chdir(site.folder)
    assert (site.folder / "test").read_text() == request.node.nodeid
    assert seed == next_seed("match") != next_seed("match")
