"""The threads that come with the site: one file a language in `threads/`, one thread a line."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from games.rules.code_stack.stones import COLOUR_OF, fits_in
from games.rules.code_stack.towers import answers
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from puzzles.generators.towers import Candidate, tower_difficulty
from puzzles.rules.thread import ThreadName
from puzzles.rules.towers import HEIGHTS

BOOKS = Path(__file__).with_name("threads")
_LINE = re.compile(r"(\w+)(?: \((\d\d-\d\d) to (\d\d-\d\d)\))?: (.+)")


@dataclass(frozen=True)
class Thread:
    name: str
    """As it is written."""
    words: tuple[str, ...]
    season: tuple[str, str] | None = None
    """Its first and last day, as MM-DD."""

    def is_in_season(self, day: date) -> bool:
        """
        >>> Thread("Winter", (), ("12-01", "02-28")).is_in_season(date(2027, 1, 9))
        True
        """
        first, last = self.season or ("01-01", "12-31")
        today = f"{day:%m-%d}"
        return first <= today <= last if first <= last else not last < today < first


@cache
def shipped_threads(language: str) -> tuple[Thread, ...]:
    """A language without a book has none."""
    book = BOOKS / f"{language}.txt"
    lines = book.read_text(encoding="utf-8").splitlines() if book.exists() else []
    return tuple(_parsed(line) for line in lines if line and not line.startswith("#"))


def _parsed(line: str) -> Thread:
    if not (found := _LINE.fullmatch(line)):
        raise ValueError(f"This line of a thread book is not `Name: word, word`: {line}")
    name, first, last, words = found.groups()
    return Thread(name, tuple(words.split(", ")), (first, last) if first else None)


@lru_cache(maxsize=8192)
def usable(text: str, dictionary: Dictionary) -> Candidate | None:
    """A featured base form, if the box has its tower and no offensive word fits that."""
    word = dictionary.word(dictionary.fold(text))
    if not (word and word.featured_base and set(word.key) <= COLOUR_OF.keys()):
        return None
    tower = tuple(COLOUR_OF[letter] for letter in word.key)
    fitting = answers(tower, dictionary)
    if len(tower) not in HEIGHTS or not fits_in(tower) or any(one.offensive for one in fitting):
        return None
    return Candidate(tower, word, tower_difficulty(tower, fitting))


def by_height(thread: Thread, dictionary: Dictionary) -> dict[int, list[Candidate]]:
    found = [one for text in thread.words if (one := usable(text, dictionary))]
    return {height: [one for one in found if len(one.tower) == height] for height in HEIGHTS}


def require_whole(thread: Thread, dictionary: Dictionary) -> None:
    """Raises Illegal unless it can fill a day."""
    if ThreadName.of(thread.name, dictionary).key in map(dictionary.fold, thread.words):
        raise Illegal("thread_is_answer")
    if lacking := [height for height, found in by_height(thread, dictionary).items() if not found]:
        raise Illegal("thread_lacks", heights=", ".join(map(str, lacking)))
