"""Turning notices on and off."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.players import current_player, ensure_player
from games.models.notice import MailPace, NoticeChoices
from games.notices.delivery import mail, push, recipients
from games.notices.forms import NoticeChoicesForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def settings_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    address = recipients.mail_address_of(player) if player else None
    form = NoticeChoicesForm(
        request.POST if request.method == "POST" else None,
        recipients.choices_of(player) if player else NoticeChoices(),
        gets_mail=address is not None,
    )
    if form.is_valid():
        player = ensure_player(request)
        recipients.choose(player, language=get_language(), **form.choices_made())
        messages.success(request, gettext("Your notice settings are saved."))
        is_reachable = address or player.push_devices.exists()
        if form.cleaned_data["reminder_hour"] is not None and not is_reachable:
            unheard = gettext("No reminder can reach you until push is on or you have an address.")
            messages.warning(request, unheard)
        return redirect("notice_settings")
    context = {
        "form": form,
        "address": address,
        "sends_mail": bool(settings.EMAIL_URL),
        "push_key": push.site_keys().public,
    }
    return render(request, "notices/settings.html", context)


@login_not_required
@csrf_exempt  # Mail programs post here by themselves (RFC 8058). The token is the proof.
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Merely opening the link changes nothing, because virus scanners do that."""
    user = mail.user_of_token(token)
    if user is None:
        return render(request, "notices/unsubscribe.html", {"is_broken": True}, status=404)
    if request.method == "POST":
        recipients.choose(user, mail_pace=MailPace.NEVER)
    is_done = recipients.choices_of(user).mail_pace == MailPace.NEVER
    return render(request, "notices/unsubscribe.html", {"is_done": is_done})
