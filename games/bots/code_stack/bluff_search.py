"""The bluff game's tree: who runs out of honest stones, if every bluff is called?"""

from dataclasses import dataclass
from enum import IntEnum

from games.bots.code_stack.beginnings import Beginnings
from games.bots.vocabulary import Vocabulary
from games.rules.code_stack.stones import Colour, Tower, box_without

NODES_PER_STONE = 600


class Outlook(IntEnum):
    CAUGHT = 0
    UNKNOWN = 1
    SAFE = 2


def outlook(
    tower: Tower, vocabulary: Vocabulary, players: int, nodes: int = NODES_PER_STONE
) -> Outlook:
    """For whoever has just laid the tower's last stone, with all the others against them."""
    search = _Search(vocabulary, players, box_without(tower), nodes)
    return search.outlook(Beginnings.of(tower, vocabulary.graph), turn=1)


@dataclass
class _Search:
    vocabulary: Vocabulary
    players: int
    box: dict[Colour, int]
    nodes_left: int

    def outlook(self, beginnings: Beginnings, turn: int) -> Outlook:
        """Turn 0 is the bot's. Rivals may rely on an offensive word; the bot may not."""
        if self.nodes_left <= 0:
            return Outlook.UNKNOWN
        self.nodes_left -= 1
        own = turn == 0
        usable = self.vocabulary.says if own else self.vocabulary.knows
        best, goal = (Outlook.CAUGHT, Outlook.SAFE) if own else (Outlook.SAFE, Outlook.CAUGHT)
        onward = [(colour, beginnings.then(colour)) for colour, left in self.box.items() if left]
        # Narrow branches end soonest, and one good stone settles the question.
        for colour, longer in sorted(onward, key=lambda step: len(step[1].reached)):
            if not any(map(usable, longer.words())):
                continue
            self.box[colour] -= 1
            found = self.outlook(longer, (turn + 1) % self.players)
            self.box[colour] += 1
            if found == goal:
                return goal
            if found == Outlook.UNKNOWN:
                best = found
        return best
