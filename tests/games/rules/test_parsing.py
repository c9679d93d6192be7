"""Actions and options from clients that cannot be trusted."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.errors import Malformed
from games.rules.options import DAY
from games.rules.registry import MODES
from tests.support.refusals import refused

MODE = MODES["stack_spell"]
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (None, "unreadable"),
        (["pass"], "unreadable"),
        ({"type": "word", "word": b"CAT", "path": []}, "unreadable"),
        ({"type": "word", "word": "\ud800", "path": []}, "unreadable"),
        ({}, "unknown_action"),
        ({"type": ["pass"]}, "unknown_action"),
        ({"type": "timeout"}, "unknown_action"),
        ({"type": "word", "word": "CAT"}, "field_missing"),
        ({"type": "word", "word": "CAT", "path": [0, True, 2]}, "field_invalid"),
        ({"type": "word", "word": "CAT", "path": ["0", "1", "2"]}, "field_invalid"),
        ({"type": "word", "word": "CA\0T", "path": [0, 1, 2]}, "field_invalid"),
        ({"type": "word", "word": "A" * 65, "path": [0]}, "word_too_long"),
    ],
)
def test_a_malformed_action_is_refused_with_its_cause(data, code):
    with refused(code, Malformed):
        MODE.parse(data)


@pytest.mark.parametrize(
    ("options", "seats", "code"),
    [
        ({"letters": 5}, 2, "unknown_option"),
        ({"pace": "fast"}, 2, "field_invalid"),
        ({"challenges": 1}, 2, "field_invalid"),
        ({"turn_seconds": 4 * DAY}, 2, "correspondence_turn"),
        ({"pace": "live", "turn_seconds": 29}, 2, "live_turn"),
        ({"pace": "live", "turn_seconds": 301}, 2, "live_turn"),
        ({"pace": "live", "turn_seconds": None}, 2, "live_turn"),
        ({}, 1, "seat_count"),
        ({}, 5, "seat_count"),
    ],
)
def test_bad_options_are_refused_with_their_cause(options, seats, code):
    with refused(code, Malformed):
        MODE.parse_options(options, seats)


def test_the_default_is_three_days_a_turn_and_a_match_without_a_limit_is_unrated():
    assert MODE.parse_options({}, 2).turn_seconds == 3 * DAY
    assert MODE.parse_options({}, 2).ratable
    assert not MODE.parse_options({"turn_seconds": None}, 2).ratable


@given(st.sampled_from(list(MODES.values())), st.data(), values)
def test_any_value_in_an_action_is_read_or_refused(mode, data, value):
    kind = data.draw(st.sampled_from(mode.actions))
    fields = dict.fromkeys(("word", "words", "path", "colour", "accept"), value)
    with suppress(Malformed):
        action = mode.parse({"type": kind.type, **fields})
        assert mode.parse(action.as_json()) == action


@given(st.sampled_from(list(MODES.values())), st.data(), values)
def test_any_value_in_an_option_is_kept_or_refused(mode, data, value):
    name = data.draw(st.sampled_from(mode.option_names or ["trays"]))
    with suppress(Malformed):
        kept = getattr(mode.parse_options({name: value}, mode.seat_counts.start), name)
        assert kept == mode.fixed_options.get(name, value)
