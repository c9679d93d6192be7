import pytest
from django.db import connection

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
