"""What all of the site's mails share: their sender, and a record of whether the server works."""

from collections.abc import Iterator
from contextlib import contextmanager
from email.utils import formataddr, parseaddr
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import EmailMessage

from accounts.site import incidents
from accounts.site.in_force import site_settings


def sender() -> str:
    """Under the site's name, unless EMAIL_FROM gives another."""
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if name not in ("", "Riddlestack"):
        return str(settings.DEFAULT_FROM_EMAIL)
    return formataddr((site_settings().name, address)) if address.isascii() else address


def send(address: str, topic: str, text: str) -> None:
    """To someone who runs the site. Raises OSError."""
    subject, headers = f"{topic} · {site_settings().name}", {"Auto-Submitted": "auto-generated"}
    with noting_failure():
        EmailMessage(subject, text, sender(), [address], headers=headers).send()


@contextmanager
def noting_failure() -> Iterator[None]:
    """Around sending a mail, so that the status page knows whether the last one left."""
    try:
        yield
    except SMTPRecipientsRefused:  # One player's mistyped address is no fault of the site.
        raise
    except OSError as error:
        incidents.note(incidents.MAIL, cause_of(error))
        raise
    incidents.clear(incidents.MAIL)


def cause_of(error: OSError) -> str:
    """Without the text of the server's answer, which can quote addresses."""
    if isinstance(error, SMTPResponseException):
        return f"{type(error).__name__} {error.smtp_code}"
    return error.strerror or type(error).__name__
