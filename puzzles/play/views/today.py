"""A day's two puzzles: today's, or those of a date from the archive."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from accounts.preferences import in_force
from games.notices.context import waiting_after_timeouts
from puzzles.play import attempts
from puzzles.play.streaks import streaks_of
from puzzles.play.views.addresses import not_yet, require_open
from puzzles.play.views.cards import Card, card_of
from puzzles.rules.calendar import FIRST_DAY, ONE_DAY, end_of
from puzzles.supply import stock


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    day, zone = in_force.local_today(request), in_force.time_zone(request)
    cards = _cards(request, in_force.dictionary_language(request), day)
    context = {
        **cards,
        **waiting_after_timeouts(request),
        "day": day,
        "streaks": streaks_of(current_player(request), day, zone),
        "all_done": all(card.status == "finished" or card.withdrawn for card in cards.values()),
        "next_at": end_of(day, zone),
    }
    return render(request, "play/today.html", context)


@require_safe
@never_cache
def dated(request: HttpRequest, language: str, day: date) -> HttpResponse:
    require_open(language, day)
    cards = _cards(request, language, day)
    context = {
        **cards,
        "day": day,
        "before": day - ONE_DAY if day > FIRST_DAY else None,
        "after": day + ONE_DAY if day < in_force.local_today(request) else None,
    }
    return not_yet(request, *cards.values()) or render(request, "play/day.html", context)


def _cards(request: HttpRequest, language: str, day: date) -> dict[str, Card]:
    puzzles = stock.puzzles_for(language, day)
    player = current_player(request)
    return {puzzle.kind: card_of(puzzle, attempts.look(puzzle, player)) for puzzle in puzzles}
