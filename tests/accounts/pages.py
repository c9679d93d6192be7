"""Filling in the account pages and reading their answers."""

import html
import re

from django.contrib.auth import get_user
from django.urls import reverse
from django.utils.html import strip_tags

PASSWORD = "seven pink stones"


def sign_up(client, **fields):
    fields = {"username": "Kim", "password1": PASSWORD} | fields
    return client.post(reverse("account_signup"), {"next": "/profile/"} | fields, follow=True)


def log_in(client, **fields):
    fields = {"login": "Robin", "password": PASSWORD} | fields
    return client.post(reverse("account_login"), {"next": "/profile/"} | fields, follow=True)


def logged_in(client):
    """The name of the client's account, or "" if it has none."""
    return get_user(client).username


def text(response):
    return " ".join(html.unescape(strip_tags(response.text)).split())


def link_in(mail):
    return re.search(r"https?://\S+", mail.body).group()
