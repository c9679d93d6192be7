"""Asks for reviews, and works them out a piece at a time so that no bot waits long behind one."""

import hashlib
import json
from contextlib import suppress
from datetime import timedelta

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games.dictionaries.editions import source_of
from games.kit.after_commit import dispatch
from games.kit.child_process import Interrupted, run_heavy
from games.kit.work_queue import WorkQueue
from games.matches import deals
from games.matches.sights import MatchSight
from games.matches.signals import match_ended
from games.matches.stored_sights import sights_of
from games.models import Edition, Match, Status
from games.models.failure import Work
from games.models.review import Review
from games.reviews.analysis.outlines import Record, outline_of, steps_reader
from games.reviews.analysis.steps import Outline, examine, next_piece
from games.reviews.analysis.summary import summarise
from games.rules import codec

LEASE = timedelta(seconds=30)
MAX_FAILURES = 3
MAX_PER_SWEEP = 20
_RESULTS = ("outline", "deal", "findings", "summary")

QUEUE = WorkQueue(
    work=Work.REVIEWS,
    model=Review,
    attempts_field="failures",
    lease=LEASE,
    max_attempts=MAX_FAILURES,
    first_pause=timedelta(seconds=15),
)


def has_review(match: Match | MatchSight) -> bool:
    was_played = match.status == Status.FINISHED and not match.forfeited
    return was_played and steps_reader(match.mode) is not None


@receiver(match_ended)
def request_review(match: Match, **_: object) -> Review | None:
    """Safe to repeat, and cheap enough for the transaction that finishes the match."""
    if not has_review(match):
        return None
    return _request(f"match/{match.pk}", match=match, edition_id=match.edition_id)


def request_review_of(outline: Outline, edition: Edition) -> Review:
    """For play outside a match. Equal runs share one review, and an amended run gets a new one."""
    data = codec.dump(outline)
    digest = hashlib.sha256(json.dumps([edition.pk, data], sort_keys=True).encode()).hexdigest()
    return _request(f"run/{digest}", outline=data, edition=edition)


def advance(subject: str) -> None:
    """Work out the next piece, unless another worker is at it."""
    with suppress(Interrupted):
        QUEUE.attempt(subject, _advance)


def sweep() -> None:
    for subject in QUEUE.find_lost(timedelta(0), MAX_PER_SWEEP):
        _queue(subject)


def _advance(leased: QuerySet[Review]) -> None:
    if review := leased.select_related("edition", "match__edition").first():
        _examine_next_piece(review)
        results = {name: getattr(review, name) for name in _RESULTS}
        due_at = None if review.summary else timezone.now()
        if leased.update(**results, due_at=due_at, failures=0) and due_at:
            _queue(review.subject)


def _request(subject: str, **fields: object) -> Review:
    review, is_new = Review.objects.get_or_create(
        subject=subject, defaults={"due_at": timezone.now(), **fields}
    )
    if is_new:
        _queue(subject)
    return review


def _queue(subject: str) -> None:
    dispatch("games.tasks.reviews.advance_review", subject)


def _examine_next_piece(review: Review) -> None:
    if review.outline is None and (match := review.match):
        record = Record(match.mode, match.options, sights_of(match), deals.deal_of(match))
        review.outline = codec.dump(run_heavy(outline_of, record))
        review.deal = deals.disclosure(match)
    outline = codec.load(Outline, review.outline)
    piece = next_piece(outline.steps[len(review.findings) :])
    review.findings += run_heavy(examine, source_of(review.edition), piece)
    if len(review.findings) == len(outline.steps):
        review.summary = codec.dump(summarise(outline, review.findings))
