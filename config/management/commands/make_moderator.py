from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts.models import User
from config.staff import moderators
from games.management.database import migrated_database


class Command(BaseCommand):
    help = "Let an account handle reports, and suspend and restore players, at /admin/."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="The name that they signed up with.")

    def handle(self, *args: str, name: str, **options: Any) -> None:
        with migrated_database():
            user = User.objects.named(name).first()
            if user is None:
                raise CommandError(f"No account is called {name!r}. Sign up on the site first.")
            moderators.appoint(user)
        self.stdout.write(f"{user.username} is a moderator. Reports wait at /admin/.")
