"""Bots' turns. A bot thinks outside the lock, and the referee carries out its plan on time."""

import hmac
from datetime import datetime, timedelta

from django.db.models import QuerySet

from games.bots.bot import Decision
from games.bots.deciding import decide
from games.dictionaries.editions import source_of
from games.kit.after_commit import dispatch
from games.kit.child_process import run_heavy
from games.kit.work_queue import WorkQueue
from games.matches.referee import Referee, context_of, refereeing
from games.matches.seat_facts import LOST_AFTER
from games.models import Match, Seat, Status
from games.models.failure import Work
from games.rules.code_stack.actions import Open
from games.rules.sides import side_with
from games.rules.table import Prompt

MAX_PER_SWEEP = 100
LIVE_COURTESY = timedelta(seconds=15)
CORRESPONDENCE_COURTESY = timedelta(minutes=1)
LAST_MOMENT = timedelta(seconds=1)
WITHOUT_DEADLINE = timedelta(days=3)


# The attempts span about two hours. After the last, the bot's clock runs out like a player's.
QUEUE = WorkQueue(
    work=Work.BOTS,
    model=Seat,
    due_field="think_at",
    attempts_field="think_attempts",
    lease=timedelta(seconds=10),
    max_attempts=14,
    first_pause=timedelta(seconds=2),
)


def think(seat_id: int) -> None:
    QUEUE.attempt(seat_id, _think)


def sweep() -> None:
    """Ask again for every turn whose task seems lost, or has failed."""
    for seat_id in QUEUE.find_lost(LOST_AFTER, MAX_PER_SWEEP):
        dispatch("games.tasks.bots.think", seat_id)


def _think(leased: QuerySet[Seat]) -> None:
    playing = leased.filter(match__status=Status.PLAYING)
    seat = playing.select_related("user", "match__edition").first()
    if seat is None:
        leased.update(think_at=None)
        return
    match = seat.match
    state = match.load_state()
    prompt = state.table.prompt_for(seat.number)
    if prompt.kind == "open":
        # It opens and answers in one step later, so that no clock runs while a worker is away.
        state = match.rules.apply(state, seat.number, Open(), context_of(match, seat.changed_at))
    decision = run_heavy(
        decide,
        source_of(match.edition),
        match.mode,
        seat.user.bot_level,
        seat.number,
        state.options,
        match.rules.sight(state, seat.number),
        _own_seed(match, seat),
    )
    with refereeing(match.pk) as referee:
        row = referee.seats[seat.number]
        still_open = referee.prompt_of(row)
        if row.think_at and still_open and still_open.id == prompt.id:
            _settle_on(decision, prompt, row, referee)
        referee.catch_up()


def _settle_on(decision: Decision, prompt: Prompt, seat: Seat, referee: Referee) -> None:
    took = timedelta(seconds=decision.seconds)
    assert seat.prompted_at
    if prompt.kind != "open":
        if _would_forestall_a_person(prompt, referee):
            took = _courtesy(prompt, seat.prompted_at, live=referee.state.options.live)
        referee.plan(seat, decision.action, seat.prompted_at + took)
        return
    referee.catch_up()
    if referee.prompt_of(seat) is None:
        return
    referee.apply(seat.number, Open())
    solving = referee.prompt_of(seat)
    assert solving
    if solving.deadline and referee.now + took > solving.deadline:
        referee.plan(seat, decision.action, referee.now + took)  # The clock will run out first.
    else:
        # Its clock is its own, so nobody has to sit the time out.
        referee.apply(seat.number, decision.action, at=referee.now + took)


def _courtesy(prompt: Prompt, prompted_at: datetime, *, live: bool) -> timedelta:
    """A team-mate may be in the middle of a word, so the bot builds only to save the round."""
    if prompt.kind != "build":
        return LIVE_COURTESY if live else CORRESPONDENCE_COURTESY
    return prompt.deadline - prompted_at - LAST_MOMENT if prompt.deadline else WITHOUT_DEADLINE


def _would_forestall_a_person(prompt: Prompt, referee: Referee) -> bool:
    """Accepting a word ends the others' chance to doubt it, and a team builds only one tower."""
    table = referee.state.table
    people = [p.seat for p in table.prompts if not referee.seats[p.seat].user.is_bot]
    if prompt.kind == "build":
        return any(seat in people for seat in side_with(prompt.seat, referee.match.sides))
    return prompt.kind == "respond" and bool(people)


def _own_seed(match: Match, seat: Seat) -> str:
    """The match's seed would tell the bot every buried tile."""
    return hmac.new(match.seed.encode(), f"bot {seat.number}".encode(), "sha256").hexdigest()
