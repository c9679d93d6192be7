import pytest
from allauth.account.models import EmailAddress

from games.tasks.notices import sweep_notices
from tests.games.notices.servers import MailServer, PushService
from tests.support.matches import account


@pytest.fixture
def smtp(db, settings):
    """Ben has confirmed his address, and Ada has not."""
    server = MailServer()
    server.start()
    settings.EMAIL_URL = f"smtp://127.0.0.1:{server.port}"
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    settings.MAIL_LINK_ORIGIN = "https://riddles.example"
    for name in ("Ada", "Ben"):
        address = f"{name.lower()}@example.org"
        EmailAddress.objects.create(user=account(name), email=address, verified=name == "Ben")
    yield server
    server.stop()


@pytest.fixture
def push_service(db, settings):
    with PushService() as service:
        settings.PUSH_HOSTS = [service.origin]
        yield service
        service.shutdown()


@pytest.fixture
def later(clock):
    """Sweeps now, and again after that long."""

    def later(**duration):
        sweep_notices()
        clock.wait(**duration or {"minutes": 2})
        sweep_notices()

    return later
