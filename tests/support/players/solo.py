"""Random play in Puzzle Solo."""

from dataclasses import replace

from games.rules.code_stack.guesses import Guesses
from tests.support.players.base import RandomPlayer
from tests.support.players.races import PLANTED_GUESS, word_for


class SoloPlayer(RandomPlayer):
    choices = {"stones": range(4, 11), "blind_draw": (False, True), "umlauts": (True, False)}

    def propose(self, sight, options, dictionary, random):
        roll = random.random()
        if roll < 0.05:
            return {"type": "stop"}
        if sight.prompt.kind == "next":
            return {"type": "next"}
        if roll < 0.3:
            return {"type": random.choice(("give_up", "no_word"))}
        return {"type": "guess", "word": word_for(sight.view.tower, dictionary, random, 0.6)}

    def swap_secrets(self, state, viewer):
        return replace(state, guesses=Guesses(7, PLANTED_GUESS)) if viewer is None else state
