"""Seeded random matches, over every mix of options."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from games.rules.errors import Illegal, Malformed
from games.rules.registry import MODES
from tests.support.dictionaries import real_dictionary
from tests.support.driver import NAMES, Driver
from tests.support.players import PLAYERS, propose
from tests.support.players.base import CLOCKS

MAX_TRIES = 5000
PAUSES = (0, 0.2, 0.6, 1, 1, 2, 3, 5, 8, 30)


@cache
def option_mixes(key):
    """Every combination of the player's choices, in a fixed, shuffled order."""
    choices = PLAYERS[key].choices
    mixes = [
        {**clock, **dict(zip(choices, values, strict=True))}
        for clock in ([{}] if MODES[key].practice else CLOCKS)
        for values in product(*choices.values())
    ]
    Random(key).shuffle(mixes)
    return mixes


def new_match(key, number, dictionary=None):
    """A match before its first move. The number decides its options, language and seats."""
    random = Random(f"{key}/{number}/setup")
    mode, mixes = MODES[key], option_mixes(key)
    mix = mixes[number % len(mixes)]
    seats, options = random.choice(_seatings(mode, mix))
    language = random.choice(("en", "de"))
    return Driver(
        key,
        dictionary or real_dictionary(language),
        names=random.sample(NAMES, seats),
        rated=options.ratable and random.random() < 0.5,
        seed=f"{key}/{number}",
        **mix,
    )


def random_match(key, number, dictionary=None):
    """A match played to its end, as a `Driver`. In some, players dawdle and resign."""
    match = new_match(key, number, dictionary)
    random = Random(f"{key}/{number}/play")
    mishaps = random.choice((0, 0, 0.03, 0.15))
    for _ in range(MAX_TRIES):
        if match.result:
            return match
        _step(match, random, mishaps)
    raise AssertionError(f"{key} match {number} does not end")


def random_states(keys=None, matches=4, dictionary=None):
    """(mode, state) for every position of some random matches in each mode."""
    for key in keys or MODES:
        for number in range(matches):
            match = random_match(key, number, dictionary)
            yield match.mode, match.opening
            for step in match.steps:
                yield match.mode, step.after


def _seatings(mode, mix):
    found = []
    for seats in mode.seat_counts:
        with suppress(Malformed):
            found.append((seats, mode.parse_options(mix, seats)))
    return found


def _step(match, random, mishaps):
    table = match.state.table
    roll = random.random()
    if roll < mishaps / 5:
        match.act(random.choice(table.playing), "resign")
    elif not table.prompts or (roll < mishaps and table.wake_at):
        match.time_out()
    else:
        match.wait(random.choice(PAUSES))
        if match.asked:
            seat = random.choice(sorted(match.asked))
            with suppress(Illegal):
                match.send(seat, propose(match.mode, match.state, seat, match.dictionary, random))
