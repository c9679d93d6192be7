"""Stack Spell matches on a drawn tray."""

from games.rules.stack_spell.mode import Deal
from tests.support.dictionaries import real_dictionary
from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary
from tests.support.trays import tray_of

WORDS = ListedDictionary("en", ["cat", "dog"])
CAT = {"word": "cat", "path": [0, 1, 2]}
NONSENSE = {"word": "tac", "path": [2, 1, 0]}
FIVE_CATS = "CCCCC AAAAA TTTTT / . Z . / . . ."
ONE_CAT = "C A T / . Z . / . . ."


def match_on(drawing=FIVE_CATS, seats=2, *, key="stack_spell", piles=None, **options):
    """Seat 0 starts, and every tray of the match is the drawn one."""
    deals = (Driver(key, real_dictionary("en"), seats, seed=str(n), **options) for n in range(99))
    match = next(match for match in deals if match.state.turn == 0)
    tray = tray_of(drawing, **(piles or {}))
    match.dictionary = WORDS
    match.arrange(tray=tray, later=tuple(Deal(tray, dealt.starter) for dealt in match.state.later))
    return match
