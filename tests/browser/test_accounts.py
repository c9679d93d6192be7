import re
from datetime import UTC, datetime

from playwright.sync_api import expect

PASSWORD = "seven pink stones"


def submit(page, button, name, password):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    page.get_by_role("button", name=button).click()


def test_a_player_signs_up_logs_out_and_logs_in_elsewhere(new_page, accessible):
    page = new_page()
    page.goto("/profile/")
    page.get_by_label("Table look").check()
    page.get_by_role("button", name="Save preferences").click()
    expect(page.get_by_text("Your preferences are saved.")).to_be_visible()
    accessible(page)

    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    submit(page, "Sign up", "Marlowe", "password")
    expect(page.get_by_text("so common")).to_be_visible()
    accessible(page)
    page.get_by_role("button", name="Show").click()
    expect(page.get_by_label("Password", exact=True)).to_have_attribute("type", "text")
    submit(page, "Sign up", "Marlowe", PASSWORD)
    expect(page.get_by_text("You're logged in as Marlowe.")).to_be_visible()

    page.goto("/profile/")
    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_text("You're logged out.")).to_be_visible()

    laptop = new_page(width=1280)
    laptop.goto("/accounts/login/?next=/profile/")
    submit(laptop, "Log in", "marlowe", PASSWORD)
    expect(laptop.get_by_role("heading", name="Marlowe")).to_be_visible()
    expect(laptop.get_by_label("Table look")).to_be_checked()


def test_a_double_click_signs_up_once(new_page):
    page = new_page()
    page.goto("/accounts/signup/")
    # Heard last, this notes what would have been sent and keeps the page in place.
    page.evaluate("""() => {
        window.sent = [];
        addEventListener("submit", (event) => {
            sent.push(!event.defaultPrevented);
            event.preventDefault();
        });
    }""")
    page.get_by_role("button", name="Sign up").dblclick()
    assert page.evaluate("sent") == [True, False]


def open_page_stuck_on(page, day):
    """Serve a page that calls `day` today, however often it is loaded. Returns its requests."""
    loads = []
    script = re.search(r"<script[^>]*time-zone.*?</script>", page.request.get("/profile/").text())[
        0
    ]

    def serve(route):
        loads.append(route.request)
        route.fulfill(content_type="text/html", body=f'<p data-today="{day}">{len(loads)}{script}')

    page.route("**/stuck/", serve)
    page.goto("/stuck/", wait_until="commit")
    return loads


def return_to_the_tab(page):
    page.wait_for_load_state()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_page_of_the_wrong_day_reloads_once_with_the_time_zone(new_page):
    page = new_page(routed=True, timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2027, 1, 4, 20, tzinfo=UTC))
    loads = open_page_stuck_on(page, "2027-01-04")
    expect(page.locator("p")).to_have_text("2")
    return_to_the_tab(page)
    page.wait_for_load_state("networkidle")
    assert len(loads) == 2
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert cookies["time_zone"] == "Pacific%2FAuckland"


def test_a_tab_left_open_overnight_reloads_in_the_morning(new_page):
    page = new_page(routed=True)
    page.clock.set_fixed_time(datetime(2027, 1, 4, 22, tzinfo=UTC))
    loads = open_page_stuck_on(page, "2027-01-04")
    page.wait_for_load_state("networkidle")
    assert len(loads) == 1
    page.clock.set_fixed_time(datetime(2027, 1, 5, 7, tzinfo=UTC))
    return_to_the_tab(page)
    expect(page.locator("p")).to_have_text("2")
