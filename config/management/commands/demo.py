import secrets
from datetime import timedelta
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from config.demo import dailies, groups, matches
from games.management.database import migrated_database
from puzzles.rules.calendar import days_from
from puzzles.supply import stock

PLAYERS = {
    "demo-otter": "casual",
    "demo-heron": "expert",
    "demo-badger": "expert",
    "demo-marten": "casual",
    "demo-newt": "beginner",
    "demo-vole": "beginner",
}
DAYS = 7


class Command(BaseCommand):
    help = "Fill an empty site with made-up players, named demo-…, their groups, and bots' play."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--matches", type=int, default=100, help="Finished ones. Default 100.")

    def handle(self, *args: str, **options: Any) -> None:
        if not 0 <= options["matches"] <= 10_000:
            raise CommandError("--matches must be from 0 to 10000.")
        with migrated_database(), transaction.atomic():
            if User.objects.filter(is_superuser=False).exists():
                raise CommandError("This site has players already. The demo needs an empty one.")
            levels = {User.objects.create_user(name): level for name, level in PLAYERS.items()}
            self._fill(levels, options["matches"])
            player, password = next(iter(levels)), secrets.token_urlsafe(9)
            player.set_password(password)
            player.save()
        self.stdout.write(f"Log in as {player.username} with the password {password}")

    def _fill(self, levels: matches.Levels, count: int) -> None:
        random, now = Random(0), timezone.now()
        starts = [now - timedelta(hours=6 * (count - number)) for number in range(count)]
        for done, _ in enumerate(matches.finished_matches(levels, starts, random), start=1):
            if done % 10 == 0:
                self.stderr.write(f"{done} of {count} matches played")
        list(matches.running_matches(levels, next(iter(levels)), random))
        first_day = now.date() - timedelta(days=DAYS - 1)
        groups.found_family(list(levels), first_day)
        groups.found_club(levels, first_day)
        for day in filter(stock.is_open, days_from(first_day, DAYS)):
            self.stderr.write(f"Playing the puzzles of {day}")
            for user, level in levels.items():
                dailies.play_day(user, level, day, random)
