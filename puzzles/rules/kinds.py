"""The kinds of daily puzzle."""

from puzzles.rules.daily import AnyDaily
from puzzles.rules.towers import DailyTowers
from puzzles.rules.tray import DailyTray

KINDS: dict[str, type[AnyDaily]] = {DailyTowers.kind: DailyTowers, DailyTray.kind: DailyTray}
