import pytest
from allauth.account.models import EmailAddress

from accounts.guests import merging
from accounts.guests.session import remember_guest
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
def on_merge():
    """Connects a receiver for the length of the test."""
    connected = []

    def connect(receiver):
        connected.append(receiver)
        merging.guest_merging.connect(receiver)

    yield connect
    for receiver in connected:
        merging.guest_merging.disconnect(receiver)


@pytest.fixture
def merges(on_merge):
    """The (guest id, account id) pairs that the features hear of."""
    seen = []
    on_merge(lambda guest, account, **_: seen.append((guest.pk, account.pk)))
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
