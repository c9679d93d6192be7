from typing import Literal

from django.http import Http404, HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from games.api.errors import FAILURES
from games.dictionaries.editions import current_edition
from games.dictionaries.judge import judge
from games.rules.languages import PROFILES
from games.words.folding import fold

router = Router(tags=["words"])


class Judgement(BaseModel):
    word: str = Field(description="As it is played: Bär is BAER.")
    accepted: bool
    reason: Literal["unknown", "name"] | None


@router.get("words/{language}/{word}", response={200: Judgement, **FAILURES})
def judge_word(request: HttpRequest, language: str, word: str) -> Judgement:
    """Whether the dictionary in force accepts a word. A proper name has its own reason."""
    if language not in PROFILES:
        raise Http404
    found = judge(current_edition(language), fold(word, language))
    return Judgement(word=found.key, accepted=found.word is not None, reason=found.reason)
