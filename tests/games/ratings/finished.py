"""Finished matches: rows for figures alone, or played through the referee."""

from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from games.dictionaries.editions import current_edition
from games.kit.submissions import Submission
from games.lobby import waiting_room
from games.matches import play
from games.models import Match, Seat, Status
from games.models.rating import Encounter, HeadToHead, ModeTally, Rating, Result
from games.ratings import standings
from tests.support.matches import PASS, account


@transaction.atomic
def finished(*players, ranks=None, mode="duel", rated=True, **options):
    """Players are users or names, the winner first unless there are ranks."""
    users = [account(one) if isinstance(one, str) else one for one in players]
    match = Match.objects.create(
        mode=mode,
        mode_version=1,
        language="en",
        edition=current_edition("en"),
        options=options,
        seat_count=len(users),
        rated=rated,
        status=Status.FINISHED,
        ended_at=timezone.now(),
    )
    seats = Seat.objects.bulk_create(
        Seat(match=match, number=number, user=user, active=False, rank=rank)
        for number, (user, rank) in enumerate(zip(users, ranks or range(1, 9), strict=False))
    )
    standings.rate(match, seats)
    return match


def act(match_id, user, action):
    table = Match.objects.get(pk=match_id).load_state().table
    prompt = table.prompt_for(user.seats.get(match=match_id).number)
    submission = Submission(request_id=uuid4().hex, prompt_id=prompt and prompt.id, action=action)
    play.act(match_id, user, submission)


def under_way(host, rival, rated=True):
    """The key of a Stack Spell match in which both have acted, so that resigning loses it."""
    match = waiting_room.create(host, waiting_room.Setup("stack_spell", "en", 2, rated=rated))
    waiting_room.join(match.pk, rival, match.invite)
    for _ in range(2):
        act(match.pk, Seat.objects.get(match=match, awaited=True).user, PASS)
    return match.pk


def record(user, mode="duel"):
    return ModeTally.objects.values_list("won", "drawn", "lost").get(user=user, mode=mode)


def head_to_head(user, opponent):
    pair = HeadToHead.objects.filter(user=user, opponent=opponent)
    return pair.values_list("won", "drawn", "lost").first()


def figures():
    """Everything that follows from the ledger, to the last digit."""
    return [
        sorted(repr(row | {"id": None}) for row in model.objects.values())
        for model in (Rating, Result, Encounter, ModeTally, HeadToHead)
    ]
