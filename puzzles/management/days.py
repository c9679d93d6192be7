"""What the puzzle commands share: a span of days."""

from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from typing import Any

from django.core.management import BaseCommand
from django.utils import timezone

from games.management.database import migrated_database
from puzzles.rules.calendar import YEARS
from puzzles.supply.stock import DAYS_IN_STOCK

MAX_DAYS = 3660


def calendar_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date like 2027-01-04") from None
    if day.year not in YEARS:
        raise ArgumentTypeError(f"{text!r} is not in the years {YEARS[0]} to {YEARS[-1]}")
    return day


def day_count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MAX_DAYS):
        raise ArgumentTypeError(f"{text!r} is not a number of days from 1 to {MAX_DAYS}")
    return int(text)


class DaysCommand(BaseCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--from", dest="first_day", type=calendar_date, metavar="DATE", help="Default today."
        )
        parser.add_argument(
            "--days",
            type=day_count,
            default=DAYS_IN_STOCK,
            metavar="N",
            help="Default %(default)s.",
        )

    def handle(self, *args: str, first_day: date | None, days: int, **options: Any) -> None:
        with migrated_database():
            self.handle_days(first_day or timezone.localdate(), days)

    def handle_days(self, first_day: date, days: int) -> None:
        raise NotImplementedError
