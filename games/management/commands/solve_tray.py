from pathlib import Path
from string import ascii_letters
from typing import Any
from unicodedata import normalize

from django.core.management.base import CommandError, CommandParser

from games.management.word_command import WordCommand
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.grid import CELLS, SIDE, STAR
from games.rules.word_graph import WordGraph

HOLE = "."


class Command(WordCommand):
    help = "Print every word that can be traced on a tray's visible tiles."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        source = parser.add_mutually_exclusive_group()
        source.add_argument("--common", action="store_true", help="only everyday words")
        source.add_argument(
            "--words", type=Path, metavar="FILE", help="a word list to use as the dictionary"
        )
        parser.add_argument(
            "rows", metavar="ROWS", help="such as STR/EAE/DLP, with * for the star, . for a hole"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        letters = _letters(options["rows"])
        if options["words"]:
            keys = self.read_list(Path(options["words"]), options["language"]).words
            graph = WordGraph.of(key for key in keys if len(key) <= len(CELLS))
        else:
            dictionary = self.dictionary(options["language"])
            graph = dictionary.common if options["common"] else dictionary.accepted
        self.print_words(sorted(find_words(letters, graph)))


def _letters(text: str) -> list[str | None]:
    rows = normalize("NFC", text.strip()).split("/")
    if len(rows) != SIDE:
        raise CommandError(f"A tray has three rows, as in STR/EAE/DLP. This has {len(rows)}.")
    for number, row in enumerate(rows, start=1):
        for tile in row:
            if tile not in ascii_letters + STAR + HOLE:
                raise CommandError(
                    f"Row {number}: {tile!r} is no tile. Use A to Z, * for the star, . for a hole."
                )
        if len(row) != SIDE:
            raise CommandError(f"A row has three cells. Row {number} has {len(row)}.")
    if text.count(STAR) > 1:
        raise CommandError(f"A tray has one star. This has {text.count(STAR)}.")
    return [None if tile == HOLE else tile for tile in "".join(rows).upper()]
