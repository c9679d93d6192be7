import pytest

from games.rules.code_stack.stones import tower_for
from games.rules.errors import Malformed
from tests.games.rules.code_stack.rounds import race
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("word", "options", "code", "details"),
    [
        ("Tasse", {"letters": 4}, "wrong_length", {"letters": 5, "stones": 4}),
        ("Taxis", {}, "no_stone", {"letter": "X"}),
        ("Stress", {"letters": 6}, "box_short", {"colour": "pink", "needed": 5, "left": 4}),
        ("Sarre", {}, "not_a_word", {"word": "SARRE"}),
        ("Höhe", {"umlauts": False}, "umlauts_off", {"word": "Höhe"}),
        ("Zwerg", {}, "no_common_answer", {"word": "ZWERG"}),
        ("🙂", {}, "not_letters", {}),
    ],
)
def test_a_word_that_cannot_be_built_is_refused_with_its_cause(word, options, code, details):
    with refused(code, **details):
        race("classic", **options).act(0, "build", word=word)


@pytest.mark.parametrize(
    ("word", "options", "key"),
    [("Höhe", {}, "HOEHE"), ("Raste", {}, "RASTE"), ("Zwerg", {"vocabulary": "any"}, "ZWERG")],
)
def test_a_rare_word_builds_if_its_tower_has_a_common_one_or_any_is_allowed(word, options, key):
    match = race("classic", **options)
    match.act(0, "build", word=word.upper())
    built = match.view(0).built
    assert (built.word, built.spelling, built.tower) == (key, word, tower_for(key))


@pytest.mark.parametrize(
    ("key", "seats", "options"),
    [
        ("classic", 2, {"letters": 2}),
        ("classic", 2, {"letters": 7}),
        ("classic", 2, {"target": 0}),
        ("duel", 2, {"solving_time": 45}),
        ("all_or_nothing", 3, {"letters": 3}),
        ("all_or_nothing", 3, {"letters": 6}),
        ("solo", 1, {"stones": 3}),
        ("solo", 1, {"stones": 11}),
    ],
)
def test_an_option_out_of_range_is_named(key, seats, options):
    with refused("field_invalid", Malformed, field=next(iter(options))):
        race(key, seats, **options)
