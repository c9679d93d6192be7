"""What the screen and each phone may know. A phone's view moves only with its own player."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.race import AttemptOutcome
from games.rules.code_stack.riddles import Riddle
from games.rules.code_stack.towers import Guess
from games.rules.party.state import PartyState, Phase, Player, Settings


@dataclass(frozen=True)
class RoundView:
    phase: Phase
    step: str
    round: int
    rounds: int
    paused: bool
    tower: tuple[str, ...] | None
    """Covered during a pause, which would otherwise be free time to think."""
    clue: str
    answer: Riddle | None
    """Once the round is over."""


@dataclass(frozen=True)
class PhoneView(RoundView):
    player: Player
    outcome: AttemptOutcome | None
    last_guess: Guess | None
    guesses_left: int
    place: int | None
    """Between rounds, unless the standings are hidden."""
    shares_place: bool


@dataclass(frozen=True)
class ScreenView(RoundView):
    settings: Settings
    solving_time: int
    players: tuple[Player, ...]
    deadline: datetime | None
    extra_deadline: datetime | None
    """While somebody with double time is still solving."""
    next_at: datetime | None
    other_answers: tuple[tuple[str, int], ...]
    """Once the round is over: the other words that were given and fit, and by how many."""


def phone_view(state: PartyState, seat: int) -> PhoneView:
    player = state.players[seat]
    if player.gone:
        outside = RoundView("open", "", 0, 0, paused=False, tower=None, clue="", answer=None)
        return PhoneView(
            **vars(outside),
            player=player,
            outcome=None,
            last_guess=None,
            guesses_left=0,
            place=None,
            shares_place=False,
        )
    attempt = state.race.of(seat)
    guesses = attempt.guesses if attempt else Guesses()
    is_ranked = state.phase in ("reveal", "finished") and not state.settings.standings_hidden
    return PhoneView(
        **vars(_round_view(state)),
        player=player,
        outcome=attempt.outcome if attempt else None,
        last_guess=guesses.last,
        guesses_left=guesses.left,
        place=state.place_of(seat) if is_ranked else None,
        shares_place=is_ranked and state.shares_place(seat),
    )


def screen_view(state: PartyState) -> ScreenView:
    deadline = latest = None
    if state.phase == "solving" and state.started_at and not state.paused_at:
        deadline = state.started_at + timedelta(seconds=state.options.solving_time)
        latest = max(prompt.deadline or deadline for prompt in state.table.prompts)
    return ScreenView(
        **vars(_round_view(state)),
        settings=state.settings,
        solving_time=state.options.solving_time,
        players=state.players,
        deadline=deadline,
        extra_deadline=latest if latest != deadline else None,
        next_at=state.table.alarm,
        other_answers=tuple(Counter(_other_answers(state)).most_common()),
    )


def _other_answers(state: PartyState) -> list[str]:
    if state.phase != "reveal":
        return []
    return [word for seat, word in state.other_answers if not state.players[seat].gone]


def _round_view(state: PartyState) -> RoundView:
    is_shown = state.phase == "reveal" or (state.phase == "solving" and not state.paused_at)
    return RoundView(
        phase=state.phase,
        step=state.step,
        round=state.round,
        rounds=state.options.rounds,
        paused=state.paused_at is not None,
        tower=state.riddle.tower if is_shown else None,
        clue=state.riddle.clue if is_shown else "",
        answer=state.riddle if state.phase == "reveal" else None,
    )
