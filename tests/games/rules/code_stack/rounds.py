"""A few words, and shortcuts through the rounds of a race."""

from itertools import islice, product

from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary

WORDS = ListedDictionary(
    "de",
    ["Raste", "Zwerg", "Straße", "Bären"],
    common=["Tasse", "Ratte", "Feuer", "Blume", "Honig", "Wolke", "Höhe", "Stress", "Taxis"],
)
BUILDS = ("Tasse", "Feuer", "Blume", "Honig", "Wolke")
"""What each seat builds, unless a test says otherwise."""
WRONG = "Xxxxx"


def race(key, seats=2, **options):
    return Driver(key, WORDS, seats, **options)


def build_all(match):
    """Everyone who is asked builds. Live, the countdown passes too."""
    while building := match.view().building:
        match.act(building[0], "build", word=BUILDS[building[0]])
    if match.options.live:
        match.time_out()
    return match


def take(match, seat, seconds, kind, **fields):
    """By correspondence: open, think for that long, and act."""
    match.act(seat, "open")
    match.wait(seconds)
    match.act(seat, kind, **fields)


def outcomes(match):
    return {answer.seat: answer.outcome for answer in match.view().reveals[-1].answers}


def wrong_words(count):
    """All different, since a repeat uses up no guess."""
    return ["".join(letters) for letters in islice(product("QXYJ", repeat=5), count)]
