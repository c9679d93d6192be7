"""What templates need to draw results."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from typing import Any

from django import template
from django.utils.translation import gettext

from accounts.models import User
from accounts.preferences import in_force
from accounts.site.in_force import last_known
from games.rules.languages import PROFILES
from puzzles.play.results import Field
from puzzles.play.statistics import statistics_of
from puzzles.play.streaks import streaks_of
from puzzles.rules.tray import BONUS_TILES, LETTER_TILES

register = template.Library()

CHART_WIDTH, CHART_FLOOR, TALLEST_BAR, LOWEST_BAR = 300, 80, 60, 2
MAX_BARS = 26
MARKS = {"first": "🟩", "several": "🟨", "hinted": "💡", "given_up": "⬜", "cracked": "🟦"}
BONUS_MARKS = {"length": "📏", "letter": "🔤", "colour": "🎨"}


@dataclass(frozen=True)
class Bar:
    lowest: int
    highest: int
    players: int
    own: bool
    x: int
    width: int
    height: int

    @property
    def y(self) -> int:
        return CHART_FLOOR - self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


@register.inclusion_tag("play/chart.html")
def score_chart(field: Field, perfect: int) -> dict[str, Any]:
    span = ceil((perfect + 1) / MAX_BARS)
    lows = range(0, perfect + 1, span)
    scores = field.scores + Counter([field.own])
    counts = [sum(scores[score] for score in range(low, low + span)) for low in lows]
    pitch = CHART_WIDTH // len(lows)
    margin = (CHART_WIDTH - pitch * len(lows)) // 2 + 1
    bars = [
        Bar(
            lowest=low,
            highest=min(low + span - 1, perfect),
            players=count,
            own=low <= field.own < low + span,
            x=margin + index * pitch,
            width=pitch - 2,
            height=LOWEST_BAR + ceil(TALLEST_BAR * count / max(counts)),
        )
        for index, (low, count) in enumerate(zip(lows, counts, strict=True))
    ]
    return {"bars": bars, "field": field, "perfect": perfect}


@register.filter
def praise(score: int, perfect: int) -> str:
    if score == perfect:
        return gettext("Perfect!")
    if score >= 0.85 * perfect:
        return gettext("Splendid!")
    if score >= 0.6 * perfect:
        return gettext("Well played!")
    return gettext("Nicely begun") if score else gettext("Not your day")


@register.filter
def words_in(language: str) -> str:
    worded = {"en": gettext("English words"), "de": gettext("German words")}
    return worded.get(language) or _words_by_name(language)


@register.simple_tag
def switches_from(language: str) -> list[tuple[str, str]]:
    """The code and the button's label for each other language."""
    worded = {"en": gettext("Play with English words"), "de": gettext("Play with German words")}
    others = (one for one in last_known().word_languages if one != language)
    return [(one, worded.get(one) or _words_by_name(one)) for one in others]


def _words_by_name(language: str) -> str:
    return gettext("Words: %(language)s") % {"language": PROFILES[language].name}


@register.filter
def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def mark_of(done: dict[str, Any]) -> str:
    """How a tower fell, as a key of MARKS."""
    if not done["word"]:
        return "given_up"
    if done["hints"]:
        return "hinted"
    return {0: "cracked", 1: "first"}.get(done.get("tries", 0), "several")


@register.filter
def squares(view: dict[str, Any]) -> str:
    """A run as a picture in text, which gives away no letter, colour or length of a word."""
    if "done" in view:
        star = "⭐" if view["thread"] and view["thread"]["star"] else ""
        return "".join(MARKS[mark_of(done)] for done in view["done"]) + star
    return "\n".join(
        "🟧" + "".join(mark for pile, mark in BONUS_MARKS.items() if haul["bonuses"][pile])
        for haul in view["hauls"]
    )


@register.inclusion_tag("play/tray_ending.html")
def tray_ending(view: dict[str, Any]) -> dict[str, Any]:
    """What a run took, and the bonus that kept the most others covered."""
    left = view["bonuses_left"]
    pile = max(left, key=left.get)
    return {
        "tiles": sum(len(haul["tiles"]) for haul in view["hauls"]),
        "bonuses": BONUS_TILES - sum(left.values()),
        "all_tiles": LETTER_TILES,
        "all_bonuses": BONUS_TILES,
        "pile": pile,
        "top": view["bonuses"][pile],
        "blocked": left[pile] - 1,
    }


@register.inclusion_tag("play/statistics.html", takes_context=True)
def daily_statistics(context: template.Context, player: User) -> dict[str, Any]:
    request = context["request"]
    today, zone = in_force.local_today(request), in_force.time_zone(request)
    return {"streaks": streaks_of(player, today, zone), "kinds": statistics_of(player)}


@register.filter
def first_tries(view: dict[str, Any]) -> int:
    return sum(mark_of(done) == "first" for done in view["done"])
