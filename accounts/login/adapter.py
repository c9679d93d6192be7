"""Fits django-allauth to the site: guests, wording, and mail that may fail."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.guests.merging import take_over_browser
from accounts.login import suspension
from accounts.models import User
from accounts.names.decency import validate_inoffensive
from accounts.names.reserved import is_reserved
from accounts.site import invitations, mail
from accounts.site.in_force import site_settings

logger = logging.getLogger(__name__)

MAX_NEXT_URL_LENGTH = 2000


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    # allauth's own German says "Sie".
    error_messages = DefaultAccountAdapter.error_messages | {
        "duplicate_email": _("That is already your email address."),
        "email_password_mismatch": _("That email address and password don't match."),
        "email_taken": _("Another account has that email address."),
        "enter_current_password": _("That isn't your current password."),
        "too_many_login_attempts": _("Too many failed attempts. Try again in five minutes."),
        "username_blacklisted": _("That name is reserved. Pick another."),
        "username_lookalike": _("That name looks too much like another player's."),
        "username_password_mismatch": _("That name and password don't match."),
        "username_taken": _("That name is taken. If it's yours, log in."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.may_sign_up(request)

    def get_from_email(self) -> str:
        return mail.sender()

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        with mail.noting_failure():
            super().send_mail(template_prefix, email, context | {"site_name": site_settings().name})

    def login(self, request: HttpRequest, user: User) -> None:
        # First, so that a merge that fails leaves the guest in their session.
        take_over_browser(request, user)
        super().login(request, user)
        if user.interface_language:
            translation.activate(site_settings().page_language(user.interface_language))

    def respond_user_inactive(self, request: HttpRequest, user: User) -> HttpResponse:
        return suspension.refusal(request, user)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        super().clean_username(username, shallow)
        if is_reserved(username):
            raise self.validation_error("username_blacklisted")
        validate_inoffensive(username)
        if not shallow and User.objects.resembling(username).exists():
            raise self.validation_error("username_lookalike")
        return username

    def clean_password(self, password: str, user: User | None = None) -> str:
        try:
            super().clean_password(password, user)
        except ValidationError as faults:
            # Report the first fault only: "1234" would get three messages.
            raise faults.error_list[0] from None
        return password

    def is_safe_url(self, url: str) -> bool:
        # Django takes a bare word for a view's name, and refuses a very long redirect.
        is_path = url.startswith("/") and len(url) <= MAX_NEXT_URL_LENGTH
        return is_path and not url.startswith("//") and bool(super().is_safe_url(url))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("profile")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _public(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _public(super().get_reset_password_from_key_url(key))

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        address = emailconfirmation.email_address
        keys = {
            "link_for_account": f"{address.user_id}:{address.email}",
            "link_to_address": address.email,
        }
        if not all(ratelimit.consume(request, action=one, key=key) for one, key in keys.items()):
            text = gettext("A link has just gone to %(email)s. Wait three minutes for another.")
            messages.warning(request, text % {"email": address.email})
            return
        try:
            super().send_confirmation_mail(request, emailconfirmation, signup)
        except OSError:
            # Sending failed, so lift the rate limit for the next try.
            for action, key in keys.items():
                ratelimit.clear(request, action=action, key=key)
            _report_unsent_mail(request)
        else:
            text = gettext("We've sent a link to %(email)s. Open it to confirm the address.")
            messages.info(request, text % {"email": address.email})

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_password_reset_mail(user, email, context)
        except OSError:
            _report_unsent_mail(self.request)
            raise ImmediateHttpResponse(redirect("account_reset_password")) from None


def _public(url: str) -> str:
    return settings.SITE_URL + urlsplit(url).path if settings.SITE_URL else url


def _report_unsent_mail(request: HttpRequest) -> None:
    logger.exception("The mail server did not take a message.")  # noqa: LOG004
    messages.error(request, gettext("We couldn't send the email just now. Try again later."))
