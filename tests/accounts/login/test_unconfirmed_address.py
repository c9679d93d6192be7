from importlib import import_module

import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.utils import user_pk_to_url_str
from django.apps import apps
from django.test import Client
from django.urls import reverse

from accounts.login.addresses import confirmed_addresses
from accounts.models import User
from tests.accounts.pages import link_in, log_in, logged_in, sign_up, text

pytestmark = pytest.mark.django_db
MISTYPED = "kmi@example.org"


@pytest.fixture
def kim(client, outbox):
    sign_up(client, email=MISTYPED)
    return User.objects.get(username="Kim")


def reset_mails(outbox, email):
    before = len(outbox)
    Client().post(reverse("account_reset_password"), {"email": email})
    return outbox[before:]


def test_it_gets_no_reset_link_and_the_profile_says_so(client, kim, outbox):
    assert reset_mails(outbox, MISTYPED) == []
    assert "Confirm your email address, or" in text(client.get(reverse("profile")))
    client.post(link_in(outbox[0]))
    assert len(reset_mails(outbox, MISTYPED.upper())) == 1
    assert "Confirm your email address, or" not in text(client.get(reverse("profile")))


def test_a_pending_new_address_gets_none_either(client, account, outbox):
    client.force_login(account)
    client.post(reverse("account_email"), {"action_add": "", "email": MISTYPED})
    assert reset_mails(outbox, MISTYPED) == []


def test_whoever_receives_the_link_cannot_confirm_without_the_account(kim, outbox, account):
    other = Client()
    assert "Log in as Kim" in text(other.post(link_in(outbox[0])))
    other.force_login(account)
    assert "Log in as Kim" in text(other.post(link_in(outbox[0])))
    assert (confirmed_addresses(kim), logged_in(other)) == ([], "Robin")


def test_on_a_second_device_the_player_logs_in_and_confirms(kim, outbox):
    phone, path = Client(), link_in(outbox[0]).removeprefix("http://testserver")
    assert "Confirm address" in text(log_in(phone, login=MISTYPED, next=path))
    phone.post(path)
    assert confirmed_addresses(kim) == [MISTYPED]


def test_its_real_owner_signs_up_with_it(kim, outbox):
    owner = Client()
    sign_up(owner, username="Owner", email=MISTYPED)
    owner.post(link_in(outbox[1]))
    [mail] = reset_mails(outbox, MISTYPED)
    assert "Hello Owner" in mail.body


def test_of_the_links_that_stock_allauth_sent_only_those_to_a_confirmed_address_work(kim, account):
    def page(user):
        key = (
            f"{user_pk_to_url_str(user)}-{EmailAwarePasswordResetTokenGenerator().make_token(user)}"
        )
        return text(Client().get(f"/accounts/password/reset/key/{key}/", follow=True))

    assert "has expired" in page(kim)
    assert "Save password" in page(account)


def test_an_address_that_staff_replace_loses_its_links(admin_client, account, outbox):
    [mail] = reset_mails(outbox, account.email)
    fields = {"username": "Robin", "is_active": "on", "email": "New@example.org"}
    admin_client.post(reverse("admin:accounts_user_change", args=[account.pk]), fields)
    assert reset_mails(outbox, "robin@example.org") == []
    assert "has expired" in text(Client().get(link_in(mail), follow=True))
    assert list(account.emailaddress_set.values_list("email", "verified")) == [
        ("new@example.org", False)
    ]


@pytest.mark.parametrize(
    ("stored", "confirmed"),
    [("new@example.org", []), ("", []), ("Robin@example.org", ["robin@example.org"])],
)
def test_the_migration_unconfirms_what_staff_had_replaced(account, stored, confirmed):
    User.objects.update(email=stored)
    migration = import_module("accounts.migrations.0002_unconfirm_replaced_addresses")
    migration.unconfirm_replaced_addresses(apps, None)
    assert confirmed_addresses(account) == confirmed
