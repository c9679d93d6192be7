from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.models import User
from games.api import tokens
from games.management.database import migrated_database


class Command(BaseCommand):
    help = "Print a new API token for an account."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--create", action="store_true", help="Make the account if it is missing."
        )

    def handle(self, *args: str, name: str, create: bool, **options: Any) -> None:
        name = name.encode(errors="replace").decode()
        with migrated_database():
            user = User.objects.named(name).first()
            if user is None and not create:
                raise CommandError(f"There is no account named {name!r}. Add --create to make it.")
            if user and not user.is_active:
                raise CommandError(f"The account {name!r} is suspended.")
            self.stdout.write(tokens.issue(user or _new_account(name), "create_token"))


def _new_account(name: str) -> User:
    user = User(username=name)
    user.set_unusable_password()
    try:
        user.full_clean()
    except ValidationError as error:
        raise CommandError(f"{name!r} cannot be a name: {' '.join(error.messages)}") from None
    user.save()
    return user
