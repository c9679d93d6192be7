from collections import Counter
from datetime import date
from itertools import count

from django.core.management import CommandError

from games.words.languages import LANGUAGES
from puzzles.management.days import DaysCommand
from puzzles.models import Kind
from puzzles.rules.calendar import FIRST_DAY
from puzzles.supply.stock import Filling, fill


class Command(DaysCommand):
    help = "Fill empty days with both kinds of puzzle, in every language."

    def handle_days(self, first_day: date, days: int) -> None:
        if first_day < FIRST_DAY:
            self.note(f"No. 1 is {FIRST_DAY}: the site does not show earlier days.")
        total, done = days * len(LANGUAGES) * len(Kind), count(1)

        def report(one: Filling) -> None:
            outcome = f"failed: {one.error}" if one.error else one.outcome
            self.note(f"[{next(done)}/{total}] {one.date} {one.language} {one.kind} {outcome}")

        outcomes = Counter(one.outcome for one in fill(first_day, days, report))
        self.note(f"Made {outcomes['made']} puzzles; {outcomes['kept']} were there already.")
        if outcomes["failed"]:
            raise CommandError(f"{outcomes['failed']} of {total} puzzles could not be made.")

    def note(self, text: str) -> None:
        self.stderr.write(text, style_func=str)  # Progress is no error, so it is not red.
