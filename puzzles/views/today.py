from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import preferences
from accounts.players import current_player
from games.services import deadlines, listings
from puzzles.models import Kind
from puzzles.services import attempts, stock
from puzzles.services.streaks import streak
from puzzles.views.cards import card_of

MOST_MATCHES = 5


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    player, day = current_player(request), preferences.local_today(request)
    if player:
        deadlines.sweep(player)
    language = preferences.dictionary_language(request)
    puzzles = [stock.puzzle_for(language, day, kind) for kind in Kind.values]
    context = {
        **{puzzle.kind: card_of(puzzle, attempts.look(puzzle, player)) for puzzle in puzzles},
        "day": day,
        "streak": streak(player, day),
        "matches": listings.awaiting_matches(player, MOST_MATCHES) if player else [],
    }
    return render(request, "puzzles/today.html", context)
