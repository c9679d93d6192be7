"""django-allauth's pages are listed one by one, so that none appears in its stock look."""

from collections.abc import Callable
from functools import wraps

from allauth.account import views as allauth
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path, re_path

from accounts.login import views

View = Callable[..., HttpResponse]


def needs_mail(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: str) -> HttpResponse:
        if not settings.EMAIL_URL:
            raise Http404("This site sends no mail.")
        return view(request, **kwargs)

    return guarded


urlpatterns = [
    path("signup/", views.SignupView.as_view(), name="account_signup"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("suspended/leave/", views.leave_suspended, name="leave_suspended"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/reset/", needs_mail(allauth.password_reset), name="account_reset_password"),
    path(
        "password/reset/done/",
        needs_mail(allauth.password_reset_done),
        name="account_reset_password_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)/$",
        needs_mail(allauth.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
    path("email/", needs_mail(allauth.email), name="account_email"),
    re_path(
        r"^confirm-email/(?P<key>[-:\w]+)/$",
        needs_mail(views.ConfirmEmailView.as_view()),
        name="account_confirm_email",
    ),
]
