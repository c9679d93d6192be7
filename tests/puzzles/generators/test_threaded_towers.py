from collections import defaultdict
from statistics import fmean

import pytest

from games.rules.chance import Chance
from puzzles.generators.thread_book import by_height, require_whole, shipped_threads
from puzzles.generators.threaded_towers import Book, make_threaded_towers
from puzzles.generators.towers import REST_DAYS, towers_difficulty
from puzzles.rules.calendar import days_from
from tests.puzzles.samples import MONDAY
from tests.support.dictionaries import real_dictionary

languages = pytest.mark.parametrize("language", ["en", "de"])


@languages
def test_the_book_is_large_and_every_thread_has_a_choice_of_words(language):
    dictionary, book = real_dictionary(language), shipped_threads(language)
    assert len({dictionary.fold(thread.name) for thread in book}) == len(book) >= 240
    for thread in book:
        require_whole(thread, dictionary)
        heights = by_height(thread, dictionary).values()
        assert sum(len(words) > 1 for words in heights) >= 3, thread.name


@languages
def test_two_years_keep_every_rest_and_harden_from_monday_to_saturday(language):
    dictionary, threads = real_dictionary(language), shipped_threads(language)
    seasons = {thread.name: thread for thread in threads}
    towers_used, threads_used, dealt, by_weekday = {}, {}, set(), defaultdict(list)
    for day in days_from(MONDAY, 730):
        nearby = {tower: (day - used).days for tower, used in towers_used.items()}
        resting = {name for name, used in threads_used.items() if (day - used).days <= 180}
        book = Book([one for one in threads if one.name not in resting], frozenset(dealt))
        puzzle = make_threaded_towers(dictionary, Chance(f"{day}"), day, nearby, book)
        assert puzzle, day
        puzzle.check(dictionary)
        name, towers = puzzle.solutions.thread.spelling, puzzle.content.towers
        assert all(nearby.get(tower, 999) > REST_DAYS[len(tower)] for tower in towers)
        assert seasons[name].is_in_season(day)
        assert puzzle.solutions.words not in dealt
        dealt.add(puzzle.solutions.words)
        towers_used |= dict.fromkeys(towers, day)
        threads_used[name] = day
        by_weekday[day.weekday()].append(towers_difficulty(towers, dictionary))
    monday_to_saturday = [fmean(by_weekday[weekday]) for weekday in range(6)]
    assert monday_to_saturday == sorted(monday_to_saturday)
