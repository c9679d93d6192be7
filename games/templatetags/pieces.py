"""What templates need to draw stones, tiles and words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django import template

from games.dictionaries.appeals import complaints_about
from games.dictionaries.editions import dictionary_of
from games.kit.colours import COLOUR_NAMES
from games.kit.refusals import explain
from games.models import Edition
from games.rules.code_stack.stones import LETTERS, Colour, Tower, tower_for
from games.rules.code_stack.towers import answers_to_show, pattern
from games.rules.stack_spell.grid import MIDDLE
from games.rules.typed_words import spelling_of

register = template.Library()
register.filter(complaints_about)

MAX_MEANINGS = 4
MAX_CONSIDERED = 40
STACK_PIXELS = 40


@dataclass(frozen=True)
class Meaning:
    spelling: str
    definition: str | None


@register.filter
def colour_name(colour: str) -> str:
    """A plain letter in a thread's tower stands for itself."""
    return str(COLOUR_NAMES.get(colour, colour))


@register.filter
def letters_of(colour: Colour) -> str:
    return LETTERS.get(colour, colour)


@register.simple_tag
def colour_code() -> dict[Colour, str]:
    return LETTERS


@register.filter
def times(count: int) -> range:
    return range(count)


@register.filter
def at(items: Any, key: Any) -> Any:
    """`items[key]`, or None."""
    try:
        return items[key]
    except (LookupError, TypeError):
        return None


@register.filter
def why_wrong(guess: dict[str, Any], language: str = "") -> str:
    return explain(guess["reason"], guess["details"] | {"language": language})


@register.filter
def taken_from(haul: dict[str, Any] | None, cell: int) -> Any:
    """The tile that a word took from a cell. The star gives none."""
    if not haul or cell not in haul["path"]:
        return None
    path = haul["path"]
    cells = path if len(path) == len(haul["tiles"]) else [one for one in path if one != MIDDLE]
    return dict(zip(cells, haul["tiles"], strict=True)).get(cell)


@register.inclusion_tag("pieces/stack.html")
def stack(score: int, tallest: int, seat: int = 0) -> dict[str, int]:
    height = min(STACK_PIXELS, 2 + round((STACK_PIXELS - 2) * score / tallest))
    return {"height": height, "top": STACK_PIXELS - height, "seat": seat}


@register.inclusion_tag("pieces/answers.html")
def other_answers(
    tower: Sequence[Colour],
    edition: Edition,
    but: str | None = None,
    umlauts: bool = True,
    unfolded: bool = False,
    featured_only: bool = False,
) -> dict[str, Any]:
    """The words that fit a settled tower: featured ones first, and the rest folded away."""
    dictionary = dictionary_of(edition)
    known = dictionary.fold(but or "")
    words = answers_to_show(tuple(tower), dictionary, umlauts=umlauts)
    others = [word for word in words if word.key != known]
    words = [word for word in others if word.featured or not featured_only]
    meanings = [Meaning(word.spellings[0], dictionary.definition(word.key)) for word in words]
    # A tower that nobody cracked shows an answer in any case.
    featured = sum(word.featured for word in words) or int(not but)
    shown = len(words) if unfolded else min(featured, MAX_MEANINGS)
    return {
        "language": edition.language,
        "besides": bool(but),
        "first": meanings[:shown],
        "rest": meanings[shown:],
        "is_complete": len(words) == len(others),
    }


@register.simple_tag
def meaning(word: str, edition: Edition) -> str:
    dictionary = dictionary_of(edition)
    return dictionary.definition(dictionary.fold(word)) or ""


@register.filter
def spelling(key: str | None, edition: Edition) -> str:
    return spelling_of(key, dictionary_of(edition)) if key else ""


@register.filter
def equals(first: object, second: object) -> bool:
    return first == second


@register.simple_tag
def joined(*parts: object) -> str:
    return "-".join(map(str, parts))


@register.filter
def just_taken(view: dict[str, Any]) -> Any:
    """The last word of a Stack Spell view, if its tiles came off the tray that now shows."""
    turn = view["turns"][-1] if view["turns"] and not view["pending_word"] else None
    if turn and turn["tray_number"] == view["tray_number"] and turn["outcome"] != "struck":
        return turn["haul"]
    return None


@register.simple_tag
def familiar_answer(tower: Sequence[Colour], edition: Edition) -> str:
    words = answers_to_show(tuple(tower), dictionary_of(edition))
    return words[0].spellings[0] if words else ""


@register.simple_tag
def other_spellings(
    tower: Sequence[Colour], edition: Edition, but: str, umlauts: bool
) -> list[str]:
    """The most familiar of the featured words that fit as well."""
    dictionary = dictionary_of(edition)
    words = answers_to_show(tuple(tower), dictionary, umlauts=umlauts)
    known = dictionary.fold(but)
    others = [word.spellings[0] for word in words if word.featured and word.key != known]
    return others[:MAX_MEANINGS]


@register.filter
def stones_of(word: str) -> Tower:
    return tower_for(word)


@register.simple_tag
def words_beginning(
    tower: Sequence[Colour], edition: Edition, umlauts: bool, featured_only: bool = False
) -> list[str]:
    """A few words that begin with a settled tower, featured ones if there are any."""
    dictionary = dictionary_of(edition)
    graphs = (dictionary.featured, dictionary.common, dictionary.accepted)
    for graph in graphs[:1] if featured_only else graphs:
        keys = islice(graph.starting_with(pattern(tuple(tower))), MAX_CONSIDERED)
        words = [word for word in map(dictionary.word, keys) if word and not word.offensive]
        allowed = [word for word in words if umlauts or not word.needs_umlaut]
        if familiar := sorted(allowed, key=lambda word: -word.frequency)[:MAX_MEANINGS]:
            return [word.spellings[0] for word in familiar]
    return []
