"""The least that Django could do for a page and for a move, behind the site's own middleware."""

import json

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone

from config import urls
from games.models import Match, Move
from puzzles.classes import fence


@login_required
def bare_page(request):
    """Three queries in all: the session, the user and one list."""
    return render(request, "bare.html", {"seats": request.user.seats.all()[:5]})


@login_required
def bare_post(request, match_id):
    """Lock, insert, send on commit."""
    body = json.loads(request.body)
    news = {"type": "changed", "seq": body["seq"]}
    send = async_to_sync(get_channel_layer().group_send)
    with transaction.atomic():
        match = Match.objects.select_for_update().only("pk").get(pk=match_id)
        Move.objects.create(match=match, number=body["seq"], action=body, at=timezone.now())
        transaction.on_commit(lambda: send(f"match.{match_id}", news))
    return HttpResponse(status=204)


urlpatterns = [
    path("bare/", bare_page),
    path("bare/<match_id>/", bare_post, name="bare_post"),
    *urls.urlpatterns,
]
fence.PAGES["bare_post"] = lambda pupil, arguments: True
