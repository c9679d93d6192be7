from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.management.word_command import WordCommand
from games.rules.code_stack.stones import LETTERS, Colour
from games.rules.code_stack.towers import answers


class Command(WordCommand):
    help = "Print every word that fits a tower, such as: pink green pink pink yellow"

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--common", action="store_true", help="only everyday words")
        parser.add_argument(
            "--no-umlauts", action="store_true", help="leave out words that need an umlaut"
        )
        parser.add_argument(
            "colours", nargs="+", metavar="COLOUR", help=f"top stone first: {', '.join(LETTERS)}"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        names = " ".join(options["colours"]).replace(",", " ").split()
        if not names:
            raise CommandError("Name the tower's colours, top stone first.")
        tower = tuple(_colour(name, place) for place, name in enumerate(names, start=1))
        dictionary = self.dictionary(options["language"])
        words = answers(
            tower, dictionary, common=options["common"], umlauts=not options["no_umlauts"]
        )
        self.print_words(word.key for word in words)


def _colour(name: str, place: int) -> Colour:
    for colour in LETTERS:
        if colour == name.lower():
            return colour
    raise CommandError(f"Stone {place}: {name!r} is not one of {', '.join(LETTERS)}.")
