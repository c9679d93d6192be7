"""A command that gives an account a role."""

from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts.models import User
from games.management.database import migrated_database


class AppointCommand(BaseCommand):
    appoint: Callable[[User], None]
    news: str
    """Follows the account's name."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="The name that they signed up with.")

    def handle(self, *args: str, name: str, **options: Any) -> None:
        with migrated_database():
            user = User.objects.named(name).first()
            if user is None:
                raise CommandError(f"No account is called {name!r}. Sign up on the site first.")
            self.appoint(user)
        self.stdout.write(f"{user.username} {self.news}")
