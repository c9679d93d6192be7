"""Enters finished matches in the ledger, annuls them, and works everything out again.

One lock covers the whole ledger. An ending holds it for a few queries, and in return ratings have
one order that a replay can follow, and endings that share players cannot deadlock.
"""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.models import User
from games.kit import news
from games.matches.signals import seats_handed_over
from games.models import Match, Status
from games.models.rating import (
    Encounter,
    Entry,
    HeadToHead,
    Ledger,
    ModeTally,
    Outcome,
    Rating,
    Result,
)
from games.ratings.ledger import rating_updates, tallies
from games.ratings.ledger.pair_limit import mark_rated
from games.ratings.ledger.results import rows_of

BATCH = 400
_THE_LEDGER = 1
_FIGURES = (Rating, ModeTally, HeadToHead)


@transaction.atomic(savepoint=False)
def enter(match: Match) -> None:
    """Safe to repeat."""
    _lock()
    entry, is_new = Entry.objects.get_or_create(match=match)
    if is_new:
        _record([entry])


@transaction.atomic
def annul(match: Match, reason: str) -> None:
    """The match counts for nobody, and every later rating is what it would be without it."""
    if not reason:
        raise ValueError("An annulment needs a reason.")
    _lock()
    entry = Entry.objects.get(match=match)
    if entry.annulment:
        return
    entry.annulment = reason
    entry.save()
    for seat in match.seats.select_related("user"):
        news.tell(seat.user, match, "annulled")
    tallies.add(list(entry.results.all()), list(entry.encounters.all()), step=-1)
    entry.results.update(outcome=Outcome.ANNULLED, best_word="", best_points=0)
    entry.encounters.update(outcome=Outcome.ANNULLED)
    if match.rated:
        Rating.objects.filter(mode=match.mode).delete()
        for entries in _batches(Entry.objects.filter(match__mode=match.mode, match__rated=True)):
            rating_updates.rate_again(entries)


@receiver(seats_handed_over)
def credit_guest_matches(guest: User, account: User, **_: object) -> None:
    """Guests have no results, so create them for the matches that the account has taken over."""
    _lock()
    played = Entry.objects.filter(match__seats__user=account)
    for entries in _batches(played.exclude(results__user=account)):
        results, encounters = rows_of(entries)
        _store(
            [one for one in results if one.user_id == account.pk],
            [one for one in encounters if account.pk in (one.user_id, one.opponent_id)],
        )


@transaction.atomic
def rebuild() -> int:
    """Recompute all from matches, seats and annulments. Returns how many figures changed."""
    _lock()
    before = _figures()
    for model in (Result, Encounter, *_FIGURES):
        model.objects.all().delete()
    missing = Match.objects.filter(status=Status.FINISHED, seat_count__gt=1, entry__isnull=True)
    keys = missing.order_by("ended_at", "pk").values_list("pk", flat=True)
    Entry.objects.bulk_create((Entry(match_id=key) for key in keys), BATCH)
    for entries in _batches(Entry.objects.all()):
        _record(entries)
    after = _figures()
    return sum(before.get(key) != after.get(key) for key in before.keys() | after.keys())


def _lock() -> None:
    Ledger.objects.select_for_update().get_or_create(pk=_THE_LEDGER)


def _record(entries: list[Entry]) -> None:
    results, encounters = rows_of(entries)
    mark_rated(encounters)
    rating_updates.rate([entry for entry in entries if entry.match.rated], results, encounters)
    _store(results, encounters)


def _store(results: list[Result], encounters: list[Encounter]) -> None:
    Result.objects.bulk_create(results)
    Encounter.objects.bulk_create(encounters)
    tallies.add(results, encounters)


def _batches(entries: QuerySet[Entry]) -> Iterator[list[Entry]]:
    entries = entries.select_related("match").defer("match__state").order_by("pk")
    last = 0
    while batch := list(entries.filter(pk__gt=last)[:BATCH]):
        yield batch
        last = batch[-1].pk


def _figures() -> dict[tuple[object, ...], object]:
    return {
        (model, row["user_id"], row.get("mode") or row["opponent_id"]): row | {"id": None}
        for model in _FIGURES
        for row in map(dict, model.objects.values())
    }
