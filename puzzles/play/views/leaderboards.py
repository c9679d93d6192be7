"""The leaderboards of a day and of a week, both puzzles side by side."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from accounts.preferences import in_force
from games.social.relations import chosen_circle
from puzzles.models import Kind, Puzzle
from puzzles.play import leaderboards
from puzzles.play.views.addresses import require_open
from puzzles.rules.calendar import FIRST_DAY, ONE_DAY, monday_of, number_of


@require_safe
@never_cache
def daily(request: HttpRequest, language: str, day: date) -> HttpResponse:
    require_open(language, day)
    player, circle = current_player(request), chosen_circle(request)
    boards = [leaderboards.daily(language, kind, day, player, circle) for kind in Kind.values]
    context = {
        "language": language,
        "day": day,
        "following": circle is not None,
        "number": number_of(day),
        "withdrawn": _withdrawn_kinds(language, day),
        "boards": [
            (kind.label, board, leaderboards.words_of(language, day, board, player))
            for kind, board in zip(Kind, boards, strict=True)
        ],
        "before": day - ONE_DAY if day > FIRST_DAY else None,
        "after": day + ONE_DAY if day < in_force.local_today(request) else None,
    }
    return render(request, "play/leaderboard.html", context)


@require_safe
@never_cache
def weekly(request: HttpRequest, language: str, day: date) -> HttpResponse:
    require_open(language, day)
    player, monday = current_player(request), monday_of(day)
    sunday, circle = monday + 6 * ONE_DAY, chosen_circle(request)
    context = {
        "language": language,
        "day": day,
        "following": circle is not None,
        "week": (monday, sunday),
        "withdrawn": _withdrawn_kinds(language, day),
        "boards": [
            (kind.label, leaderboards.weekly(language, kind, day, player, circle), {})
            for kind in Kind
        ],
        "before": monday - ONE_DAY if monday > FIRST_DAY else None,
        "after": sunday + ONE_DAY if sunday < in_force.local_today(request) else None,
    }
    return render(request, "play/leaderboard.html", context)


def _withdrawn_kinds(language: str, day: date) -> list[str]:
    withdrawn = Puzzle.objects.filter(language=language, date=day, withdrawn=True)
    return list(withdrawn.values_list("kind", flat=True))
