"""The party as a mode. Its match never ends, since "Play again" keeps the room."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from games.rules.actions import Action, Resign, Timeout
from games.rules.code_stack.actions import GuessWord
from games.rules.context import Context
from games.rules.errors import Illegal, Malformed
from games.rules.mode import Mode, Sight
from games.rules.party import rounds
from games.rules.party.actions import (
    Adjust,
    DoubleTime,
    EndRound,
    Finish,
    Join,
    Next,
    Pause,
    PauseSince,
    PlayAgain,
    Readmit,
    Remove,
    Resume,
    UseWords,
)
from games.rules.party.state import MAX_PLAYERS, PartyOptions, PartyState, Player
from games.rules.party.views import PhoneView, ScreenView, phone_view, screen_view
from games.rules.table import Prompt, Seating, Table

CLOSED_BY = {"solved": "already_solved", "out_of_guesses": "out_of_guesses"}

View = PhoneView | ScreenView


class PartyMode(Mode[PartyOptions, PartyState, View]):
    key = "party"
    seat_counts = range(1)  # It starts empty, and players join as it runs.
    pauses_for_outages = True
    actions = (GuessWord,)
    options_type = PartyOptions
    state_type = PartyState

    def start(self, options: PartyOptions, seats: Seating, ctx: Context) -> PartyState:
        return rounds.dealt(PartyState(options=options, table=Table.of(0)), ctx)

    def apply(
        self, state: PartyState, seat: int | None, action: Action, ctx: Context
    ) -> PartyState:
        """The host's actions belong to no seat, like the server's."""
        if isinstance(action, Timeout):
            state = super().apply(state, seat, action, ctx)
        elif seat is not None:
            state = self.play(state, seat, action, ctx)
        elif isinstance(action, Join | Readmit | Remove | DoubleTime):
            state = _seat_player(state, action, ctx.now)
        else:
            state = _lead(state, action, ctx)
        return rounds.with_clocks(state, ctx.now)

    def play(self, state: PartyState, seat: int, action: Action, ctx: Context) -> PartyState:
        if isinstance(action, Resign):
            return state if state.players[seat].gone else _without(state, seat, "left")
        prompt, attempt = self.prompt_at(state, seat, ctx.now), state.race.of(seat)
        if not (isinstance(action, GuessWord) and prompt and attempt):
            raise Illegal("not_now")
        if state.paused_at and prompt.deadline is None:
            raise Illegal("party_paused")
        if ctx.now > state.deadline_of(attempt):
            raise Illegal("too_late")
        return rounds.after_guess(state, attempt, action.word, ctx)

    def prompt_at(self, state: PartyState, seat: int, arrived_at: datetime) -> Prompt | None:
        """An answer that came in time counts, even if another process has ended the round since."""
        attempt = state.race.of(seat)
        if attempt and attempt.outcome == "out_of_time" and not state.players[seat].gone:
            deadline = state.deadline_of(attempt)
            if state.phase == "reveal" and state.changed_at:
                deadline = min(deadline, state.changed_at)
            if arrived_at < deadline:
                return Prompt(state.table.last_closed(seat), seat, "guess", deadline, "solving")
        return state.table.prompt_for(seat)

    def why_closed(self, state: PartyState, seat: int, action: Action) -> str:
        attempt = state.race.of(seat)
        if state.players[seat].gone:
            return "not_in_party"
        return CLOSED_BY.get(attempt.outcome or "", "round_over") if attempt else "round_over"

    def after_outage(self, state: PartyState, began: datetime, ended: datetime) -> Action | None:
        """The round stands as it stood, until the host resumes it."""
        is_hit = state.changed_at and state.changed_at < ended and state.table.wake_at
        return PauseSince(began) if is_hit else None

    def miss(self, state: PartyState, prompts: Sequence[Prompt], ctx: Context) -> PartyState:
        return rounds.ended_for(state, [prompt.seat for prompt in prompts], "out_of_time")

    def ring(self, state: PartyState, ctx: Context) -> PartyState:
        return rounds.next_round(state, ctx.now)

    def play_on_without(self, state: PartyState, seats: Sequence[int], ctx: Context) -> PartyState:
        raise AssertionError("nobody leaves a party's table for good")

    def scores(self, state: PartyState) -> tuple[int, ...]:
        return tuple(player.score for player in state.players)

    def view(self, state: PartyState, seat: int | None) -> View:
        return screen_view(state) if seat is None else phone_view(state, seat)

    def sight(self, state: PartyState, seat: int | None) -> Sight[View]:
        """Without the others' scores, or every answer would redraw forty phones."""
        return Sight(self.view(state, seat), state.table.prompt_for(seat), (), (), None)


def _lead(state: PartyState, action: Action, ctx: Context) -> PartyState:
    match action:
        case Next():
            state = rounds.next_round(state, ctx.now)
        case EndRound():
            state = rounds.ended_for(state, state.present, "cut_short")
        case Finish() if state.phase != "open":
            state = rounds.finished(state)
        case PlayAgain() if state.phase == "finished":
            state = rounds.played_again(state, ctx)
        case Pause():
            state = rounds.paused(state, ctx.now)
        case PauseSince(since):
            state = rounds.paused(state, since)
        case Resume():
            state = rounds.resumed(state, ctx.now)
        case Adjust():
            given = {name: value for name, value in vars(action).items() if value is not None}
            state = replace(state, settings=replace(state.settings, **given))
        case UseWords(riddles, exact):
            state = rounds.dealt(replace(state, own_words=riddles, exact=exact), ctx)
        case _:
            raise Illegal("not_now")
    return state


def _seat_player(
    state: PartyState, action: Join | Readmit | Remove | DoubleTime, now: datetime
) -> PartyState:
    seat = action.seat
    if isinstance(action, Join) and (barred := state.why_barred(seat)):
        raise Illegal(barred)
    if isinstance(action, Join) and seat == len(state.players):
        table = replace(Table.of(seat + 1), asked=(*state.table.asked, 0))
        table = replace(table, prompts=state.table.prompts, alarm=state.table.alarm)
        state = replace(state, players=(*state.players, Player(gone="left")), table=table)
    if seat not in range(len(state.players)):
        raise Malformed("field_invalid", field="seat")
    match action:
        case Remove():
            return _without(state, seat, "removed")
        case DoubleTime():
            return rounds.let_in(state.with_player(seat, double_time=action.on), seat, now)
        case Readmit() if state.players[seat].gone != "removed":
            return state
        case Readmit() if len(state.present) >= MAX_PLAYERS:
            raise Illegal("party_full")
    return rounds.let_in(state.with_player(seat, gone=""), seat, now)


def _without(state: PartyState, seat: int, reason: str) -> PartyState:
    return rounds.ended_for(state.with_player(seat, gone=reason), [seat], "left")


PARTY = PartyMode()
