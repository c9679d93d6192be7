from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError

from games.dictionaries import amending, word_lists
from games.dictionaries.editions import source_in_force
from games.kit.refusals import explain_refusal
from games.management.database import migrate
from games.management.word_command import WordCommand
from games.models.word_list import WordList
from games.rules.errors import Illegal
from games.words.imports import ADD, MODES, Plan, plan_import, refuse_early
from games.words.list_columns import Choice
from games.words.list_entries import PARTS
from games.words.source import DictionarySource
from games.words.word_lists import WordList as ReadList


class Command(WordCommand):
    help = "Make a new edition of a dictionary from a house word list."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--mode", choices=MODES, default=ADD, help="default: add")
        parser.add_argument("--column", type=int, metavar="N", help="the one to read, from 1")
        parser.add_argument(
            "--part",
            choices=PARTS,
            help="of each entry: the word without number, article and ending, "
            "the first word, the last, or all",
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="print the words read, and change nothing"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        path, language, mode = Path(options["file"]), options["language"], options["mode"]
        choice = Choice(options["column"], options["part"])
        read = self.read_list(path, language, choice, self.dictionary(language).accepted)
        try:
            source = source_in_force(language)
            if options["dry_run"]:
                self.print_words(sorted(read.words))
                self._forecast(source, read, mode)
                return
            refuse_early(source, read, mode, amending.checks())
            plan = plan_import(source, read, mode)
            del read  # A long list takes much memory, and the plan has all that is needed.
            name = path.name.encode(errors="replace").decode()
            chosen = {"column": choice.column, "part": choice.part or ""}
            self._import(WordList(name=name, language=language, mode=mode, **chosen), plan)
        except Illegal as refusal:
            cause = explain_refusal(refusal)
            raise CommandError(f"{cause} Nothing was changed.") from None
        except (DatabaseError, OSError) as error:
            raise CommandError(f"The import could not be completed: {error}") from None

    def _forecast(self, source: DictionarySource, read: ReadList, mode: str) -> None:
        try:
            refuse_early(source, read, mode, amending.checks())
            plan = plan_import(source, read, mode)
            self.stderr.write(f"Dry run. {_figures(plan)}")
            if plan.preview.lost.count:
                amending.require_fit(source.after(plan.step))
        except Illegal as refusal:
            cause = explain_refusal(refusal)
            self.stderr.write(f"The import would be refused. {cause}")

    def _import(self, word_list: WordList, plan: Plan) -> None:
        migrate()
        if edition := word_lists.carry_out(word_list, plan):
            self.stdout.write(f"{_figures(plan)} Edition {edition.number} is now in force.")
            amending.follow_up()
        else:
            self.stdout.write(f"{_figures(plan)} The dictionary stays as it is.")


def _figures(plan: Plan) -> str:
    seen = plan.preview
    return f"Words read: {seen.read:,}, added: {seen.gained.count:,}, removed: {seen.lost.count:,}."
