"""Choosing a move by playing on from it, on trays that might be the real one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.bots.stack_spell.moves import Move
from games.bots.stack_spell.unseen import imagine_tray
from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.grid import Path
from games.rules.stack_spell.mode import StackSpellView
from games.rules.stack_spell.tray import Tray
from games.rules.word_graph import WordGraph

CANDIDATES = 12
NODES = 300
MOST_SAMPLES = 24
ENDGAME_TILES = 20
MIDGAME_TURNS = 1
PATHS_PER_NODE = 60
"""A tray with many words, as under the star, counts as several nodes."""


def best_in_the_long_run(
    moves: Sequence[Move],
    view: StackSpellView,
    players: int,
    dictionary: Dictionary,
    chance: Chance,
) -> Move:
    """All candidates meet the same trays, and the worse half drops out after each stage."""
    totals = dict.fromkeys(moves[:CANDIDATES], 0.0)
    stages = (len(totals) - 1).bit_length()
    endgame = sum(cell.height for cell in view.tray) <= ENDGAME_TILES
    playout = _Playout(dictionary.accepted, players, ENDGAME_TILES if endgame else MIDGAME_TURNS)
    for stage in range(1, stages + 1):
        for _ in range(MOST_SAMPLES):
            if playout.nodes >= NODES * stage / stages:
                break
            tray = imagine_tray(view, dictionary.language, chance)
            for move in totals:
                totals[move] += playout.lead(tray, move)
        ranked = sorted(totals, key=lambda move: -totals[move])
        totals = {move: totals[move] for move in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))


@dataclass
class _Playout:
    graph: WordGraph
    players: int
    turns: int
    nodes: float = 0
    found: dict[tuple[str | None, ...], list[tuple[str, Path]]] = field(default_factory=dict)

    def lead(self, tray: Tray, move: Move) -> float:
        """What the move gains over the average rival, if everyone goes on greedily."""
        lead = float(move.points)
        for turn in range(1, self.turns + 1):
            stacks = tuple(s[1:] if c in move.cells else s for c, s in enumerate(tray.stacks))
            tray = Tray(stacks, tray.bonuses.without(move.bonuses))
            reply = self._greediest(tray)
            if reply is None:
                break
            move = reply
            lead += move.points / (1 if turn % self.players == 0 else 1 - self.players)
        return lead

    def _greediest(self, tray: Tray) -> Move | None:
        best, tops = None, tray.bonuses.tops
        for word, path in self._longest_first(tray.letters):
            if best and len(word) + 2 + (len(word) == tops.length) <= best.points:
                if not tops.length or len(word) < tops.length:
                    break
                continue
            colours = {cell: tray.stacks[cell][0].colour for cell in path if tray.stacks[cell]}
            move = Move(word, path, frozenset(colours), tops.met_by(word, colours.values()))
            if best is None or move.points > best.points:
                best = move
        return best

    def _longest_first(self, letters: tuple[str | None, ...]) -> list[tuple[str, Path]]:
        if letters not in self.found:
            paths = find_paths(letters, self.graph)
            self.found[letters] = sorted(paths, key=lambda traced: -len(traced[0]))
            self.nodes += 0.2 + len(paths) / PATHS_PER_NODE
        self.nodes += 0.1
        return self.found[letters]
