import json
from datetime import date
from typing import Any

from games.rules import codec
from puzzles.management.days import DaysCommand
from puzzles.models import Puzzle
from puzzles.rules.calendar import ONE_DAY
from puzzles.rules.towers import DailyTowers


class Command(DaysCommand):
    help = "Print the stored puzzles, one JSON object a line. They come with their solutions."

    def handle_days(self, first_day: date, days: int) -> None:
        last_day = first_day + ONE_DAY * (days - 1)
        puzzles = Puzzle.objects.filter(date__range=(first_day, last_day))
        for puzzle in puzzles.order_by("date", "language", "kind"):
            self.stdout.write(json.dumps(_exported(puzzle)))
        if not puzzles.exists():
            self.stderr.write(
                f"No puzzles are stored for {first_day} to {last_day}; generate_puzzles makes them."
            )


def _exported(puzzle: Puzzle) -> dict[str, Any]:
    # Through the rules' types, because PostgreSQL reorders the keys of stored JSON.
    rules = puzzle.rules
    solutions = codec.dump(rules.solutions)
    if isinstance(rules, DailyTowers):
        solutions["thread"] = rules.solutions.thread and rules.solutions.thread.key
    return {
        "date": puzzle.date.isoformat(),
        "language": puzzle.language,
        "kind": puzzle.kind,
        **codec.dump(rules.content),
        **solutions,
    }
