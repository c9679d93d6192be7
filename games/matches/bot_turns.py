"""Bots' turns. A bot thinks outside the lock, and the referee carries out its plan on time."""

import hmac
from datetime import timedelta

from django.db.models import QuerySet

from games.bots.bot import Decision
from games.bots.deciding import decide
from games.bots.registry import BOTS
from games.dictionaries.editions import source_of
from games.kit.after_commit import dispatch
from games.kit.child_process import run_heavy
from games.kit.work_queue import WorkQueue
from games.matches.referee import Referee, context_of, refereeing
from games.matches.seat_facts import LOST_AFTER
from games.models import Match, Seat, Status
from games.models.failure import Work
from games.rules.table import Prompt

MAX_PER_SWEEP = 100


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
    if starter := match.rules.clock_starter(prompt):
        # Only on a copy. The real clock starts once the answer is ready, so that a slow or lost
        # worker costs the bot no time.
        state = match.rules.apply(state, seat.number, starter, context_of(match, seat.changed_at))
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
            _schedule(decision, prompt, row, referee)
        referee.catch_up()


def _schedule(decision: Decision, prompt: Prompt, seat: Seat, referee: Referee) -> None:
    took = timedelta(seconds=decision.seconds)
    assert seat.prompted_at
    starter = referee.match.rules.clock_starter(prompt)
    if starter is None:
        if _would_preempt_a_person(prompt, referee):
            bot = BOTS[referee.match.mode]
            took = bot.patience(prompt, seat.prompted_at, live=referee.state.options.live)
        referee.plan(seat, decision.action, seat.prompted_at + took)
        return
    referee.catch_up()
    if referee.prompt_of(seat) is None:
        return
    referee.apply(seat.number, starter)
    solving = referee.prompt_of(seat)
    assert solving
    if solving.deadline and referee.now + took > solving.deadline:
        referee.plan(seat, decision.action, referee.now + took)  # The clock will run out first.
    else:
        # Nobody else sees this clock, so the answer is stored now and dated ahead.
        referee.apply(seat.number, decision.action, at=referee.now + took)


def _would_preempt_a_person(prompt: Prompt, referee: Referee) -> bool:
    others = (referee.seats[seat] for seat in referee.match.rules.preempts(referee.state, prompt))
    return any(referee.prompt_of(other) and not other.user.is_bot for other in others)


def _own_seed(match: Match, seat: Seat) -> str:
    """The match's seed would tell the bot every buried tile."""
    return hmac.new(match.seed.encode(), f"bot {seat.number}".encode(), "sha256").hexdigest()
