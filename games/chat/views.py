"""Reading, writing, muting, blocking and reporting. Each answers with the chat's fragment."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import current_player
from accounts.refusal_json import refusal_json
from games.chat import messages
from games.chat.forms import MessageForm
from games.kit import news
from games.kit.responses import answers_refusals, refusal_response
from games.kit.submissions import read_json
from games.models import Seat
from games.models.chat import LONGEST_MESSAGE, ChatMessage
from games.rules.errors import Malformed, Refused
from games.social import relations


@require_safe
@never_cache
def fragment(request: HttpRequest, match_id: str) -> HttpResponse:
    """Empty for a spectator, and for a match that has no chat or has not started."""
    seat = messages.seat_in_chat(match_id, current_player(request))
    return _render(request, seat) if seat else HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
@answers_refusals
def say(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = _seat_or_404(request, match_id)
    form = MessageForm(_posted_object(request))
    if not form.is_valid():
        fault = next(iter(form.errors.values()))[0]
        return refusal_json("message_invalid", str(fault), HTTPStatus.UNPROCESSABLE_ENTITY)
    if messages.has_said(seat, form.cleaned_data["request_id"]):
        return _render(request, seat)
    if not messages.is_open(seat.match):
        return refusal_response(Refused("chat_closed"), HTTPStatus.CONFLICT)
    if messages.has_said_enough(seat):
        text = gettext("You have sent as many messages as one match allows.")
        return refusal_json("chat_full", text, HTTPStatus.TOO_MANY_REQUESTS)
    messages.say(seat, **form.cleaned_data)
    return _render(request, seat)


@require_POST
def mute(request: HttpRequest, match_id: str, *, muted: bool) -> HttpResponse:
    seat = _seat_or_404(request, match_id)
    messages.mute(seat, muted=muted)
    return _render(request, seat)


@require_POST
def block(request: HttpRequest, match_id: str, number: int, *, blocked: bool) -> HttpResponse:
    """By seat, since a guest has no name to go by."""
    seat = _seat_or_404(request, match_id)
    other = get_object_or_404(messages.company_of(seat), number=number).user
    (relations.block if blocked else relations.unblock)(seat.user, other)
    return _render(request, seat)


@require_POST
def report(request: HttpRequest, match_id: str, message_id: int) -> HttpResponse:
    seat = _seat_or_404(request, match_id)
    try:
        messages.report(seat, message_id)
    except ChatMessage.DoesNotExist:
        return refusal_response(Refused("message_gone"), HTTPStatus.NOT_FOUND)
    return _render(request, seat)


def _seat_or_404(request: HttpRequest, match_id: str) -> Seat:
    if seat := messages.seat_in_chat(match_id, current_player(request)):
        return seat
    raise Http404


def _posted_object(request: HttpRequest) -> dict[str, object]:
    posted = read_json(request.body)
    if not isinstance(posted, dict):
        raise Malformed("unreadable")
    return posted


def _render(request: HttpRequest, seat: Seat) -> HttpResponse:
    # Before reading the messages, so that one that arrives meanwhile still gets a notice.
    news.withdraw(seat.user, seat.match, "chat")
    context = {"chat": messages.look(seat), "match_id": seat.match_id, "longest": LONGEST_MESSAGE}
    return render(request, "chat/fragment.html", context)
