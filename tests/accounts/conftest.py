import pytest
from allauth.account.models import EmailAddress

from accounts import merging
from accounts.guests import remember_guest
from accounts.models import User
from tests.accounts.pages import PASSWORD
from tests.site import closed_port


@pytest.fixture
def account(db):
    user = User.objects.create_user("Robin", "robin@example.org", PASSWORD)
    EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)
    return user


@pytest.fixture
def guest(db, client):
    """A guest who lives in `client`'s session."""
    guest = User.objects.create_guest()
    session = client.session
    remember_guest(session, guest)
    session.save()
    return guest


@pytest.fixture
def merges(monkeypatch):
    """The (guest id, account id) pairs that reach the apps' merge handlers."""
    seen = []
    monkeypatch.setattr(merging, "_handlers", list(merging._handlers))
    merging.on_guest_merge(lambda guest, account: seen.append((guest.pk, account.pk)))
    return seen


@pytest.fixture
def outbox(settings, mailoutbox):
    """Gives the site a mail server."""
    settings.EMAIL_URL = "memorymail://"
    return mailoutbox


@pytest.fixture
def dead_mail_server(outbox, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST = "127.0.0.1"
    with closed_port() as settings.EMAIL_PORT:
        yield
