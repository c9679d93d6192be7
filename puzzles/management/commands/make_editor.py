from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts.models import User
from games.management.database import migrated_database
from puzzles.desk import editors


class Command(BaseCommand):
    help = "Let an account curate puzzles and words at /admin/, without seeing accounts or matches."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="The name that they signed up with.")

    def handle(self, *args: str, name: str, **options: Any) -> None:
        with migrated_database():
            user = User.objects.named(name).first()
            if user is None:
                raise CommandError(f"No account is called {name!r}. Sign up on the site first.")
            editors.appoint(user)
        self.stdout.write(f"{user.username} is an editor. The desk is at /admin/.")
