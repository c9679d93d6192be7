"""Sites of their own on the PostgreSQL and Redis servers that the tests were given."""

import uuid
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
from django.conf import settings
from redis import Redis


def database_url(name):
    return urlsplit(settings.DATABASE_URL)._replace(path=name).geturl()


@contextmanager
def new_database():
    """Its DATABASE_URL."""
    name = f"riddlestack_site_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(settings.DATABASE_URL, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield database_url(name)
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def own_services():
    """The environment of a site with a new database, and keys of its own in Redis."""
    prefix = f"riddlestack_site_{uuid.uuid4().hex[:12]}"
    with new_database() as url, Redis.from_url(settings.REDIS_URL) as redis:
        try:
            yield {"DATABASE_URL": url, "REDIS_URL": settings.REDIS_URL, "REDIS_PREFIX": prefix}
        finally:
            for key in redis.scan_iter(f"{prefix}*"):
                redis.delete(key)
