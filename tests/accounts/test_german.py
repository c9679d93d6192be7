"""Django and django-allauth say "Sie" and "Benutzer"; neither may show through."""

import re

from django.urls import reverse

from tests.accounts.pages import PASSWORD, link_in, log_in, sign_up, text

STOCK_OR_ENGLISH = re.compile(r"\b(Sie|Ihr\w*|Ihnen|Benutzer\w*|[Yy]our?|password)\b")


def test_every_page_message_and_mail_says_du(client, account, outbox):
    client.cookies["riddlestack_language"] = "de"

    def post(name, **fields):
        return client.post(reverse(name), fields, follow=True)

    responses = [
        sign_up(client, username="", password1="", email="x"),
        sign_up(client, username="robin", password1="1234", email="robin@example.org"),
        sign_up(client, username="k" * 30, password1="x" * 300),
        log_in(client, password="wrong"),
        post("account_reset_password", email=""),
        post("account_reset_password", email="robin@example.org"),
        client.get(link_in(outbox[0]), follow=True),
        sign_up(client, email="kim@example.org"),
        client.get(reverse("delete_account")),
        client.get(link_in(outbox[1])),
        client.post(link_in(outbox[1]) + "?next=/profile/", follow=True),
        client.get(link_in(outbox[1])),
        post("account_email", action_add="", email="kim@example.org"),
        post("account_email", action_remove="", email="kim@example.org"),
        post("account_change_password", oldpassword="wrong", password1="kim"),
        post("account_change_password", oldpassword=PASSWORD, password1="neun blaue Steine"),
        client.get(reverse("account_logout")),
        post("account_logout", next="/profile/"),
    ]
    assert {response.status_code for response in responses} == {200}
    mails = [re.sub(r"http\S+", "", f"{mail.subject} {mail.body}") for mail in outbox]
    for words in [*map(text, responses), *mails]:
        assert not STOCK_OR_ENGLISH.search(words), words
