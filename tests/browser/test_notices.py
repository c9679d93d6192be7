"""Waiting turns, the push switch and the service worker."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import create_match, join_match, query
from tests.site import PreparedSite, closed_port, wait_until

STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""
# Really subscribing would call the browser's maker. Nothing is ever sent to this address.
PRETEND_PUSH_SERVICE = """
  const keys = { p256dh: "B" + "A".repeat(86), auth: "A".repeat(22) };
  const endpoint = "https://push.example/1";
  PushManager.prototype.subscribe = async () => ({
    endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => true,
  });
"""


def wait_for_worker(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")


def test_a_turn_shows_in_open_tabs_without_a_reload(new_page, site, accessible):
    ada, ben = new_page(), new_page()
    create_match(ada, "duel", pace="correspondence")
    link = ada.locator("#invite-link").input_value()
    ada.clock.install()
    ada.goto("/matches/")
    background = ada.context.new_page()
    background.add_init_script(
        "Object.defineProperty(document, 'visibilityState', { value: 'hidden' })"
    )
    background.goto("/rules/")
    expect(ada.locator("#turns-waiting")).to_be_hidden()

    join_match(ben, link, "Ben")
    sql = "SELECT 1 FROM games_notice JOIN games_match m ON m.id = match_id WHERE invite = ?"
    wait_until(lambda: query(site, sql, link.split("/")[-2]))
    ada.clock.fast_forward(30_000)
    expect(ada.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(ada.locator("#turns-waiting")).to_have_text("1")
    expect(background).to_have_title("(1) Rules · Riddlestack")

    ada.get_by_role("link", name="Unread notices").click()
    expect(ada.get_by_role("link", name="Your turn: Puzzle Duel · Ben")).to_be_visible()
    expect(ada.locator("#bell")).to_be_hidden()
    accessible(ada)


def test_the_worker_stores_no_private_page_and_stands_in_offline(new_page, accessible):
    new_page.allow("ERR_INTERNET_DISCONNECTED")
    page = new_page(locale="de-DE")
    page.goto("/")
    wait_for_worker(page)
    create_match(page, "duel")
    for path in ("/profile/", "/notices/", "/matches/"):
        page.goto(path)
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    assert [path for path in page.evaluate(STORED) if "/static/" not in path] == ["/offline/"]
    devtools = page.context.new_cdp_session(page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Keine Verbindung")
    expect(page.locator("body")).to_have_css("background-color", "rgb(250, 245, 234)")
    accessible(page)
    page.context.set_offline(False)
    expect(page.locator("h1")).to_have_text("Spielen")


@pytest.mark.full_chromium
def test_a_push_becomes_a_notification(new_page, site):
    page = new_page(permissions=["notifications"])
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(*e.values()))
    devtools.send("ServiceWorker.enable")
    page.goto("/rules/")
    wait_for_worker(page)
    message = {"title": "Your turn", "body": "Soon", "path": "/matches/", "tag": "a", "lang": "en"}
    push = {"origin": site.url, "registrationId": workers[0]["registrationId"]}
    page.evaluate("void (heard = new Promise((f) => (navigator.serviceWorker.onmessage = f)))")
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})
    shown = """async () => {
      await Promise.race([heard, new Promise((f) => setTimeout(f, 10_000))]);
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map((one) => [one.title, one.body, one.data]);
    }"""
    assert page.evaluate(shown) == [["Your turn", "Soon", "/matches/"]]


@pytest.mark.full_chromium
def test_the_switch_says_why_a_push_service_is_refused(new_page, accessible):
    page = new_page(permissions=["notifications"])
    page.add_init_script(PRETEND_PUSH_SERVICE)
    page.goto("/notices/settings/")
    page.get_by_role("button", name="Turn push on").click()
    expect(page.get_by_role("alert")).to_contain_text("push service that the site does not know")
    accessible(page)


@pytest.mark.full_chromium
def test_a_subscription_that_the_browser_drops_is_renewed_by_the_worker(new_page, tmp_path):
    with (
        closed_port() as port,
        PreparedSite(tmp_path, PUSH_HOSTS=f"http://127.0.0.1:{port}") as site,
    ):
        page = new_page(permissions=["notifications"])
        page.goto(f"{site.url}/notices/settings/")
        page.get_by_role("button", name="Save").click()  # Makes the visitor a guest.
        expect(page.get_by_text("Your notice settings are saved.")).to_be_visible()
        wait_for_worker(page)
        [worker] = page.context.service_workers
        pretend = PRETEND_PUSH_SERVICE.replace("https://push.example", f"http://127.0.0.1:{port}")
        worker.evaluate(f"() => {{ {pretend} }}")
        worker.evaluate("""() => new Promise((waitUntil) => {
          dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
        })""")
        stored = "from games.models.notice import PushDevice as D; print(D.objects.get().endpoint)"
        assert site.python(stored) == f"http://127.0.0.1:{port}/1"
        page.close()
