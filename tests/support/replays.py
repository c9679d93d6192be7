"""Rebuilds a match from its stored moves."""

from collections.abc import Iterator
from typing import Any

from games.matches.referee import context_of
from games.models import Match, Move
from games.rules import codec
from games.rules.actions import Abandon, Action, Arrive, EnableForfeits, Gather, Postpone, Timeout
from games.rules.party.actions import HOST_ACTIONS, Join, PauseSince, UseWords
from games.rules.table import Seating


def replay(match: Match) -> Iterator[tuple[Move, Any]]:
    """Each move with the state after it."""
    rules, state = match.rules, None
    for move in match.moves.all():
        context = context_of(match, move.at)
        if move.number == 0:
            state = rules.start(match.load_options(), codec.load(Seating, move.action), context)
        else:
            action = _servers_own(move) if move.seat is None else rules.parse(move.action)
            state = rules.apply(state, move.seat, action, context)
        yield move, state


def _servers_own(move: Move) -> Action:
    of_matches = (Arrive, EnableForfeits, Gather, Postpone, Abandon, Timeout)
    of_parties = (*HOST_ACTIONS, Join, PauseSince, UseWords)
    kinds = {kind.type: kind for kind in (*of_matches, *of_parties)}
    return codec.load(kinds[move.action["type"]], move.action)
