import pytest
from django.core.cache import cache
from django.test import Client
from django.urls import reverse
from redis import RedisError

from tests.accounts.pages import PASSWORD, log_in, logged_in, text
from tests.site import closed_port


def test_a_class_behind_one_address_signs_up_mistypes_and_logs_in(db):
    for number in range(35):
        name, here, there = f"Pupil{number}", Client(), Client()
        here.post(reverse("account_signup"), {"username": name, "password1": PASSWORD})
        for password in ("a slip", PASSWORD):
            there.post(reverse("account_login"), {"login": name, "password": password})
        assert (logged_in(here), logged_in(there)) == (name, name)


@pytest.mark.parametrize("action", ["signup", "login"])
def test_an_address_still_has_a_limit(client, db, settings, action):
    assert settings.ACCOUNT_RATE_LIMITS[action].endswith("/ip")
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {action: "1/m/ip"}
    assert [client.post(reverse(f"account_{action}")).status_code for _ in "12"] == [200, 429]


def test_without_redis_log_in_works_and_guessing_is_still_stopped(account, settings):
    with closed_port() as port:
        backend = "accounts.login.cache.RedisCacheWithStandIn"
        settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": f"redis://127.0.0.1:{port}"}}
        log_in(client := Client())
        assert logged_in(client) == "Robin"
        answers = [text(log_in(Client(), login="Nobody")) for _ in range(6)]
        assert ["Too many failed attempts." in one for one in answers] == [False] * 5 + [True]
        with pytest.raises(RedisError):  # Or the health check would miss the outage.
            cache.get("healthz")
