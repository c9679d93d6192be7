"""Proof that a deal was fixed from the start: its hash shows at once, its text at the end."""

import hashlib
import hmac
from collections.abc import Iterator

from games.dictionaries.editions import dictionary_of
from games.models import Match
from games.rules import codec
from games.rules.chance import Chance
from games.rules.context import Context
from games.rules.stack_spell.mode import StackSpell
from games.rules.stack_spell.tray import Tray
from games.rules.table import Seating


def fingerprint(match: Match) -> str:
    """Once the seats are settled. Empty for a mode without a deal."""
    text = disclosure(match)
    return hashlib.sha256(text.encode()).hexdigest() if text else ""


def disclosure(match: Match) -> str:
    """The salt and every tile: a secret until the match has ended."""
    trays = trays_of(match)
    if not trays:
        return ""
    salt = hmac.new(match.seed.encode(), b"salt of the deal", "sha256").hexdigest()[:32]
    lines = [line for number, tray in enumerate(trays, 1) for line in _listing(number, tray)]
    return "\n".join([f"salt {salt}", *lines, ""])


def trays_of(match: Match) -> list[Tray]:
    rules = match.rules
    if not isinstance(rules, StackSpell):
        return []
    context = Context(match.created_at, dictionary_of(match.edition), Chance(match.seed))
    options = codec.load(rules.options_type, match.options)
    opening = rules.start(options, Seating(("",) * match.seat_count), context)
    return [opening.tray, *(deal.tray for deal in opening.later)]


def _listing(number: int, tray: Tray) -> Iterator[str]:
    yield f"tray {number}"
    for cell, stack in enumerate(tray.stacks, 1):
        yield f"{cell}: " + " ".join(f"{tile.letter}-{tile.colour}" for tile in stack)
    yield "length: " + " ".join(map(str, tray.bonuses.length))
    yield "letter: " + " ".join(tray.bonuses.letter)
    yield "colour: " + " ".join(tray.bonuses.colour)
