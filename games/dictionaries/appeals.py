"""A player's appeal for or against a word, and how it is closed."""

from datetime import timedelta
from unicodedata import normalize

from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import Signal, receiver
from django.utils import timezone

from accounts.models import User
from games.dictionaries.amending import edition_in_force
from games.dictionaries.editions import added_since, current_edition, dictionary_of
from games.kit import news
from games.kit.errors import TooMany
from games.kit.replies import replies_to
from games.models.appeal import Appeal, Claim, Outcome, Ruling
from games.models.edition import Edition
from games.rules.dictionary import Word
from games.rules.errors import Illegal
from games.words.folding import fold, is_key
from games.words.word_lists import LONGEST_WORD

MAX_A_DAY = 20

word_upheld = Signal()
"""Sent with a `language` and a `word` that counts now, in the decision's transaction.

A receiver returns the points that it gave back, by player id.
"""

refused_words_wanted = Signal()
"""Sent with a `language`. A receiver returns the refused words that could still earn points."""


def key_of(text: str, language: str) -> str:
    key = fold(text, language)
    if not is_key(key) or len(key) > LONGEST_WORD:
        raise Illegal("no_key", most=LONGEST_WORD)
    return key


def require_arguable(edition: Edition, key: str, claim: str) -> None:
    accepted = key in dictionary_of(edition).accepted
    if claim != Claim.MISSING and not accepted:
        accepted = added_since(edition, key) is not None
    if accepted == (claim == Claim.MISSING):
        raise Illegal("already_a_word" if accepted else "already_no_word", word=key)


def appeal(user: User, edition: Edition, key: str, claim: str, typed: str = "") -> Appeal:
    """Asking again gives the same appeal. `edition` is the one that the player played with."""
    require_arguable(edition, key, claim)
    language = edition.language
    word = dictionary_of(current_edition(language)).word(key)
    with transaction.atomic():
        # Two taps take turns, so that neither doubles an appeal or passes the limit.
        if not user.lock():
            raise Illegal("player_gone")
        own = user.appeals.filter(language=language, word=key)
        filed = own.open().first() or own.filter(claim=claim).last()
        if filed is None:
            recent = user.appeals.filter(created_at__gt=timezone.now() - timedelta(days=1))
            if recent.count() >= MAX_A_DAY:
                raise TooMany("too_many_appeals", most=MAX_A_DAY)
            filed = user.appeals.create(
                language=language, word=key, spelling=_spelling(typed), claim=claim
            )
    # The player's puzzle or match can be older than the edition that came to agree with them.
    if _agrees(word, claim) and (claim == Claim.MISSING or word is None):
        with transaction.atomic():
            _uphold(language, key, [claim], None)
            if word:
                _give_credit(language, word)
        # No notice is needed, since the response to this request tells the player.
        news.withdraw(user, filed, "appeal")
        filed.refresh_from_db()
    return filed


def _spelling(typed: str) -> str:
    # Loose accents can make it longer than its key, and normalising many takes square time.
    spelling = normalize("NFKC", typed.strip()[: 3 * (LONGEST_WORD + 1)])
    return spelling if len(spelling) <= LONGEST_WORD else ""


def decide(ruling: Ruling, word: Word | None) -> None:
    """Close the open appeals on a word. `word` is how it stands after the ruling."""
    waiting = Appeal.objects.open().filter(language=ruling.language, word=ruling.word)
    granted = [claim for claim in Claim.values if _agrees(word, claim)]
    _uphold(ruling.language, ruling.word, granted, ruling)
    _change_and_tell(waiting, outcome=Outcome.DECLINED, ruling=ruling)
    if word:
        _give_credit(ruling.language, word)


def uphold_by_import(edition: Edition) -> None:
    """As after a ruling, whoever tried a word that has come in gets credit, appeal or not."""
    uphold_met(edition)
    dictionary = dictionary_of(edition)
    answers = replies_to(refused_words_wanted, Edition, language=edition.language)
    tried = {key for keys in answers for key in keys}
    for word in filter(None, map(dictionary.word, sorted(tried))):
        _give_credit(edition.language, word)


@receiver(edition_in_force)
@transaction.atomic
def uphold_met(edition: Edition, **_: object) -> None:
    """Uphold the appeals for words that have come in, and against words that have gone."""
    dictionary = dictionary_of(edition)
    unmet = Appeal.objects.filter(language=edition.language).exclude(outcome=Outcome.UPHELD)
    for key, claim in sorted(set(unmet.values_list("word", "claim"))):
        word = dictionary.word(key)
        if bool(word) == (claim == Claim.MISSING):
            _uphold(edition.language, key, [claim], None)
            if word:
                _give_credit(edition.language, word)


def _uphold(language: str, key: str, claims: list[str], ruling: Ruling | None) -> None:
    """Declined ones too: their players were right after all."""
    met = Appeal.objects.filter(language=language, word=key, claim__in=claims)
    _change_and_tell(met.exclude(outcome=Outcome.UPHELD), outcome=Outcome.UPHELD, ruling=ruling)


def _change_and_tell(appeals: QuerySet[Appeal], **changes: object) -> None:
    changed = list(appeals.select_related("user"))
    appeals.update(seen=False, **changes)
    for one in changed:
        news.tell(one.user, one, "appeal")


def mark_seen(appeals: list[Appeal]) -> None:
    decided = [one for one in appeals if one.outcome != Outcome.OPEN and not one.seen]
    Appeal.objects.filter(pk__in=[one.pk for one in decided]).update(seen=True)
    for one in decided:
        news.mark_read(one.user, one, "appeal")


def complaints_about(word: Word) -> list[Claim]:
    """The claims against an accepted word that the dictionary does not grant already."""
    return [claim for claim in Claim if not _agrees(word, claim)]


def _agrees(word: Word | None, claim: str) -> bool:
    if word is None:
        return claim != Claim.MISSING
    grants = {
        Claim.MISSING: True,
        Claim.OBSCURE: not word.featured,
        Claim.OFFENSIVE: word.offensive,
    }
    return grants.get(Claim(claim), False)


def _give_credit(language: str, word: Word) -> None:
    asked = Appeal.objects.filter(language=language, word=word.key, claim=Claim.MISSING)
    for given in replies_to(word_upheld, Appeal, language=language, word=word):
        for user_id, points in given.items():
            _change_and_tell(asked.filter(user=user_id), points_back=F("points_back") + points)
