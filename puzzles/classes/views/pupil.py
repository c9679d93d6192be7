"""A pupil's way in and out."""

from http import HTTPStatus

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import limits
from accounts.models import User
from accounts.site.in_force import site_settings
from games.parties.classes import party_for
from puzzles.classes import assignments, cards
from puzzles.classes.forms import CodeForm


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@sensitive_post_parameters("code")
def enter_card(request: HttpRequest) -> HttpResponse:
    _speak(request, request.GET.get("language", ""))
    form, status = CodeForm(request.POST if request.method == "POST" else None), HTTPStatus.OK
    if form.is_valid():
        try:
            if card := cards.by_code(form.cleaned_data["code"], request):
                return _let_in(request, card.user)
            told = gettext("That is not quite it. Look at your card again, or ask your teacher.")
            form.add_error("code", told)
        except limits.LimitReached:
            status = HTTPStatus.TOO_MANY_REQUESTS
            form.add_error(
                "code", gettext("That was a lot of tries. Wait a bit, or scan your card.")
            )
    return render(request, "classes/enter_card.html", {"form": form}, status=status)


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_card(request: HttpRequest, token: str) -> HttpResponse:
    """Only the button logs in, so that no other site can do it to a visitor with a link."""
    card = cards.by_token(token)
    if card is None:
        context = {"form": CodeForm(), "is_void": True}
        return render(request, "classes/enter_card.html", context, status=HTTPStatus.NOT_FOUND)
    if request.method == "POST":
        return _let_in(request, card.user)
    _speak(request, card.user.interface_language)
    return render(request, "classes/hello.html", {"name": card.user.display_name})


@login_not_required
@require_POST
def next_pupil(request: HttpRequest) -> HttpResponse:
    if _is_pupil(request):
        cards.hand_over(request, None)
    return redirect(reverse("enter_card", query={"language": request.LANGUAGE_CODE}))


@login_not_required
@require_safe
@never_cache
def own_card(request: HttpRequest) -> HttpResponse:
    if not _is_pupil(request):
        raise Http404
    return render(request, "classes/me.html")


def _speak(request: HttpRequest, language: str) -> None:
    """The class's language, whatever the tablet is set to."""
    if language in site_settings().page_languages:
        request.LANGUAGE_CODE = language
        translation.activate(language)


def _is_pupil(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_pupil


def _let_in(request: HttpRequest, pupil: User) -> HttpResponse:
    """Straight to the first tower, if there is a set to do and no party, which Today offers."""
    cards.hand_over(request, pupil)
    if party_for(pupil):
        return redirect("today")
    waiting = (task.url for task in assignments.tasks_of(pupil) if not task.is_finished)
    return redirect(next(waiting, "today"))
