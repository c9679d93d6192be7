"""Proof that a deal was fixed from the start: its hash shows at once, its text at the end."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Any

from games.dictionaries.editions import dictionary_of
from games.models import Match
from games.rules.chance import Chance
from games.rules.context import Context


def fingerprint(match: Match) -> str:
    """Once the seats are settled. Empty for a mode without a deal."""
    text = disclosure(match)
    return hashlib.sha256(text.encode()).hexdigest() if text else ""


def disclosure(match: Match) -> str:
    """The salt and the whole deal: a secret until the match has ended."""
    deal = deal_of(match)
    if not deal:
        return ""
    salt = hmac.new(match.seed.encode(), b"salt of the deal", "sha256").hexdigest()[:32]
    return "\n".join([f"salt {salt}", *match.rules.describe_deal(deal), ""])


def deal_of(match: Match) -> Sequence[Any]:
    context = Context(match.created_at, dictionary_of(match.edition), Chance(match.seed))
    return match.rules.deal(match.load_options(), match.seat_count, context)
