"""Don't Let Yourself Get Caught!: add a stone, or doubt that the last one leads to a word."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.rules.actions import Action
from games.rules.code_stack.actions import AddStone, ChallengeTower, Concede, NameWord, Vote
from games.rules.code_stack.bluff_state import (
    BluffOptions,
    BluffReveal,
    BluffState,
    BluffView,
    TowerOutcome,
)
from games.rules.code_stack.naming import TRIES, Ballot, Naming, judge_beginning, verdict
from games.rules.code_stack.rounds import first_player
from games.rules.code_stack.stones import Colour, box_without
from games.rules.code_stack.towers import Guess
from games.rules.context import Context
from games.rules.errors import Illegal
from games.rules.mode import Mode
from games.rules.table import Prompt, Seating, Table


class Bluff(Mode[BluffOptions, BluffState, BluffView]):
    key = "bluff"
    version = 2
    history = "reveals"
    fits_one_device = True
    reviewed_by = "stones"
    seat_counts = range(2, 6)
    fewest_wins = True
    actions = (AddStone, ChallengeTower, NameWord, Concede, Vote)
    options_type = BluffOptions
    state_type = BluffState

    def start(self, options: BluffOptions, seats: Seating, ctx: Context) -> BluffState:
        starter = first_player(seats, ctx.chance)
        state = BluffState(options, Table.of(len(seats)), (0,) * len(seats), starter)
        return _ask(state, [starter], "turn", ctx)

    def play(self, state: BluffState, seat: int, action: Action, ctx: Context) -> BluffState:
        match action:
            case AddStone(colour):
                return _ask(_add_stone(state, seat, colour), [state.table.after(seat)], "turn", ctx)
            case ChallengeTower() if not state.tower:
                raise Illegal("nothing_to_challenge")
            case ChallengeTower():
                return _ask(replace(state, challenger=seat), [state.laid_by[-1]], "name", ctx)
            case NameWord(word):
                return self._name(state, seat, word, ctx)
            case Vote(accept):
                return self._count(_cast(state, [seat], accept), ctx)
            case _:
                return self._end_tower(state, "conceded", seat, ctx)

    def miss(self, state: BluffState, prompts: Sequence[Prompt], ctx: Context) -> BluffState:
        seats = [prompt.seat for prompt in prompts]
        if state.invented:
            return self._count(_cast(state, seats, accept=False), ctx)
        return self._end_tower(state, "missed", seats[0], ctx)

    def play_on_without(self, state: BluffState, seats: Sequence[int], ctx: Context) -> BluffState:
        # Whoever laid the last stone answers for the tower.
        if any(seat in seats for seat in (state.challenger, *state.laid_by[-1:])):
            return self._end_tower(state, "void", None, ctx)
        if state.invented:
            votes = tuple(vote for vote in state.votes if vote.seat not in seats)
            return self._count(replace(state, votes=votes), ctx)
        if state.table.prompts:
            return state
        following = state.table.after(seats[0])
        state = state if state.tower else replace(state, starter=following)
        return _ask(state, [following], "turn", ctx)

    def scores(self, state: BluffState) -> tuple[int, ...]:
        return state.minus_points

    def under_way(self, state: BluffState) -> bool:
        return bool(state.reveals)

    def view(self, state: BluffState, seat: int | None) -> BluffView:
        prompts = state.table.prompts
        return BluffView(
            phase=prompts[0].kind if prompts else "over",
            round=state.round,
            tower=state.tower,
            laid_by=state.laid_by,
            box=box_without(state.tower),
            waiting_for=tuple(prompt.seat for prompt in prompts),
            deadline=state.table.wake_at,
            challenger=state.challenger,
            challenged=state.challenged,
            named=state.named,
            last_guess=state.named[-1].guess if state.named else None,
            tries_left=TRIES - len(state.named),
            invented=state.invented,
            invented_spelling=state.typed or state.invented,
            own_vote=next((vote.accept for vote in state.votes if vote.seat == seat), None),
            reveals=state.reveals,
        )

    def _name(self, state: BluffState, seat: int, text: str, ctx: Context) -> BluffState:
        guess = judge_beginning(text, state.tower, ctx.dictionary, umlauts=state.options.umlauts)
        if guess.reason == "not_a_word" and state.options.invented_words:
            voters = [other for other in state.table.playing if other != seat]
            typed = unicodedata.normalize("NFC", text.strip().upper())
            state = replace(state, typed=None if typed == guess.word else typed)
            return _ask(replace(state, invented=guess.word), voters, "vote", ctx)
        return self._after_try(state, Naming(guess), ctx)

    def _count(self, state: BluffState, ctx: Context) -> BluffState:
        word = state.invented
        assert word
        stands = verdict(state.votes, undecided=len(state.table.prompts))
        if stands is None:
            return state
        guess = Guess(word, state.typed or word)
        if not stands:
            guess = replace(guess, reason="voted_down", details={"word": guess.spelling})
        naming = Naming(guess, state.votes)
        return self._after_try(replace(state, invented=None, typed=None, votes=()), naming, ctx)

    def _after_try(self, state: BluffState, naming: Naming, ctx: Context) -> BluffState:
        state = replace(state, named=(*state.named, naming))
        if naming.guess.right:
            return self._end_tower(state, "named", state.challenger, ctx)
        if len(state.named) == TRIES:
            return self._end_tower(state, "out_of_tries", state.challenged, ctx)
        if state.table.prompt_for(state.challenged):
            return state
        return _ask(state, [state.laid_by[-1]], "name", ctx)

    def _end_tower(
        self, state: BluffState, outcome: TowerOutcome, loser: int | None, ctx: Context
    ) -> BluffState:
        reveal = BluffReveal(
            number=state.round,
            tower=state.tower,
            laid_by=state.laid_by,
            challenger=state.challenger,
            challenged=state.challenged,
            named=state.named,
            outcome=outcome,
            loser=loser,
            void="left" if outcome == "void" else None,
        )
        state = BluffState(
            options=state.options,
            table=state.table,
            minus_points=tuple(n + (seat == loser) for seat, n in enumerate(state.minus_points)),
            starter=state.table.after(state.starter),
            reveals=(*state.reveals, reveal),
        )
        if state.played >= state.options.towers:
            return self.finish(state)
        return _ask(state, [state.starter], "turn", ctx)


def _ask(state: BluffState, seats: Iterable[int], kind: str, ctx: Context) -> BluffState:
    table = state.table.cleared().ask(seats, kind, state.options.turn_deadline(ctx.now))
    return replace(state, table=table)


def _add_stone(state: BluffState, seat: int, colour: Colour) -> BluffState:
    if not box_without(state.tower)[colour]:
        raise Illegal("colour_gone", colour=colour)
    return replace(state, tower=(*state.tower, colour), laid_by=(*state.laid_by, seat))


def _cast(state: BluffState, seats: Sequence[int], accept: bool) -> BluffState:
    votes = (*state.votes, *(Ballot(seat, accept) for seat in seats))
    return replace(state, votes=votes, table=state.table.dismiss(seats))
