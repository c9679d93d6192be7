"""The thread book in force: the shipped one with the editors' changes, and what has been used."""

from dataclasses import replace
from datetime import date

from games.words.folding import fold
from puzzles.generators.thread_book import Thread, shipped_threads
from puzzles.generators.threaded_towers import THREAD_REST_DAYS, Book
from puzzles.models import HouseThread, Kind, Puzzle


def all_threads(language: str) -> dict[str, Thread]:
    """By key, the retired ones too."""
    threads = {fold(thread.name, language): thread for thread in shipped_threads(language)}
    for row in HouseThread.objects.filter(language=language).exclude(words=[]):
        shipped = threads.get(row.key) or Thread(row.name, ())
        threads[row.key] = replace(shipped, name=row.name, words=tuple(row.words))
    return threads


def retired_keys(language: str) -> set[str]:
    retired = HouseThread.objects.filter(language=language, retired=True)
    return set(retired.values_list("key", flat=True))


def uses(language: str) -> list[tuple[date, str, list[str]]]:
    """Each day that has a thread, with its key and its five words, oldest first."""
    threaded = Puzzle.objects.filter(
        language=language, kind=Kind.TOWERS, solutions__has_key="thread"
    )
    days = threaded.order_by("date").values_list("date", "solutions")
    return [(day, solutions["thread"]["key"], solutions["words"]) for day, solutions in days]


def book_for(language: str, day: date) -> Book:
    """The day's own puzzle counts as a use, so that a rejected thread is not dealt again."""
    used = uses(language)
    resting = {key for used_on, key, _ in used if abs(used_on - day).days <= THREAD_REST_DAYS}
    barred = resting | retired_keys(language)
    threads = tuple(thread for key, thread in all_threads(language).items() if key not in barred)
    return Book(threads, frozenset(tuple(words) for _, _, words in used))


def may_move(puzzle: Puzzle, day: date) -> bool:
    """Whether its thread, if it has one, is in season on that day and has rested by then."""
    if not (name := puzzle.solutions.get("thread")):
        return True
    thread = all_threads(puzzle.language).get(name["key"])
    others = (
        on for on, key, _ in uses(puzzle.language) if key == name["key"] and on != puzzle.date
    )
    is_rested = all(abs(on - day).days > THREAD_REST_DAYS for on in others)
    return is_rested and (thread is None or thread.is_in_season(day))
