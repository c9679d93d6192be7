from typing import Any

from django.core.management.base import CommandParser

from games.management.word_command import WordCommand


class Command(WordCommand):
    help = "Print the current dictionary: folded, sorted, one word a line."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--common", action="store_true", help="only everyday words")
        parser.add_argument(
            "--featured", action="store_true", help="only words that the site may put forward"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        dictionary = self.dictionary(options["language"])
        if options["featured"]:
            self.print_words(dictionary.featured)
        else:
            self.print_words(dictionary.common if options["common"] else dictionary.accepted)
