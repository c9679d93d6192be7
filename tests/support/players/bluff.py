"""Random play in Don't Let Yourself Get Caught!"""

from dataclasses import replace

from games.rules.code_stack.stones import LETTERS
from games.rules.code_stack.towers import pattern
from tests.support.players.base import RandomPlayer


class BluffPlayer(RandomPlayer):
    choices = {"towers": (1, 3, 10), "invented_words": (False, True), "umlauts": (True, False)}

    def propose(self, sight, options, dictionary, random):
        kind, tower, roll = sight.prompt.kind, sight.view.tower, random.random()
        if kind == "vote":
            return {"type": "vote", "accept": roll < 0.5}
        if kind == "turn":
            stone = {"type": "stone", "colour": random.choice(list(LETTERS))}
            return {"type": "challenge"} if roll < 0.25 else stone
        if roll < 0.1:
            return {"type": "concede"}
        invented = "".join(random.choice(LETTERS[colour]) for colour in tower) + "XY"
        listed = next(dictionary.accepted.starting_with(pattern(tower)), invented)
        return {"type": "name", "word": listed if roll < 0.5 else invented}

    def swap_secrets(self, state, viewer):
        votes = (v if v.seat == viewer else replace(v, accept=not v.accept) for v in state.votes)
        return replace(state, votes=tuple(votes))
