from collections import defaultdict
from statistics import fmean, median

import pytest

from games.dictionaries.editions import base_dictionary
from games.rules.chance import Chance
from games.rules.code_stack.stones import tower_for
from games.rules.errors import Illegal
from puzzles.generators.towers import choose_tower, make_towers, towers_difficulty
from puzzles.rules.calendar import days_from
from tests.puzzles.samples import MONDAY, WORDS
from tests.support.listed_dictionary import ListedDictionary


def nearby(last_used, day):
    return {tower: (day - used).days for tower, used in last_used.items()}


def words_chosen(dictionary, height, nearby):
    return {
        choose_tower(height, dictionary, Chance(f"{day}"), day, nearby).answer.key
        for day in days_from(MONDAY, 28)
    }


@pytest.mark.parametrize("language", ["en", "de"])
def test_weeks_of_towers_are_sound_featured_and_harden_from_monday_to_saturday(language):
    dictionary, last_used = base_dictionary(language), {}
    by_weekday, words = defaultdict(list), []
    for day in days_from(MONDAY, 42):
        puzzle = make_towers(dictionary, Chance(f"{day}"), day, nearby(last_used, day))
        puzzle.check(dictionary)
        last_used |= dict.fromkeys(puzzle.content.towers, day)
        by_weekday[f"{day:%a}"].append(towers_difficulty(puzzle.content.towers, dictionary))
        words += puzzle.solutions.words
    easiest, *_, hardest = sorted(by_weekday, key=lambda weekday: fmean(by_weekday[weekday]))
    assert (easiest, hardest) == ("Mon", "Sat")
    assert len({tower for tower in last_used if len(tower) > 3}) == 42 * 4
    assert all(word in dictionary.featured_bases for word in words)


@pytest.mark.parametrize(
    ("language", "height", "rest", "years"),
    [("de", 3, 21, 4), ("en", 3, 21, 1), ("de", 4, 60, 1), ("de", 5, 120, 2)],
)
def test_the_smallest_stocks_last_for_years(language, height, rest, years):
    dictionary, last_used, by_weekday = base_dictionary(language), {}, defaultdict(list)
    for day in days_from(MONDAY, 365 * years):
        chosen = choose_tower(height, dictionary, Chance(f"{day}"), day, nearby(last_used, day))
        assert chosen.tower not in last_used or (day - last_used[chosen.tower]).days > rest
        last_used[chosen.tower] = day
        by_weekday[f"{day:%a}"].append(chosen.difficulty)
    assert median(by_weekday["Mon"][-26:]) < median(by_weekday["Sat"][-26:])


@pytest.mark.parametrize(
    ("used", "unused", "rest"),
    [
        ("CAT", "DOG", 21),
        ("LAMP", "FISH", 60),
        ("HOUSE", "TABLE", 120),
        ("GARDEN", "WINTER", 120),
        ("MORNING", "EVENING", 120),
    ],
)
def test_a_tower_returns_only_after_its_rest(used, unused, rest):
    dictionary = ListedDictionary("en", [used, unused])
    assert words_chosen(dictionary, len(used), {tower_for(used): rest}) == {unused}
    assert used in words_chosen(dictionary, len(used), {tower_for(used): rest + 1})


def test_when_no_tower_has_rested_the_one_used_furthest_away_returns():
    days = {"CAT": 3, "DOG": 20, "PEN": 10}
    used = {tower_for(word): distance for word, distance in days.items()}
    assert words_chosen(ListedDictionary("en", days), 3, used) == {"DOG"}


def test_towers_that_are_obscure_offensive_or_not_in_the_box_are_never_chosen():
    dictionary = ListedDictionary(
        "en", ["abacus"], common=["garden", "stress", "jigsaw", "winter"], offensive=["winsdr"]
    )
    assert words_chosen(dictionary, 6, {}) == {"GARDEN"}


def test_hints_spell_a_featured_base_form():
    dictionary = ListedDictionary("en", ["bat", "the"], featured=["cat"], inflected=["ads", "bas"])
    assert words_chosen(dictionary, 3, {}) == {"CAT"}


def test_a_dictionary_without_some_height_is_refused():
    with pytest.raises(Illegal, match="dictionary_too_small"):
        make_towers(ListedDictionary("en", WORDS[:4]), Chance("seed"), MONDAY, {})


def test_the_seed_decides_the_towers():
    first, again, other = (
        make_towers(base_dictionary("en"), Chance(seed), MONDAY, {}) for seed in "aab"
    )
    assert first == again != other
