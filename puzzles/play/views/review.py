"""The review of the player's own finished run."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.dictionaries.editions import dictionary_of
from games.kit.refusals import explain_refusal
from games.reviews.analysis.best_words import best_way
from games.reviews.reading import Choice, Reading
from games.rules import codec
from games.rules.dictionary import Dictionary
from games.rules.stack_spell.bonuses import Bonuses
from games.rules.stack_spell.tray import Cell
from games.rules.typed_words import not_listed
from puzzles.play import attempts, reviews
from puzzles.play.views.cards import card_of
from puzzles.play.views.puzzle import open_puzzle_or_404

LONGEST_TRY = 24


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    puzzle, player = open_puzzle_or_404(language, day, kind), current_player(request)
    finished = puzzle.attempts.filter(finished_at__isnull=False)
    attempt = finished.filter(user=player).first() if player else None
    if attempt is None:
        return redirect("puzzle", language, day, kind)
    review, card = reviews.request_review(attempt), card_of(puzzle, attempts.look(puzzle, player))
    context: dict[str, Any] = {"card": card, "edition": card.edition}
    context |= {"percent": review.percent, "failed": review.failed}
    if review.summary:
        context["reading"] = reading = Reading.of(review, request, seat=0)
        if "show" not in request.GET and (better := _better_word(reading)):
            tried = request.GET.get("word", "").strip()[:LONGEST_TRY]
            context["retry"] = {"aim": better.haul["points"], "word": tried}
            context["retry"] |= _scored(tried, reading, dictionary_of(card.edition))
    return render(request, "reviews/daily.html", context)


def _better_word(reading: Reading) -> Choice | None:
    return next((choice for choice in reading.choices if choice.key == "everyday"), None)


def _scored(text: str, reading: Reading, dictionary: Dictionary) -> dict[str, Any]:
    """A second try at the step's position."""
    if not text:
        return {}
    key, view = dictionary.fold(text), reading.step["facts"]["view"]
    if not (word := dictionary.word(key)):
        refusal = not_listed(key, dictionary)
        refusal.details["language"] = dictionary.language
        return {"problem": explain_refusal(refusal)}
    cells = [codec.load(Cell, cell) for cell in view["tray"]]
    if haul := best_way(word, cells, codec.load(Bonuses, view["bonuses"])):
        return {"haul": codec.dump(haul)}
    return {"problem": gettext("These tiles do not spell %(word)s.") % {"word": key}}


urlpatterns = [path("review/", page, name="puzzle_review")]
