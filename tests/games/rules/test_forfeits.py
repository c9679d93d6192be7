"""With forfeits on, no mode aborts, whoever stays away."""

from itertools import combinations

import pytest

from games.rules.actions import Arrive, EnableForfeits, Gather
from games.rules.registry import MODES
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver

TABLES = [
    (key, seats, {"teams": True} if key == "duel" else {})
    for key, mode in MODES.items()
    for seats in mode.seat_counts[:3]
    if not mode.practice
]


def binding(key, seats, **options):
    match = Driver(key, real_dictionary("en"), seats, **options)
    match.apply(None, EnableForfeits())
    return match


@pytest.mark.parametrize("pace", ["correspondence", "live"])
@pytest.mark.parametrize(("key", "seats", "options"), TABLES)
def test_a_match_in_which_nobody_moves_ends_with_ranks(key, seats, options, pace):
    match = binding(key, seats, pace=pace, **options)
    while not match.result:
        match.time_out()
    assert len(match.ranks) == seats


@pytest.mark.parametrize(("key", "seats", "options"), TABLES)
def test_the_absent_come_last_and_the_others_play_on_if_they_can(key, seats, options):
    everyone = tuple(range(seats))
    for here in (group for size in everyone for group in combinations(everyone, size)):
        match = binding(key, seats, pace="live", **options)
        match.apply(None, Gather(everyone))
        for seat in here:
            match.apply(None, Arrive(seat))
        match.time_out()
        match.time_out()
        table = match.state.table
        assert (table.playing, table.gathering) == (here, None)
        if match.result:
            assert match.result.forfeited
            assert tuple(seat for seat in everyone if match.ranks[seat] == 1) == here
        else:
            assert table.wake_at > match.now
            assert {prompt.seat for prompt in table.prompts} <= set(here)
