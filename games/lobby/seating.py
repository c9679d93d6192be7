"""Who may take which seat of an open match. Every way into a match ends here."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db.models import F

from accounts.models import User
from games.kit import news
from games.kit.errors import Forbidden, Stale, TooMany
from games.matches.referee import Referee, refereeing
from games.matches.sockets.broadcast import announce_new_numbers
from games.models import Match, Seat, Status
from games.models.offer import CallOff, Listing, Rematch
from games.rules.errors import Illegal
from games.rules.sides import seat_teams
from games.social import relations

MAX_MATCHES, MAX_MATCHES_OF_A_GUEST = 200, 50


@contextmanager
def before_start(match_id: str) -> Iterator[Referee]:
    """Like `refereeing`. Once the match is no longer open, its listing and challenges go."""
    previous = Rematch.objects.filter(match=match_id).values_list("previous", flat=True).first()
    with ExitStack() as locks:
        # Locks are always taken in this order: the older match, the newer one, a player.
        before = locks.enter_context(refereeing(previous)) if previous else None
        referee = locks.enter_context(refereeing(match_id))
        if referee.match.is_party:
            raise Match.DoesNotExist
        seq = referee.match.seq
        yield referee
        if referee.match.seq == seq:
            return
        if before:
            announce_rematch(before)
        if referee.match.status != Status.OPEN:
            Listing.objects.filter(match=match_id).delete()
            referee.match.challenges.filter(declined=False).delete()


def call_off(
    referee: Referee, reason: CallOff.Reason, by: Seat | None = None, successor: Match | None = None
) -> None:
    CallOff.objects.create(
        match=referee.match, reason=reason, seat=by.number if by else None, successor=successor
    )
    referee.call_off()
    if successor or _was_left_in_the_lobby(referee):
        return
    for seat in referee.seats:
        if seat is not by:
            news.tell(seat.user, referee.match, "called_off")
    if reason == CallOff.Reason.EXPIRED:
        for unanswered in referee.match.challenges.filter(declined=False).select_related("user"):
            news.tell(unanswered.user, referee.match, "missed")


def _was_left_in_the_lobby(referee: Referee) -> bool:
    """Closing the page is how a host withdraws a live offer, so its end is no news to them."""
    live = Listing.objects.filter(match=referee.match, attended_until__isnull=False)
    return len(referee.seats) == 1 and live.exists()


def start(referee: Referee, by: User) -> None:
    """Start, and tell the players who get neither a turn notice nor a live match's call."""
    referee.start()
    if not referee.match.live:
        starter = referee.seats[0].user if by.is_bot else by  # The host seats the bots.
        for seat in referee.seats:
            if not seat.awaited and not (referee.match.hosted and seat.user == starter):
                news.tell(seat.user, referee.match, "started")


def close_gaps(referee: Referee) -> None:
    """Number the seats from 0 without a gap. Teams stay together as far as their sizes allow."""
    seats = referee.seats
    if seats[-1].number < len(seats):
        return
    match = referee.match
    teams = [[seat for seat in seats if seat.number in side] for side in match.sides]
    sides = match.rules.sides(match.options, len(seats))
    seats[:] = seat_teams(sorted(teams, key=len, reverse=True), sides)
    # Move all numbers out of the way first: the unique constraint is checked row by row.
    match.seats.update(number=F("number") + match.seat_count)
    for number, seat in enumerate(seats):
        seat.number = number
        seat.save(update_fields=["number"])
    announce_new_numbers(seats)


def announce_rematch(ended: Referee) -> None:
    """Refresh the ended match's open pages, without moving it up in its players' lists."""
    times = [seat.changed_at for seat in ended.seats]
    ended.tell_players()
    for seat, time in zip(ended.seats, times, strict=True):
        seat.changed_at = time


def sit_down(
    referee: Referee, user: User, number: int | None = None, *, in_browser: bool = False
) -> None:
    """Take the seat kept for the player, or else the first free one. A full match starts."""
    match = referee.match
    require_open(match)
    _require_same_class(match, user)
    if user.is_bot and match.load_options().people_only:
        raise Illegal("people_only")
    if match.rated and (user.is_guest or user.is_bot):
        raise Forbidden("rated_needs_account")
    if not user.is_bot and not match.rules.practice:
        if relations.kept_from(user) & {seat.user_id for seat in referee.seats}:
            raise Forbidden("not_for_you")
        _require_room(user)
    if number is None:
        number = _claim_seat(referee, user)
    # From the spectators' count, so that it does not fall for someone who was watching.
    seat = match.seats.create(number=number, user=user, seq=match.seq, in_browser=in_browser)
    referee.seats.append(seat)
    referee.seats.sort(key=lambda seat: seat.number)
    referee.tell_everyone()
    if len(referee.seats) == match.seat_count:
        start(referee, by=user)


def require_open(match: Match) -> None:
    if match.status != Status.OPEN:
        raise Stale("already_started" if match.started_at else "called_off")


def _require_same_class(match: Match, user: User) -> None:
    """Pupils sit only in their class's matches, and nobody from outside sits in those."""
    is_fenced = user.is_pupil or (match.group and match.group.is_class)
    if is_fenced and not user.memberships.filter(group=match.group_id).exists():
        raise Forbidden("not_for_you")


def _require_room(user: User) -> None:
    user.lock()
    limit = MAX_MATCHES_OF_A_GUEST if user.is_guest else MAX_MATCHES
    if user.seats.filter(active=True, match__seat_count__gt=1).count() >= limit:
        raise TooMany("too_many_matches", most=limit)


def _claim_seat(referee: Referee, user: User) -> int:
    match = referee.match
    kept = dict(match.challenges.filter(declined=False).values_list("user", "seat"))
    if user.pk in kept:
        match.challenges.filter(user=user).delete()
        return int(kept[user.pk])
    if user.is_guest and user.nickname.casefold() in _nicknames(referee.seats):
        raise Forbidden("name_taken")
    taken = {*kept.values(), *(seat.number for seat in referee.seats)}
    if free := set(range(match.seat_count)) - taken:
        return min(free)
    raise Forbidden("not_for_you")


def _nicknames(seats: list[Seat]) -> set[str]:
    return {seat.user.nickname.casefold() for seat in seats if seat.user.is_guest} - {""}
