"""A random player for each mode."""

from games.rules.registry import MODES
from tests.support.players.bluff import BluffPlayer
from tests.support.players.races import AllOrNothingPlayer, ClassicPlayer, DuelPlayer
from tests.support.players.solo import SoloPlayer
from tests.support.players.stack_spell import StackSpellPlayer, StackSpellSoloPlayer

PLAYERS = {
    "stack_spell": StackSpellPlayer(),
    "classic": ClassicPlayer(),
    "duel": DuelPlayer(),
    "all_or_nothing": AllOrNothingPlayer(),
    "bluff": BluffPlayer(),
    "solo": SoloPlayer(),
    "stack_spell_solo": StackSpellSoloPlayer(),
}


def propose(mode, state, seat, dictionary, random):
    """An action for the seat's prompt, as JSON, chosen from what that seat sees.

    It may be refused: ask again.
    """
    return PLAYERS[mode.key].propose(mode.sight(state, seat), state.options, dictionary, random)


def swap_secrets(state, viewer):
    """The state with everything changed that the viewer (None: a spectator) may not know."""
    player = next(PLAYERS[key] for key, mode in MODES.items() if type(state) is mode.state_type)
    return player.swap_secrets(state, viewer)
