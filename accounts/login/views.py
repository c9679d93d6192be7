"""Where django-allauth's pages need more than a template."""

from http import HTTPStatus

from allauth.account import views as allauth
from django import forms
from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.players import current_player
from accounts.site import invitations


@login_not_required
@require_POST
def leave_suspended(request: HttpRequest) -> HttpResponse:
    """Frees the browser for someone else. To django-allauth it is logged out already."""
    if current_player(request) is None:
        auth.logout(request)
    return redirect("profile")


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def closed(self) -> HttpResponse:
        response: HttpResponse = super().closed()
        response.status_code = HTTPStatus.FORBIDDEN
        return response

    def form_valid(self, form: forms.Form) -> HttpResponse:
        token = invitations.token_needed(self.request)
        if token is not None and not invitations.take_place(token):
            return self.closed()
        try:
            return self._sign_up(form)
        finally:
            if token and not self.request.user.is_authenticated:
                invitations.give_place_back(token)

    def _sign_up(self, form: forms.Form) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            # A double click: both requests found the name free, and the other one took it.
            form.full_clean()
            if form.is_valid():
                raise
            response = self.form_invalid(form)
        return response


class ConfirmEmailView(allauth.ConfirmEmailView):  # type: ignore[misc]
    """Needs the account too, or whoever got a misaddressed link could confirm, then reset."""

    def post(self, request: HttpRequest, *args: object, **kwargs: object) -> HttpResponse:
        is_own = self.get_object().email_address.user == request.user
        answer = super().post if is_own else self.get
        response: HttpResponse = answer(request, *args, **kwargs)
        return response

    def logout_other_user(self, confirmation: object) -> None:
        """Opening somebody else's link ends no session."""
