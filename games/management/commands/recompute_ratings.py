"""Work out every rating, history and tally again, from the finished matches."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, transaction

from games.models.rating import Entry
from games.ratings.ledger import entries


class Command(BaseCommand):
    help = "Work out every rating and tally again. Matches that end meanwhile wait for it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--check", action="store_true", help="change nothing, and fail if any figure differs"
        )

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        try:
            with transaction.atomic():
                differing, matches = entries.rebuild(), Entry.objects.count()
                transaction.set_rollback(check)
        except DatabaseError as error:
            raise CommandError(f"The database cannot be used: {error}") from error
        if check and differing:
            raise CommandError(f"Ratings and tallies that differ from history: {differing}")
        outcome = "agree with history" if check else f"corrected: {differing}"
        self.stdout.write(f"Matches: {matches}. Ratings and tallies {outcome}.")
