"""Small look-ups for the playing pieces."""

import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from games.models import Edition
from games.rules.errors import Malformed
from games.rules.stack_spell.grid import CELLS, STAR
from games.rules.word_graph import ALPHABET
from games.services.dictionaries import dictionary_of
from games.views.refusals import answers_refusals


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
