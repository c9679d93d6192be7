"""Deal a day's tray, together with its perfect line."""

from datetime import date

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.stack_spell.finder import find_paths, find_words
from games.rules.stack_spell.tray import Tray, deal
from puzzles.generators.perfect_line import find_perfect_line
from puzzles.rules.tray import DailyTray, PerfectLine
from puzzles.rules.week import place_for

MAX_SEARCHES = 60
MAX_REDEALS = 30
SHORTLIST = 7
HOPELESS_SHORTFALL = 20
"""Greedy play that ends this far from perfect marks the hardest trays."""


def make_tray(dictionary: Dictionary, chance: Chance, day: date | None = None) -> DailyTray:
    """With a day, it is as hard as suits that weekday."""
    for _ in range(MAX_SEARCHES):
        deals = [_deal_inoffensive(dictionary, chance) for _ in range(SHORTLIST if day else 1)]
        deals.sort(key=lambda tray: tray_difficulty(tray, dictionary))
        tray = deals[place_for(day, len(deals), chance) if day else 0]
        if line := find_perfect_line(tray, dictionary):
            return DailyTray(tray, PerfectLine(line))
    raise Illegal("dictionary_too_small")


def tray_difficulty(tray: Tray, dictionary: Dictionary) -> int:
    """From 0 to 100: how far short of perfect it ends to always take the best common word."""
    shortfall = DailyTray.perfect
    while moves := find_paths(tray.letters, dictionary.common):
        hauls = (tray.trace(word, path, dictionary) for word, path in moves)
        best = max(hauls, key=lambda haul: haul.points)
        tray, shortfall = tray.without(best), shortfall - best.points
    return min(100, 100 * shortfall // HOPELESS_SHORTFALL)


def shows_offensive_word(tray: Tray, dictionary: Dictionary) -> bool:
    words = map(dictionary.word, find_words(tray.letters, dictionary.accepted))
    return any(word and word.offensive for word in words)


def _deal_inoffensive(dictionary: Dictionary, chance: Chance) -> Tray:
    """The last deal stands in any case: a house list might allow no other."""
    for _ in range(MAX_REDEALS):
        tray = deal(dictionary, chance)
        if not shows_offensive_word(tray, dictionary):
            break
    return tray
