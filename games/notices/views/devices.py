"""A browser turns push on or off."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import current_player, ensure_player
from accounts.refusal_json import refusal_json
from games.notices.delivery import push, recipients
from games.notices.forms import PushDeviceForm


@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    form = PushDeviceForm(request.POST)
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        return refusal_json(f"bad_{field}", errors[0], 400)
    player = ensure_player(request)
    push.subscribe(player, **form.cleaned_data)
    recipients.choose(player, language=get_language())
    return HttpResponse(status=204)


@login_not_required
@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    endpoint, player = request.POST.get("endpoint", ""), current_player(request)
    if player and endpoint.isprintable():
        push.unsubscribe(player, endpoint)
    return HttpResponse(status=204)


@require_safe
@never_cache
def renewal(request: HttpRequest) -> HttpResponse:
    """What the service worker needs to subscribe again, since it has no page to read it from."""
    if current_player(request) is None:
        return JsonResponse({})
    return JsonResponse({"key": push.site_keys().public, "token": get_token(request)})
