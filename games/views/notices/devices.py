"""A browser turns push on or off."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_POST

from accounts.players import current_player, ensure_player
from games.forms.notices import PushDeviceForm
from games.services.delivery import push, recipients


@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    form = PushDeviceForm(request.POST)
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        return JsonResponse({"code": f"bad_{field}", "message": errors[0]}, status=400)
    player = ensure_player(request)
    push.subscribe(player, **form.cleaned_data)
    recipients.choose(player, language=get_language())
    return HttpResponse(status=204)


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    endpoint, player = request.POST.get("endpoint", ""), current_player(request)
    if player and endpoint.isprintable():
        push.unsubscribe(player, endpoint)
    return HttpResponse(status=204)
