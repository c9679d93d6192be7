"""Random play at the tray."""

from dataclasses import replace

from games.rules.stack_spell.bonuses import BonusPiles
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.tiles import Tile
from games.rules.stack_spell.tray import Tray
from tests.support.players.base import RandomPlayer

# No real tray has these, so they also stand out in a page that leaks them.
PLANTED_TILE = Tile("Q", "white")
PLANTED_LENGTH, PLANTED_LETTER = 9, "X"


class StackSpellPlayer(RandomPlayer):
    choices = {"trays": ("each", "one"), "challenges": (False, True)}

    def propose(self, sight, options, dictionary, random):
        if sight.prompt.kind == "respond":
            return {"type": random.choice(("accept", "accept", "challenge"))}
        letters = [cell.letter for cell in sight.view.tray]
        words = find_paths(letters, dictionary.accepted)
        if not words or random.random() < 0.1:
            return {"type": "pass"}
        word, path = random.choice(words)
        if random.random() < 0.15:
            word, path = word[::-1], path[::-1]
        return {"type": "word", "word": word, "path": list(path)}

    def swap_secrets(self, state, viewer):
        later = tuple(replace(dealt, tray=_planted(dealt.tray, 0)) for dealt in state.later)
        return replace(state, tray=_planted(state.tray, 1), later=later)


class StackSpellSoloPlayer(StackSpellPlayer):
    choices = {}


def _planted(tray, showing):
    def plant(pile, item):
        return (*pile[:showing], *(item for _ in pile[showing:]))

    piles = tray.bonuses
    return Tray(
        tuple(plant(stack, PLANTED_TILE) for stack in tray.stacks),
        BonusPiles(
            plant(piles.length, PLANTED_LENGTH),
            plant(piles.letter, PLANTED_LETTER),
            (*piles.colour[:showing], *reversed(piles.colour[showing:])),
        ),
    )
