"""Each way of setting a proxy or SITE_URL up wrongly either works or names its fix."""

import pytest
from django.test import Client

from tests.accounts.pages import text
from tests.site import Site

pytestmark = pytest.mark.django_db

SITE = "https://games.example.org"


@pytest.fixture
def browser(settings):
    settings.SITE_URL, settings.CSRF_TRUSTED_ORIGINS = SITE, [SITE]
    settings.ALLOWED_HOSTS = ["games.example.org", "localhost"]
    settings.SECURE_SSL_REDIRECT, settings.SECURE_SSL_HOST = True, "games.example.org"
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    return Client(enforce_csrf_checks=True, headers={"Host": "games.example.org"})


def test_the_deployment_checks_pass_with_nothing_but_a_site_url(tmp_path):
    site = Site(tmp_path, SITE_URL=SITE)
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_plain_http_is_sent_to_the_secure_address(browser):
    answer = browser.get("/credits/", headers={"X-Forwarded-Proto": "http"})
    assert (answer.status_code, answer["Location"]) == (301, f"{SITE}/credits/")


def test_a_proxy_that_sets_no_header_at_all_still_works(browser):
    browser.cookies["riddlestack_csrf"] = token = "x" * 32
    headers = {"Host": "localhost:8000", "Origin": SITE, "X-CSRFToken": token}
    assert browser.post("/accounts/login/", headers=headers).status_code == 200


def test_another_host_is_told_of_site_url_and_stays_text(browser):
    page = browser.get("/", headers={"Host": "<b>web:8000"})
    assert page.status_code == 400
    assert "set SITE_URL" in text(page)
    assert "&lt;b&gt;web:8000" in page.text


def test_another_origin_is_told_both_addresses_and_the_fix(browser):
    headers = {"Origin": f"{SITE}:8443"}
    page = browser.post("/matches/new/", headers=headers)
    move = browser.post("/matches/new/", {}, "application/json", headers=headers)
    assert page.status_code == move.status_code == 403
    for message in (text(page), move.json()["message"]):
        assert f"from {SITE}:8443, but the site’s address is {SITE}." in message
        assert "set SITE_URL" in message


def test_a_tls_proxy_without_a_site_url_is_told_to_set_it():
    page = Client(enforce_csrf_checks=True).post("/matches/new/", HTTP_ORIGIN="https://testserver")
    assert "address is http://testserver. If you run" in text(page)


@pytest.mark.parametrize("headers", [{}, {"Origin": "null"}])
def test_a_proxy_that_hides_the_origin_is_told_so(browser, headers):
    assert "Referrer-Policy" in text(browser.post("/matches/new/", headers=headers))


def test_a_proxy_that_drops_websockets_is_told_so(browser, caplog):
    answer = browser.get("/ws/matches/any", headers={"Sec-WebSocket-Key": "any"})
    assert answer.status_code == 426
    assert "Upgrade and Connection" in answer.text
    assert answer.text in caplog.text


def test_a_proxy_that_is_not_believed_is_named_once(browser, caplog):
    browser.get("/healthz", HTTP_X_FORWARDED_FOR="203.0.113.7", REMOTE_ADDR="203.0.113.7")
    assert not caplog.messages
    for _ in range(2):
        browser.get("/healthz", HTTP_X_FORWARDED_FOR="203.0.113.7", REMOTE_ADDR="192.0.2.1")
    (warning,) = caplog.messages
    assert "192.0.2.1 is your proxy, add it to FORWARDED_ALLOW_IPS" in warning
