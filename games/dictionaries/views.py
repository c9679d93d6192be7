"""Looking a word up, appealing for or against it, and reading the decisions."""

import re

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.players import current_player, ensure_player
from games.dictionaries import appeals
from games.dictionaries.editions import added_since, current_edition, dictionary_of
from games.kit.paging import page_of
from games.kit.responses import answers_refusals
from games.kit.submissions import read_json
from games.models import Edition
from games.models.appeal import Appeal, Claim, Outcome
from games.rules.errors import Illegal, Malformed
from games.rules.stack_spell.grid import CELLS, STAR
from games.rules.word_graph import ALPHABET


@require_safe
@ensure_csrf_cookie
def look_up(request: HttpRequest, edition_id: int) -> HttpResponse:
    """The content of a word's dialog."""
    edition = get_object_or_404(Edition, pk=edition_id)
    try:
        key = appeals.key_of(request.GET.get("word", ""), edition.language)
    except Illegal:
        raise Http404 from None
    is_newer = added_since(edition, key) is not None
    dictionary = dictionary_of(current_edition(edition.language) if is_newer else edition)
    context = {
        "edition": edition,
        "key": key,
        "word": dictionary.word(key),
        "is_name": dictionary.is_name(key),
        "definition": dictionary.definition(key),
    }
    return render(request, "dictionaries/word.html", context)


@require_POST
@answers_refusals
def send(request: HttpRequest, edition_id: int) -> HttpResponse:
    edition = get_object_or_404(Edition, pk=edition_id)
    text, claim = _read(request.body)
    key = appeals.key_of(text, edition.language)
    appeals.require_arguable(edition, key, claim)  # Before a visitor becomes a guest.
    appeal = appeals.appeal(ensure_player(request), edition, key, claim, text)
    return JsonResponse({"outcome": appeal.outcome, "message": _reply(appeal, text)})


@require_safe
@never_cache
def own(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    sent = player.appeals.select_related("ruling") if player else Appeal.objects.none()
    page = page_of(sent.order_by("seen", "-pk"), request)
    response = render(request, "dictionaries/list.html", {"page": page})
    appeals.mark_seen(page.rows)
    return response


def _read(body: bytes) -> tuple[str, str]:
    match read_json(body):
        case {"word": str(word), "claim": str(claim)} if claim in Claim.values:
            return word, claim
        case {"word": str()}:
            raise Malformed("field_invalid", field="claim")
        case _:
            raise Malformed("field_invalid", field="word")


def _reply(appeal: Appeal, typed: str) -> str:
    if appeal.outcome == Outcome.OPEN:
        return gettext("Thank you. An editor will look at %(word)s.") % {"word": typed.upper()}
    if appeal.outcome == Outcome.DECLINED:
        return gettext("An editor has already declined your appeal on this word.")
    agreed = gettext("You are right. New games and puzzles already have it your way.")
    if points := appeal.points_back:
        back = ngettext("You got %(points)s point back.", "You got %(points)s points back.", points)
        return f"{agreed} {back % {'points': points}}"
    return agreed


@require_safe
@answers_refusals
def star_letters(request: HttpRequest, edition_id: int) -> HttpResponse:
    """The letters that the star can be in a traced word, such as `C*T`."""
    pattern = request.GET.get("pattern", "")
    if len(pattern) > len(CELLS) or not re.fullmatch(r"[A-Z]*\*[A-Z]*", pattern):
        raise Malformed("field_invalid", field="pattern")
    dictionary = dictionary_of(get_object_or_404(Edition, pk=edition_id))
    keys = dictionary.accepted.matching([ALPHABET if top == STAR else top for top in pattern])
    words = (word for word in map(dictionary.word, keys) if word and not word.offensive)
    return JsonResponse({"letters": [word.key[pattern.index(STAR)] for word in words]})
