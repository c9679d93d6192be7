"""What the commands that print words have in common."""

import os
import sys
from collections.abc import Container, Iterable
from itertools import islice
from pathlib import Path

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from games.dictionaries.editions import source_in_force
from games.kit.refusals import FORMAT_NOTES, SKIP_REASONS, explain_refusal
from games.models.word_list import EntryPart
from games.rules.dictionary import Dictionary
from games.words.languages import LANGUAGES
from games.words.list_columns import Choice, Unclear
from games.words.list_entries import PARTS
from games.words.list_text import WordListError
from games.words.word_lists import WordList, read_word_file

_WORDS_PER_WRITE = 4096
_EXAMPLES = 3


class WordCommand(BaseCommand):
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")

    def dictionary(self, language: str) -> Dictionary:
        try:
            return source_in_force(language).open()
        except DatabaseError as error:
            raise CommandError(f"The database could not be read: {error}") from None
        except OSError as error:
            raise CommandError(f"The dictionary could not be unpacked: {error}") from None

    def read_list(
        self, path: Path, language: str, choice: Choice | None = None, known: Container[str] = ()
    ) -> WordList:
        """How it was read, and whatever was left out or is in doubt, goes to standard error."""
        try:
            word_list = read_word_file(path, language, choice, known)
        except OSError as error:
            raise CommandError(f"{path}: {error.strerror}.") from None
        except WordListError as error:
            way_out = _way_out(error, can_choose=choice is not None)
            raise CommandError(f"{path}: {explain_refusal(error)}{way_out}") from None
        reading = word_list.reading
        line, word = reading.samples[0]
        if line != word:
            column = f"column {reading.column}" if reading.column else "all columns"
            part = EntryPart(reading.part).label.lower()
            self.stderr.write(f"Read {column}, {part}: {word!r} from {line!r}.")
        if reading.note:
            self.stderr.write(str(FORMAT_NOTES[reading.note]))
        for reason, count in word_list.skipped_counts.items():
            lines = (skipped.line for skipped in word_list.skipped if skipped.reason == reason)
            examples = ", ".join(f"line {n} {text!r}" for n, text in islice(lines, _EXAMPLES))
            self.stderr.write(f"Skipped {_lines(count)}. {SKIP_REASONS[reason]}: {examples}")
        if word_list.lines_with_more:
            self.stderr.write(f"Ignored the other text on {_lines(word_list.lines_with_more)}.")
        if doubtful := word_list.doubtful:
            number, text = doubtful
            self.stderr.write(f"Check line {number}, a word or a heading: {text!r}")
        return word_list

    def print_words(self, keys: Iterable[str]) -> None:
        remaining = iter(keys)
        try:
            while batch := list(islice(remaining, _WORDS_PER_WRITE)):
                self.stdout.write("\n".join(batch))
            self.stdout.flush()
        except BrokenPipeError:
            # The reader has enough, as `head` does. Python flushes once more when it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _way_out(error: WordListError, *, can_choose: bool) -> str:
    if not isinstance(error, Unclear):
        return ""
    if not can_choose:
        return " Put one word on each line."
    columns = "".join(f"\n  Column {column}" for column in error.columns)
    return f" Correct the file, or choose with --column N and --part {'|'.join(PARTS)}.{columns}"


def _lines(count: int) -> str:
    return "1 line" if count == 1 else f"{count:,} lines"
