import pytest
from django.db import connection

from games.tasks.deadlines import sweep_deadlines
from tests.site import closed_port

pytestmark = pytest.mark.django_db


def test_a_working_site_is_ok_and_sets_no_cookie(client):
    response = client.get("/healthz")
    assert (response.status_code, response.json()["status"]) == (200, "ok")
    assert not response.cookies


def test_without_redis_the_site_is_degraded_but_serves(client, settings):
    with closed_port() as port:
        settings.REDIS_URL = f"redis://127.0.0.1:{port}/0"
        backend = "django.core.cache.backends.redis.RedisCache"
        settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": settings.REDIS_URL}}
        response = client.get("/healthz")
    assert response.status_code == 200
    assert response.json() == {"status": "degraded", "database": True, "redis": False}


def test_without_its_tables_the_site_is_down(client):
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE django_migrations")  # Rolled back after the test.
    response = client.get("/healthz")
    assert (response.status_code, response.json()["status"]) == (503, "down")


@pytest.mark.parametrize("seconds", [31, -3600])
def test_a_stalled_scheduler_is_noticed_also_after_the_clock_was_set_back(client, clock, seconds):
    sweep_deadlines()
    clock.wait(seconds=seconds)
    answer = client.get("/healthz")
    assert answer.status_code == 200
    assert (answer.json()["status"], answer.json()["scheduler"]) == ("degraded", False)
    sweep_deadlines()
    assert client.get("/healthz").json()["status"] == "ok"
