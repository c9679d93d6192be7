"""Version 1 of the rules, as differences from today's. Matches that began under it play on so."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.rules.code_stack.all_or_nothing import AllOrNothing
from games.rules.code_stack.bluff import Bluff
from games.rules.code_stack.classic import Classic
from games.rules.code_stack.duel import Duel
from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.solo import Solo
from games.rules.code_stack.towers import Guess
from games.rules.context import Context
from games.rules.mode import AnyMode, Mode
from games.rules.stack_spell.mode import StackSpell, StackSpellState
from games.rules.table import LeavingReason


class _FirstMissAborts(Mode[Any, Any, Any]):
    """A missed deadline aborts even a live match, until everyone has acted or someone scores."""

    def forgives_misses(self, state: Any) -> bool:
        return state.options.live and not self.abortable(state)

    def aborts(self, state: Any, seats: Sequence[int], reason: LeavingReason) -> bool:
        return self.abortable(state)


class _RepeatsCount:
    def add_guess(self, guesses: Guesses, guess: Guess, ctx: Context) -> Guesses:
        return replace(guesses.add(guess, ctx.now), tried=())


class _StackSpell(StackSpell, _FirstMissAborts):
    version = 1

    def drop_word(self, state: StackSpellState) -> StackSpellState:
        return replace(state, pending=None)


class _Classic(_RepeatsCount, Classic, _FirstMissAborts):
    version = 1


class _Duel(_RepeatsCount, Duel, _FirstMissAborts):
    version = 1


class _AllOrNothing(AllOrNothing, _FirstMissAborts):
    version = 1

    def gives_up(self, entries: Sequence[str | None]) -> bool:
        return False


class _Bluff(Bluff, _FirstMissAborts):
    version = 1


class _Solo(_RepeatsCount, Solo):
    version = 1


VERSION_1: tuple[AnyMode, ...] = (
    _StackSpell(),
    _Classic(),
    _Duel(),
    _AllOrNothing(),
    _Bluff(),
    _Solo(),
)
