"""A player's ratings and records: their export. They outlast a deletion, without a name."""

from accounts.privacy.registry import PersonalRows, registry
from games.models.rating import Encounter, HeadToHead, ModeTally, Rating, Result

_TALLY = ("won", "drawn", "lost")
_RATING = ("mode", "rating", "deviation", "volatility", "matches", "peak", "rated_at")


registry.declare(
    # Results and encounters are exported with the matches.
    PersonalRows(Result, kept=True),
    PersonalRows(Encounter, kept=True),
    PersonalRows(Encounter, "opponent", kept=True),
    PersonalRows(Rating, "user", "ratings", _RATING, kept=True),
    PersonalRows(ModeTally, "user", "records", ("mode", *_TALLY), kept=True),
    PersonalRows(HeadToHead, "user", "head_to_head", _TALLY, kept=True, other="opponent"),
    PersonalRows(HeadToHead, "opponent", kept=True),
)
