"""Notices by mail, and the link that stops them."""

from email.utils import make_msgid
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException
from urllib.parse import urlsplit

from django.core import signing
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language, gettext

from accounts.models import User
from accounts.site.in_force import site_settings
from accounts.site.mail import noting_failure, sender
from games.kit.work_queue import RetryLater
from games.notices.delivery.errors import ServerAway, Undeliverable
from games.notices.delivery.origin import for_links
from games.notices.kinds.base import Worded

_SALT = "notices.unsubscribe"


def send(user: User, address: str, news: list[Worded], *, is_digest: bool) -> None:
    """Raises Undeliverable, or RetryLater if another attempt may succeed."""
    origin, site = for_links(), site_settings()
    unsubscribe_url = origin + reverse("unsubscribe", args=[unsubscribe_token(user)])
    context = {
        "LANGUAGE_CODE": get_language(),
        "this_site": site,
        "news": news,
        "origin": origin,
        # By way of the log-in, or a visitor would change a new guest's settings instead.
        "settings_url": f"{origin}{reverse('account_login')}?next={reverse('notice_settings')}",
        "unsubscribe_url": unsubscribe_url,
    }
    topic = gettext("Your daily digest") if is_digest else news[0].headline
    message = EmailMultiAlternatives(
        # The dot gets the whole subject encoded, so no name can pass for an encoded word.
        subject=f"{topic} · {site.name}",
        body=render_to_string("notices/mail.txt", context),
        from_email=sender(),
        to=[address],
        headers={
            "Auto-Submitted": "auto-generated",
            "List-Unsubscribe": f"<{unsubscribe_url}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Message-ID": make_msgid(domain=urlsplit(origin).hostname),
        },
    )
    message.attach_alternative(render_to_string("notices/mail.html", context), "text/html")
    _hand_over(message)


def _hand_over(message: EmailMultiAlternatives) -> None:
    """Only the codes of the server's answers are passed on, since their texts quote addresses."""
    try:
        with noting_failure():
            message.send()
    except SMTPRecipientsRefused as refusal:
        raise _refused("recipient", min(code for code, _ in refusal.recipients.values())) from None
    except SMTPDataError as refusal:
        raise _refused("message", refusal.smtp_code) from None
    except SMTPResponseException as refusal:  # Such as a wrong password, which the host can mend.
        kind, code = type(refusal).__name__, refusal.smtp_code
        raise ServerAway(f"The mail server answered {code} ({kind}). Check EMAIL_URL.") from None
    except OSError as error:
        raise ServerAway(f"The mail server cannot be used: {error!r}") from None


def _refused(what: str, code: int) -> Exception:
    failure = Undeliverable if code >= 500 else RetryLater
    return failure(f"The mail server refused the {what} with {code}.")


def unsubscribe_token(user: User) -> str:
    """It never expires, and can do nothing else."""
    return signing.Signer(salt=_SALT, sep=".").sign(str(user.pk))


def user_of_token(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT, sep=".").unsign(token)).first()
    except signing.BadSignature:
        return None
