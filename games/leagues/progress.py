"""Brings a league's matches in line with its rows: seats, stops and forfeits them, and ends it.

Every change only writes its own row and calls `note_change`. `catch_up` does the rest, one pairing
to a transaction, so it is safe to repeat, to run twice at once, and to kill at any point.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from games.kit import news
from games.kit.after_commit import dispatch
from games.kit.errors import TooMany
from games.kit.work_queue import WorkQueue
from games.leagues.fixtures import fixtures_of
from games.leagues.standings import DRAW, Result
from games.leagues.tables import round_start
from games.lobby.arranging import arrange
from games.lobby.waiting_room import Setup
from games.matches.referee import refereeing
from games.matches.signals import match_ended
from games.models import League, Match, Status
from games.models.failure import Work
from games.models.league import LeagueStatus, Pairing, Verdict
from games.models.rating import Entry
from games.rules import codec
from games.rules.actions import Abandon, Resign
from games.rules.registry import MODES
from games.social import relations

MAX_PER_SWEEP = 20
NO_ROOM_PAUSE = timedelta(minutes=10)
"""How long a pairing waits when one of its players is at their limit of matches."""

queue = WorkQueue(
    work=Work.LEAGUES,
    model=League,
    attempts_field="attempts",
    lease=timedelta(minutes=2),
    max_attempts=20,
    first_pause=timedelta(seconds=10),
)


def note_change(leagues: QuerySet[League]) -> None:
    """Open pages fetch the league anew, and a worker catches up unless the request has."""
    leagues.update(seq=F("seq") + 1, due_at=timezone.now())


def sweep() -> None:
    for league_id in queue.due().values_list("pk", flat=True)[:MAX_PER_SWEEP]:
        queue.attempt(league_id, partial(_work_on, league_id))


def _work_on(league_id: str, leased: QuerySet[League]) -> None:
    next_look = catch_up(league_id)
    leased.update(due_at=next_look, attempts=0)


def catch_up(league_id: str) -> datetime | None:
    """Returns when there will be more to do without a further change, if ever."""
    own = League.objects.filter(pk=league_id)
    league = own.exclude(status=LeagueStatus.OPEN).first()
    if league is None:
        return None
    while (next_look := _next_round_at(league)) and next_look <= timezone.now():
        league.rounds_begun += 1
        own.filter(rounds_begun__lt=league.rounds_begun).update(rounds_begun=league.rounds_begun)
    withdrawn = set(league.entrants.filter(withdrawn=True).values_list("pk", flat=True))
    changes = 0
    for one in fixtures_of(league):
        has_leaver = bool({one.first, one.second} & withdrawn)
        if one.match and one.is_running and (one.is_decided or has_leaver):
            changes += _end_match(one.match)
        elif one.state == "waiting" and (has_leaver or one.round <= league.rounds_begun):
            try:
                changes += _settle(one.id, league)
            except TooMany:
                next_look = timezone.now() + NO_ROOM_PAUSE
    if _update_status(league) or changes:
        own.update(seq=F("seq") + 1)
    return next_look


def setup_of(league: League, *, rated: bool = False) -> Setup:
    names = MODES[league.mode].option_names
    options = {name: value for name, value in league.options.items() if name in names}
    return Setup(league.mode, league.language, 2, options, rated, group=league.group_id)


def _next_round_at(league: League) -> datetime | None:
    if league.rounds_begun >= league.round_count:
        return None
    return round_start(league, league.rounds_begun + 1)


@transaction.atomic
def _settle(pairing_id: int, league: League) -> bool:
    """Seat the two, or decide the pairing if they cannot meet."""
    pairing = Pairing.objects.select_for_update().filter(pk=pairing_id, verdict="").first()
    if pairing is None or (pairing.match and pairing.match.status != Status.ABORTED):
        return False
    entrants = (pairing.first, pairing.second)
    players = [one.user for one in entrants]
    absent = [one.withdrawn or not one.user.is_active for one in entrants]
    if any(absent):
        pairing.verdict, pairing.result = Verdict.WALKOVER, codec.dump(Result.of_forfeit(*absent))
    elif relations.is_blocked(*players):
        pairing.verdict, pairing.result = Verdict.UNSEATED, codec.dump(Result((DRAW, DRAW)))
    else:
        rated = league.rated and not any(player.is_guest for player in players)
        pairing.match = arrange(players, setup_of(league, rated=rated), no_show_forfeits=True)
    pairing.save()
    return True


def _end_match(match_id: str) -> bool:
    with refereeing(match_id) as referee:
        referee.catch_up()
        pairing = Pairing.objects.filter(match=match_id).first()
        if pairing is None or referee.match.ended:
            return False
        if pairing.verdict:
            referee.apply(None, Abandon())
        elif pairing.first.withdrawn or pairing.second.withdrawn:
            referee.apply(0 if pairing.first.withdrawn else 1, Resign())
    return True


@transaction.atomic
def _update_status(league: League) -> bool:
    """A result that is taken back opens a finished league again."""
    own = League.objects.filter(pk=league.pk)
    stored = own.select_for_update(no_key=True).values_list("status", flat=True).first()
    is_over = all(one.is_decided for one in fixtures_of(league))
    status = LeagueStatus.FINISHED if is_over else LeagueStatus.PLAYING
    if stored in (None, status):
        return False
    own.update(status=status)
    inform: Callable[[User, League, str], None] = news.tell if is_over else news.withdraw
    for entrant in league.entrants.filter(withdrawn=False).select_related("user"):
        inform(entrant.user, league, "league_finished")
    return True


@receiver(match_ended)
def _count_match(match: Match, **_: object) -> None:
    if match.group_id and not match.hosted:
        note_change(League.objects.filter(pairings__match=match))
        dispatch("games.tasks.leagues.sweep_leagues")


@receiver(post_save, sender=Entry)
def _count_annulment(instance: Entry, raw: bool, **_: object) -> None:
    if instance.annulment and not raw:
        note_change(League.objects.filter(pairings__match=instance.match_id))
