"""The one way in: a seat's sight becomes a decision."""

from typing import Any

from games.bots.bot import Decision
from games.bots.levels import SKILLS
from games.bots.luck import Luck
from games.bots.registry import BOTS
from games.rules.dictionary import Dictionary
from games.rules.mode import Sight
from games.rules.options import Options
from games.words.source import DictionarySource

__all__ = ["Decision", "decide", "decide_with"]


def decide(
    source: DictionarySource,
    mode_key: str,
    level: str,
    seat: int,
    options: Options,
    sight: Sight[Any],
    seed: str,
) -> Decision:
    """Can be sent to another process. The seed is the bot's own, never the match's."""
    return decide_with(source.open(), mode_key, level, seat, options, sight, seed)


def decide_with(
    dictionary: Dictionary,
    mode_key: str,
    level: str,
    seat: int,
    options: Options,
    sight: Sight[Any],
    seed: str,
) -> Decision:
    """One seed may serve a whole match: each prompt gets draws of its own."""
    prompt = sight.prompt
    if prompt is None or prompt.seat != seat:
        raise ValueError(f"This sight holds no prompt for seat {seat}.")
    bot = BOTS[mode_key](
        dictionary, SKILLS[level], seat, options, sight, Luck(f"{seed}/{prompt.id}")
    )
    return bot.answer(prompt.kind)
