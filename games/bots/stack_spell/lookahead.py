"""Choosing a move by playing on from it, on trays that might be the real one."""

from collections.abc import Sequence

from games.bots.stack_spell.moves import Move
from games.bots.stack_spell.playout import Playouts
from games.bots.stack_spell.unseen import imagine_tray
from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from games.rules.stack_spell.mode import StackSpellView

CANDIDATES = 12
MAX_POINTS_FORGONE = 2
"""Before the endgame, a bigger sacrifice hardly ever pays."""
NODES = 350_000
MAX_SAMPLES = 32
ENDGAME_TILES = 16
"""From here on a play-out runs to the end of the tray. Earlier, that would be mostly noise."""
MIDGAME_TURNS = 2
WORTH_OF_A_WIN = 3
"""In points, where a play-out reaches the end of a match for two."""


def best_in_the_long_run(
    moves: Sequence[Move],
    view: StackSpellView,
    players: int,
    ahead: int,
    dictionary: Dictionary,
    chance: Chance,
) -> Move:
    """All candidates meet the same trays, and the worse half drops out after each stage.

    The moves come best-scoring first. `ahead` is the lead so far over the best rival.
    """
    tiles = sum(cell.height for cell in view.tray)
    endgame = tiles <= ENDGAME_TILES
    decisive = endgame and players == 2 and view.tray_number == view.trays
    least = 0 if endgame else moves[0].points - MAX_POINTS_FORGONE
    totals = {move: 0.0 for move in moves[:CANDIDATES] if move.points >= least}
    stages = (len(totals) - 1).bit_length()
    playouts = Playouts(dictionary.accepted, players, chance)
    for stage in range(1, stages + 1):
        for _ in range(MAX_SAMPLES):
            if playouts.nodes >= NODES * stage / stages:
                break
            tray = imagine_tray(view, dictionary.language, chance)
            for move in totals:
                lead = playouts.lead(tray, move, tiles if endgame else MIDGAME_TURNS)
                outcome = (ahead + lead > 0) - (ahead + lead < 0) if decisive else 0
                totals[move] += lead + WORTH_OF_A_WIN * outcome
        ranked = sorted(totals, key=lambda move: -totals[move])
        totals = {move: totals[move] for move in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))
