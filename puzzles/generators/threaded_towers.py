"""Choose a day's thread, and one of its words for each height."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice, product

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from puzzles.generators.thread_book import Thread, by_height
from puzzles.generators.towers import SHORTLIST, Candidate, Nearby, is_rested
from puzzles.rules.calendar import ONE_DAY
from puzzles.rules.thread import ThreadName
from puzzles.rules.towers import Answers, DailyTowers, Towers
from puzzles.rules.week import place_for

THREAD_REST_DAYS = 180
MAX_CHOICES = 100
"""Of a thread's many sets of five words, only so many are weighed."""

Five = tuple[Candidate, ...]


@dataclass(frozen=True)
class Book:
    """What a day may draw on."""

    threads: Sequence[Thread] = ()
    """Those that have rested."""
    dealt: frozenset[tuple[str, ...]] = frozenset()
    """The five words of every other day."""


def make_threaded_towers(
    dictionary: Dictionary, chance: Chance, day: date, nearby: Nearby, book: Book
) -> DailyTowers | None:
    """None if the book has run dry."""

    def offers(threads: list[Thread]) -> Iterator[tuple[Thread, Five]]:
        for thread in threads:
            if five := five_of(thread, dictionary, chance, day, nearby, book):
                yield thread, five

    due = [thread for thread in chance.shuffled(book.threads) if thread.is_in_season(day)]
    seasonal = sorted((one for one in due if one.season), key=lambda one: _days_left(one, day))
    # Ever likelier as a season runs out, so that each of its threads gets a day.
    is_pressing = seasonal and chance.below(_days_left(seasonal[0], day)) < len(seasonal)
    shortlist = list(islice(offers(seasonal), 1)) if is_pressing else []
    shortlist = shortlist or list(islice(offers(due), SHORTLIST))
    if not shortlist:
        return None
    shortlist.sort(key=lambda offer: _difficulty(offer[1]))
    return towers_of(*shortlist[place_for(day, len(shortlist), chance)], dictionary)


def five_of(
    thread: Thread, dictionary: Dictionary, chance: Chance, day: date, nearby: Nearby, book: Book
) -> Five | None:
    """As hard as suits the day, of rested words that were never dealt together."""
    rested = [
        [one for one in candidates if is_rested(one.tower, nearby)]
        for candidates in by_height(thread, dictionary).values()
    ]
    fresh = (
        five for five in product(*map(chance.shuffled, rested)) if _keys(five) not in book.dealt
    )
    choices = sorted(islice(fresh, MAX_CHOICES), key=_difficulty)
    return choices[place_for(day, len(choices), chance)] if choices else None


def towers_of(thread: Thread, five: Five, dictionary: Dictionary) -> DailyTowers:
    answers = Answers(_keys(five), ThreadName.of(thread.name, dictionary))
    return DailyTowers(Towers(tuple(one.tower for one in five)), answers)


def _keys(five: Five) -> tuple[str, ...]:
    return tuple(one.answer.key for one in five)


def _difficulty(five: Five) -> float:
    return sum(one.difficulty for one in five)


def _days_left(thread: Thread, day: date) -> int:
    """Of its season, that day included."""
    return next((n for n in range(1, 366) if not thread.is_in_season(day + n * ONE_DAY)), 366)
