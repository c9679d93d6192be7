"""Visitors whose browser may lose an answer."""

from copy import deepcopy

from django.test import Client


def visitor_at(url):
    """Has seen the page, and so has a CSRF cookie but no session."""
    client = Client()
    assert client.get(url).status_code == 200
    assert "riddlestack_csrf" in client.cookies
    assert "riddlestack_session" not in client.cookies
    return client


def twin_of(client):
    """The same browser, for a request whose answer will never reach it."""
    twin = Client()
    twin.cookies = deepcopy(client.cookies)
    return twin
