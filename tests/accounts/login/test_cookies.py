from django.conf import settings
from django.test import Client
from django.urls import reverse

from tests.accounts.pages import log_in, text
from tests.support.matches import StoredMatch

STOCK_NAMES = {"sessionid", "csrftoken", "django_language", "messages"}


def test_a_browser_with_the_old_names_keeps_its_guest_when_another_site_takes_them(client, guest):
    old = Client(enforce_csrf_checks=True)
    old.cookies.load(
        {"sessionid": client.session.session_key, "csrftoken": "x" * 32, "django_language": "de"}
    )
    fields = {"nickname": "Kim", "csrfmiddlewaretoken": "x" * 32}
    assert old.post(reverse("set_nickname"), fields).status_code == 302
    assert old.cookies[settings.SESSION_COOKIE_NAME]["httponly"]
    for name in STOCK_NAMES:
        old.cookies.pop(name, None)
    page = old.get(reverse("profile")).text
    assert 'value="Kim"' in page
    assert 'lang="de"' in page


def test_another_sites_cookies_are_left_alone(client, account):
    client.cookies.load(dict.fromkeys(STOCK_NAMES, "theirs123"))
    assert settings.SESSION_COOKIE_NAME not in client.get(reverse("profile")).cookies
    log_in(client)
    client.post(reverse("set_preferences"), {"interface_language": "de"})
    client.post(reverse("account_logout"), follow=True)
    assert {client.cookies[name].value for name in STOCK_NAMES} == {"theirs123"}


def test_a_logged_out_player_is_led_back_to_their_match(client, db):
    match = StoredMatch()
    assert f"{reverse('account_login')}?next={match.url()}" in client.get(match.url()).text
    assert "Is this your match?" not in text(match.client(0).get(match.url()))
