"""A whole match between bots, on a clock of its own."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from games.bots.deciding import Decision, decide_with
from games.rules.actions import Action, Timeout
from games.rules.chance import Chance
from games.rules.context import Context
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.mode import AnyMode, Sight
from games.rules.options import Options
from games.rules.table import Result, Seating

Decider = Callable[[Dictionary, str, str, int, Options, Sight[Any], str], Decision]
_Plan = tuple[datetime, int, Action, Sight[Any]]
"""When which seat will do what, and what it saw when it decided."""

_START = datetime(2000, 1, 1, tzinfo=UTC)
_INSTANT = timedelta(microseconds=1)


def play_match(
    mode: AnyMode,
    options: Options,
    levels: Sequence[str],
    dictionary: Dictionary,
    seed: str,
    decider: Decider = decide_with,
) -> Result:
    """The levels are by seat. As on the site, a match with bots is unrated."""
    now = _START

    def context() -> Context:
        return Context(now, dictionary, Chance(f"{seed}/deal"))

    def plan(seat: int) -> _Plan:
        sight = mode.sight(state, seat)
        decision = decider(dictionary, mode.key, levels[seat], seat, options, sight, f"{seed}/bot")
        return now + timedelta(seconds=decision.seconds), seat, decision.action, sight

    state = mode.start(options, Seating(tuple(map(str, range(len(levels))))), context())
    plans: dict[str, _Plan] = {}
    while not (result := mode.result(state)):
        plans = {p.id: plans.get(p.id) or plan(p.seat) for p in mode.waiting(state)}
        first = min(plans, key=lambda prompt_id: plans[prompt_id][0], default=None)
        wake_at = state.table.wake_at
        if first is None or (wake_at and wake_at < plans[first][0]):
            now = wake_at + _INSTANT
            state = mode.apply(state, None, Timeout(), context())
            continue
        now, seat, action, seen = plans.pop(first)
        try:
            state = mode.apply(state, seat, action, context())
        except Illegal:
            # The bot is asked again if a rival has changed the position, as at a shared box.
            if mode.sight(state, seat) == seen:
                raise
    return result
