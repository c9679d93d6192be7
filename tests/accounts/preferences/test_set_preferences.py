import pytest
from django.urls import reverse

from accounts.models import User
from accounts.preferences import in_force
from tests.accounts.pages import text

pytestmark = pytest.mark.django_db


def choose(client, **fields):
    return client.post(reverse("set_preferences"), fields, follow=True)


def shown(response):
    return response.context["preferences_form"].initial


def test_the_two_languages_are_separate_choices_and_make_no_guest(client):
    response = choose(client, interface_language="de", dictionary_language="en", table_look="1")
    assert "Deine Einstellungen sind gespeichert." in text(response)
    assert shown(response) == {
        "interface_language": "de",
        "dictionary_language": "en",
        "chosen_time_zone": "auto",
        "theme": "auto",
        "table_look": 1,
    }
    assert not User.objects.exists()


def test_an_account_takes_its_choices_to_another_browser(client, account):
    client.force_login(account)
    choose(client, dictionary_language="de")
    client.cookies.clear()
    client.force_login(account)
    assert shown(client.get(reverse("profile")))["dictionary_language"] == "de"


def test_a_choice_left_out_stays_as_it_was(client, guest):
    choose(client, table_look="1")
    choose(client, dictionary_language="de")
    assert User.objects.get().table_look


@pytest.mark.parametrize("value", ["fr", "🎲", "d\0e", "e" * 10_000], ids=lambda v: ascii(v[:4]))
def test_one_bad_choice_is_named_and_none_is_saved(client, guest, value):
    response = choose(client, dictionary_language=value, table_look="1")
    assert "no dictionary for that language" in text(response)
    assert not User.objects.get().table_look


@pytest.mark.parametrize(
    ("asked", "given"),
    [("/credits/", "/credits/"), ("//example.org/", "/profile/"), ("/\\example.org", "/profile/")],
)
def test_it_leads_back_to_pages_of_this_site_only(client, asked, given):
    assert client.post(reverse("set_preferences"), {"next": asked}).url == given


@pytest.mark.parametrize(
    ("cookie", "kept"), [("Europe%2FBerlin", "Europe/Berlin"), ("Mars/Olympus", ""), ("%00", "")]
)
def test_the_browsers_time_zone_is_kept_if_it_exists(client, guest, cookie, kept):
    client.cookies["time_zone"] = cookie
    assert client.get(reverse("profile")).status_code == 200
    assert User.objects.get().time_zone == kept


def test_a_theme_shows_at_once_and_can_be_undone(client):
    assert 'data-theme="dark"' in choose(client, theme="dark").text
    assert "data-theme" not in choose(client, theme="auto").text


def test_a_chosen_time_zone_beats_the_browsers_on_every_device(client, account):
    client.force_login(account)
    choose(client, chosen_time_zone="Asia/Tokyo")
    client.cookies.clear()
    client.force_login(account)
    client.cookies["time_zone"] = "Europe%2FBerlin"
    response = client.get(reverse("profile"))
    assert in_force.time_zone(response.wsgi_request).key == "Asia/Tokyo"
    assert User.objects.get().time_zone == "Asia/Tokyo"
    assert client.cookies["chosen_time_zone"].value == "Asia%2FTokyo"
    choose(client, chosen_time_zone="auto")
    assert User.objects.get().time_zone == "Europe/Berlin"
