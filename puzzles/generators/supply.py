"""Whether a dictionary can fill every day with puzzles."""

from itertools import islice

from games.rules.chance import Chance
from games.rules.code_stack.stones import COLOUR_OF, fits_in
from games.rules.code_stack.towers import answers
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from puzzles.generators.towers import REST_DAYS
from puzzles.generators.trays import make_tray


def require_supply(dictionary: Dictionary) -> None:
    """Raises Illegal unless every tower can have its rest and a tray can be dealt."""
    for height, rest in REST_DAYS.items():
        words = dictionary.featured_bases.matching(["".join(COLOUR_OF)] * height)
        towers = {tuple(map(COLOUR_OF.__getitem__, word)) for word in words}
        usable = (
            tower
            for tower in filter(fits_in, towers)
            if not any(word.offensive for word in answers(tower, dictionary))
        )
        left = len(list(islice(usable, rest + 1)))
        if left <= rest:
            raise Illegal("too_few_towers", height=height, needed=rest + 1, left=left)
    try:
        # A fixed seed, so that the same words always get the same answer.
        make_tray(dictionary, Chance("supply"))
    except Illegal:
        raise Illegal("no_daily_tray") from None
