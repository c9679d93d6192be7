"""What a group's owner does with a league. Call `progress.catch_up` after the commit."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.dictionaries.on_offer import require_on_offer
from games.groups.access import require_owner
from games.kit import news
from games.kit.errors import Stale, TooMany
from games.leagues import schedule
from games.leagues.entries import changed, locked, withdraw
from games.leagues.fixtures import fixtures_of
from games.leagues.progress import setup_of
from games.leagues.standings import Result
from games.leagues.tables import table_of
from games.lobby.receipts import request_key
from games.lobby.waiting_room import Setup
from games.models import League, Membership
from games.models.league import Entrant, LeagueStatus, Pairing, Rounds, Verdict
from games.ratings.standings import standings
from games.rules import codec
from games.rules.errors import Illegal
from games.rules.registry import MODES

MAX_UNFINISHED = 10
"""In each group."""


@transaction.atomic
def create(
    owner: Membership,
    setup: Setup,
    rounds: str,
    *,
    rated: bool,
    request_id: str | None = None,
    previous: League | None = None,
) -> League:
    """`rated` holds only where the options allow a rating."""
    group = owner.group
    group.lock()
    require_owner(owner)
    key = request_key(owner.user, request_id and f"{group.pk}/{request_id}")
    if key and (earlier := group.leagues.filter(request_key=key).first()):
        return earlier
    require_on_offer(setup.language)
    options = setup.as_fields()["options"]
    if options["turn_seconds"] is None:  # A no-show would hold it up for ever.
        raise Illegal("league_needs_clock")
    if group.leagues.exclude(status=LeagueStatus.FINISHED).count() >= MAX_UNFINISHED:
        raise TooMany("too_many_leagues", most=MAX_UNFINISHED)
    league = group.leagues.create(
        mode=setup.mode,
        language=setup.language,
        options=options,
        rated=rated
        and not owner.group.is_class
        and MODES[setup.mode].parse_options(setup.options, setup.seats).ratable,
        rounds=rounds,
        request_key=key,
        previous=previous,
        season=previous.season + 1 if previous else 1,
    )
    for other in group.memberships.exclude(pk=owner.pk).select_related("user"):
        news.tell(other.user, league, "league_open")
    return league


@transaction.atomic
def next_season(owner: Membership, league: League) -> League:
    """With the same game, and everyone entered who finished this one and is still a member."""
    owner.group.lock()
    require_owner(owner)
    if following := League.objects.filter(previous=league).first():
        return following
    if locked(league).status != LeagueStatus.FINISHED:
        raise Stale("league_not_finished")
    following = create(owner, setup_of(league), league.rounds, rated=league.rated, previous=league)
    staying = league.entrants.filter(withdrawn=False, user__memberships__group=owner.group)
    Entrant.objects.bulk_create(Entrant(league=following, user_id=one.user_id) for one in staying)
    return following


@transaction.atomic
def start(owner: Membership, league: League) -> None:
    """Draws up every pairing, and begins the first round. Starting twice is starting once."""
    league = locked(league)
    require_owner(owner)
    if league.status != LeagueStatus.OPEN:
        return
    require_on_offer(league.language)
    league.entrants.filter(user__is_active=False).delete()
    entrants = _seeded(league)
    if len(entrants) < 2:
        raise Illegal("too_few_entrants")
    pairings = []
    for number, division in enumerate(schedule.divisions_of(entrants), start=1):
        for entrant in division:
            entrant.division, entrant.seed = number, entrants.index(entrant)
        for turn, pairs in enumerate(schedule.round_robin(division), start=1):
            pairings += [Pairing(league=league, round=turn, first=a, second=b) for a, b in pairs]
    Entrant.objects.bulk_update(entrants, ["division", "seed"])
    Pairing.objects.bulk_create(pairings)
    league.status, league.started_at = LeagueStatus.PLAYING, timezone.now()
    league.round_count = max(pairing.round for pairing in pairings)
    league.rounds_begun = league.round_count if league.rounds == Rounds.AT_ONCE else 1
    league.save()
    for member in User.objects.filter(memberships__group=owner.group):
        news.withdraw(member, league, "league_open")
    changed(league)


@transaction.atomic
def begin_round(owner: Membership, league: League, number: int) -> None:
    """By its number, so that a second tap does not begin the round after it."""
    league = locked(league)
    require_owner(owner)
    if 1 <= number <= league.rounds_begun:
        return
    is_next = number == league.rounds_begun + 1 <= league.round_count
    if not is_next or league.rounds != Rounds.BY_BUTTON:
        raise Stale("no_such_round")
    League.objects.filter(pk=league.pk).update(rounds_begun=number)
    changed(league)


@transaction.atomic
def take_out(owner: Membership, league: League, user: User) -> None:
    """Withdraws a player who cannot or does not do it themselves."""
    league = locked(league)
    require_owner(owner)
    if league.status == LeagueStatus.FINISHED:
        raise Stale("league_finished")
    if withdraw(league, user, by=owner.user) and user != owner.user:
        news.tell(user, league, "league_taken_out")


@transaction.atomic
def cut_short(owner: Membership, league: League) -> None:
    """The table stands as it is. What is undecided is called off, and counts for nobody."""
    league = locked(league)
    require_owner(owner)
    undecided = [one.id for one in fixtures_of(league) if not one.is_decided]
    league.pairings.filter(pk__in=undecided, verdict="").update(verdict=Verdict.UNSEATED)
    League.objects.filter(pk=league.pk).update(rounds_begun=league.round_count)
    changed(league)


@transaction.atomic
def enter_result(
    owner: Membership, pairing: Pairing, result: Result | None, seen: str | None = None
) -> None:
    """It overrules the pairing's match, and moves no rating. None takes the entry back.

    `seen` is the version of the fixture that the owner had before them.
    """
    locked(pairing.league)
    pairing = Pairing.objects.select_for_update().get(pk=pairing.pk)
    require_owner(owner)
    stored = codec.dump(result) if result else None
    if stored == (pairing.result if pairing.verdict == Verdict.ENTERED else None):
        return
    if seen and seen != next(f.version for f in fixtures_of(pairing.league) if f.id == pairing.pk):
        raise Stale("pairing_changed")
    pairing.verdict, pairing.result = Verdict.ENTERED if result else "", stored
    pairing.save()
    pairing.entries.create(user=owner.user, result=stored, at=timezone.now())
    for entrant in (pairing.first, pairing.second):
        if entrant.user != owner.user and not entrant.withdrawn:
            news.tell(entrant.user, pairing, "league_result")
    changed(pairing.league)


@transaction.atomic
def delete(owner: Membership, league: League) -> None:
    """Matches that are under way go on, outside any league."""
    league = locked(league)
    require_owner(owner)
    if league.status == LeagueStatus.FINISHED:
        raise Stale("league_finished")
    for member in User.objects.filter(memberships__group=owner.group):
        news.withdraw(member, league, "league_open")
    others = league.entrants.filter(withdrawn=False).exclude(user=owner.user_id)
    for entrant in others.select_related("user"):
        news.tell(entrant.user, owner.group, "league_deleted")
    league.delete()


def _seeded(league: League) -> list[Entrant]:
    """By the last season of this game, after promotion. Newcomers follow, by rating."""
    finished = league.group.leagues.filter(mode=league.mode, status=LeagueStatus.FINISHED)
    last = league.previous or finished.order_by("started_at").last()
    order = schedule.after_promotion(table_of(last).final_order) if last else []
    entrants = list(league.entrants.select_related("user").order_by("pk"))
    ratings = standings((one.user for one in entrants), league.mode)

    def seed(one: Entrant) -> tuple[int, int]:
        place = order.index(one.user_id) if one.user_id in order else len(order)
        return place, -ratings[one.user_id].rating

    return sorted(entrants, key=seed)
