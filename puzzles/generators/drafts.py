"""A checked puzzle, ready to store. All that goes in or out can cross to another process."""

from dataclasses import dataclass
from datetime import date
from typing import Protocol

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from puzzles.generators.towers import Nearby, make_towers, towers_difficulty
from puzzles.generators.trays import make_tray, tray_difficulty
from puzzles.rules.daily import AnyDaily
from puzzles.rules.towers import DailyTowers


class Source(Protocol):
    def open(self) -> Dictionary: ...


@dataclass(frozen=True)
class Draft:
    rules: AnyDaily
    difficulty: int


def draft_puzzle(source: Source, kind: str, day: date, nearby: Nearby, seed: str) -> Draft:
    dictionary, chance = source.open(), Chance(seed)
    if kind == DailyTowers.kind:
        towers = make_towers(dictionary, chance, day, nearby)
        draft = Draft(towers, towers_difficulty(towers.content.towers, dictionary))
    else:
        tray = make_tray(dictionary, chance)
        draft = Draft(tray, tray_difficulty(tray.content, dictionary))
    draft.rules.check(dictionary)
    return draft
