"""The course of a party: rounds, answers and pauses."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import cast

from games.rules.code_stack.race import Attempt, AttemptOutcome, Race
from games.rules.code_stack.stones import Tower
from games.rules.code_stack.towers import Guess, judge
from games.rules.context import Context
from games.rules.errors import Illegal
from games.rules.party.dealing import deal_featured, deal_own
from games.rules.party.state import PartyState, Player

REVEAL_TIME = timedelta(seconds=12)
"""In a party that runs by itself."""
MAX_REMEMBERED = 200


def dealt(state: PartyState, ctx: Context) -> PartyState:
    rounds, chance = state.options.rounds, ctx.chance.stream(state.game)
    if state.own_words:
        return replace(state, riddles=deal_own(rounds, state.played, state.own_words, chance))
    return replace(state, riddles=deal_featured(rounds, state.played, ctx.dictionary, chance))


def next_round(state: PartyState, now: datetime) -> PartyState:
    if state.phase == "solving":
        raise Illegal("round_running")
    if state.round == state.options.rounds or state.phase == "finished":
        return finished(state)
    if not state.present:
        raise Illegal("too_few_players")
    return replace(
        state,
        phase="solving",
        round=state.round + 1,
        players=tuple(replace(player, gained=0) for player in state.players),
        race=Race(tuple(Attempt(seat, now) for seat in state.present)),
        other_answers=(),
        table=state.table.ask(state.present, "guess", None, "solving"),
        started_at=now,
        changed_at=now,
        paused_at=None,
    )


def finished(state: PartyState) -> PartyState:
    table = state.table.cleared()
    return replace(state, phase="finished", race=Race(), table=table, paused_at=None)


def played_again(state: PartyState, ctx: Context) -> PartyState:
    played = (*state.played, *(riddle.key for riddle in state.riddles[: state.round]))
    players = tuple(Player(double_time=one.double_time, gone=one.gone) for one in state.players)
    state = replace(state, phase="open", round=0, game=state.game + 1, players=players)
    return dealt(replace(state, played=played[-MAX_REMEMBERED:]), ctx)


def after_guess(state: PartyState, attempt: Attempt, text: str, ctx: Context) -> PartyState:
    guess, seat = _judge(state, text, ctx), attempt.seat
    guesses = attempt.guesses.add(guess, ctx.now)
    if guess.reason == "also_fits":
        guesses = replace(guesses, count=attempt.guesses.count, tried=attempt.guesses.tried)
    attempt = replace(attempt, guesses=guesses)
    if guess.right:
        attempt = attempt.stopped("solved", ctx.now)
        points, player = state.points_for(attempt), state.players[seat]
        state = state.with_player(
            seat, score=player.score + points, gained=points, solved=player.solved + 1
        )
    elif not guesses.left:
        attempt = replace(attempt, outcome="out_of_guesses")
    table = state.table.dismiss([seat]) if attempt.outcome else state.table
    state = replace(state, race=state.race.with_attempt(attempt), table=table)
    return _with_other_answer(state, seat, guess, ctx)


def ended_for(state: PartyState, seats: list[int], outcome: AttemptOutcome) -> PartyState:
    running = [seat for seat in seats if seat in state.race.running]
    return replace(state, race=state.race.end(running, outcome), table=state.table.dismiss(running))


def let_in(state: PartyState, seat: int, now: datetime) -> PartyState:
    """Gives the seat what is left of the round, unless it has had its go."""
    attempt = state.race.of(seat) or Attempt(seat, outcome="left")
    if state.phase != "solving" or attempt.outcome not in ("left", "out_of_time"):
        return state
    attempt = replace(attempt, started=state.started_at, outcome=None)
    if state.players[seat].gone or state.deadline_of(attempt) <= (state.paused_at or now):
        return state
    table = state.table.ask([seat], "guess", None, "solving")
    return replace(state, race=state.race.with_attempt(attempt), table=table)


def paused(state: PartyState, since: datetime) -> PartyState:
    if state.paused_at or state.phase not in ("solving", "reveal"):
        return state
    return replace(state, paused_at=max(since, state.changed_at or since))


def resumed(state: PartyState, now: datetime) -> PartyState:
    if state.paused_at is None:
        return state
    assert state.started_at
    started_at = state.started_at + (now - state.paused_at)
    race = state.race.start(state.race.running, started_at)
    return replace(state, race=race, started_at=started_at, changed_at=now, paused_at=None)


def with_clocks(state: PartyState, now: datetime) -> PartyState:
    """After every action: ends a round that nobody is solving, and sets each clock."""
    if state.phase == "solving" and not state.race.running:
        state = replace(state, phase="reveal", changed_at=now, paused_at=None)
    if state.paused_at:
        return replace(state, table=replace(state.table.with_deadline(None), alarm=None))
    deadlines = {attempt.seat: state.deadline_of(attempt) for attempt in state.race.attempts}
    prompts = tuple(
        one if one.deadline == deadlines[one.seat] else replace(one, deadline=deadlines[one.seat])
        for one in state.table.prompts
    )
    moves_on = state.phase == "reveal" and state.settings.runs_by_itself and state.present
    alarm = (state.table.alarm or now + REVEAL_TIME) if moves_on else None
    return replace(state, table=replace(state.table, prompts=prompts, alarm=alarm))


def _judge(state: PartyState, text: str, ctx: Context) -> Guess:
    if state.own_words:
        return state.riddle.judge(text, ctx.dictionary, exact=state.exact)
    return judge(text, cast("Tower", state.riddle.tower), ctx.dictionary)


def _with_other_answer(state: PartyState, seat: int, guess: Guess, ctx: Context) -> PartyState:
    """The whole room will read it, so only a decent word from the dictionary is kept."""
    fits = guess.reason in (None, "also_fits") and guess.word != state.riddle.key
    word = ctx.dictionary.word(guess.word) if fits else None
    if word is None or word.offensive or (seat, word.spellings[0]) in state.other_answers:
        return state
    return replace(state, other_answers=(*state.other_answers, (seat, word.spellings[0])))
