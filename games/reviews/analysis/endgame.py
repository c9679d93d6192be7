"""The exact result of best play between two players who know every tile.

A position is worth what the player to move gains over the other on the rest of the tray. That is
never below nothing: after a pass the other faces the same words, and two passes end the tray. So
no word is worth more than its points, which cuts most of the search off.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from games.rules.dictionary import Dictionary
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.grid import CELLS, STAR, Path
from games.rules.stack_spell.tray import Haul, Tray

MAX_TILES = 17
_BOUNDLESS = 1000

# How many tiles have gone from each of the nine stacks, then from each of the three bonus piles.
_Position = tuple[int, ...]
# All that the search needs of a word: the stacks it takes from, its length, its bonus letters.
_Shape = tuple[tuple[int, ...], int, frozenset[str]]


@dataclass(frozen=True)
class BestPlay:
    gain: int
    haul: Haul | None
    """The first word. None if it starts with a pass, or a word that the site does not offer."""
    passes: bool


def is_endgame(tray: Tray) -> bool:
    return sum(map(len, tray.stacks)) <= MAX_TILES


class Endgame:
    def __init__(self, tray: Tray, dictionary: Dictionary) -> None:
        self.tray, self.dictionary = tray, dictionary
        self.nodes = 0
        self._bonus_letters = frozenset(tray.bonuses.letter)
        self._shapes: dict[tuple[str | None, ...], set[_Shape]] = {}
        self._exact: dict[_Position, int] = {}
        self._at_least: dict[_Position, int] = {}

    def best_play(self) -> BestPlay:
        gain = self.gain()
        offers = [
            (word, path)
            for key, path in find_paths(self.tray.letters, self.dictionary.accepted)
            if (word := self.dictionary.word(key)) and not word.offensive
        ]
        offers.sort(key=lambda offer: offer[0].familiarity, reverse=True)
        hauls = (self.tray.spell(word.key, path, self.dictionary) for word, path in offers)
        best = next((haul for haul in hauls if self._achieves(haul, gain)), None)
        return BestPlay(gain, best, passes=best is None and gain == 0)

    def gain(self) -> int:
        return self._search((0,) * (len(CELLS) + 3), _BOUNDLESS)

    def gain_by(self, haul: Haul) -> int:
        """With best play after this word."""
        return haul.points - self._search(self._after(haul), _BOUNDLESS)

    def _achieves(self, haul: Haul, gain: int) -> bool:
        spare = haul.points - gain
        return spare >= 0 and self._search(self._after(haul), spare + 1) <= spare

    def _after(self, haul: Haul) -> _Position:
        taken, won = self._taken(haul.path, self.tray.letters), haul.bonuses
        piles = (won.length, won.letter, won.colour)
        return (*(int(cell in taken) for cell in CELLS), *(int(bool(top)) for top in piles))

    def _search(self, position: _Position, enough: int) -> int:
        """The position's worth, or any lower bound of it that is `enough`."""
        if position in self._exact:
            return self._exact[position]
        best = self._at_least.get(position, 0)
        if best >= enough:
            return best
        self.nodes += 1
        for points, after in sorted(set(self._moves(position)), reverse=True):
            if points <= best:
                break
            best = max(best, points - self._search(after, points - best))
            if best >= enough:
                self._at_least[position] = best
                return best
        self._exact[position] = best
        return best

    def _moves(self, position: _Position) -> Iterator[tuple[int, _Position]]:
        piles = self.tray.bonuses
        *depths, lengths, letters, colours = position
        stacks = tuple(stack[depth:] for stack, depth in zip(self.tray.stacks, depths, strict=True))
        length, letter = piles.length[lengths:][:1], piles.letter[letters:][:1]
        colour = piles.colour[colours:][:1]
        coloured = {cell for cell in CELLS if stacks[cell] and stacks[cell][0].colour in colour}
        for taken, size, used in self._shapes_on(Tray(stacks, piles).letters):
            won = (size in length, not used.isdisjoint(letter), not coloured.isdisjoint(taken))
            after = [*depths, lengths + won[0], letters + won[1], colours + won[2]]
            for cell in taken:
                after[cell] += 1
            yield len(taken) + sum(won), tuple(after)

    def _shapes_on(self, letters: tuple[str | None, ...]) -> set[_Shape]:
        if letters not in self._shapes:
            self._shapes[letters] = {
                (self._taken(path, letters), len(word), self._bonus_letters.intersection(word))
                for word, path in find_paths(letters, self.dictionary.accepted)
            }
        return self._shapes[letters]

    @staticmethod
    def _taken(path: Path, letters: tuple[str | None, ...]) -> tuple[int, ...]:
        return tuple(sorted(cell for cell in path if letters[cell] != STAR))
