"""What a refused tower answer earns once it counts after all."""

from dataclasses import replace

from games.rules.dictionary import Word
from puzzles.rules.towers import DailyTowers, DoneTower, TowersState


def credited(rules: DailyTowers, state: TowersState, word: Word) -> TowersState:
    """The tower is cracked as of that guess, unless the player has done as well since."""
    for refused in state.refused:
        if refused.word == word.key:
            place = refused.number - 1
            tower = rules.content.towers[place]
            due = DoneTower(tower, word.spellings[0], refused.hints, len(tower) - refused.hints)
            if place == len(state.done):
                return TowersState((*state.done, due), refused=state.refused, thread=state.thread)
            if due.points > state.done[place].points:
                return replace(state, done=(*state.done[:place], due, *state.done[place + 1 :]))
    return state
