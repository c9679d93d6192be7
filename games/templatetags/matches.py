"""What templates need to present a match."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import segno
from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from accounts.models import BotLevel
from accounts.players import current_player
from games.kit import durations
from games.lobby.forms.options import SETTINGS
from games.matches import lists
from games.matches.sights import MatchSight, Player, Side
from games.rules.languages import PROFILES
from games.rules.registry import MODES

register = template.Library()

TICKING_SECONDS = 60 * 60


@register.simple_tag(takes_context=True)
def mode_part(context: template.Context, mode: str, part: str, **values: Any) -> SafeString:
    """One block of a mode's template, which extends whichever file in modes/parts/ is asked for."""
    assert context.template
    source = context.template.engine.get_template(f"modes/{mode}.html")
    with context.push(values, part=f"modes/parts/{part}.html"):
        return mark_safe(source.render(context).strip())  # noqa: S308 - a rendered template


@register.filter
def player_at(match: MatchSight, seat: int | None) -> Player | None:
    return next((player for player in match.players if player.seat == seat), None)


@register.filter
def name_at(match: MatchSight, seat: int | None) -> str:
    player = player_at(match, seat)
    return player.name if player else ""


@register.filter
def label_at(match: MatchSight, seat: int | None) -> str:
    """For a name that stands alone. In a sentence, "you" needs a verb of its own."""
    player = player_at(match, seat)
    return gettext("You") if player and player.is_viewer else name_at(match, seat)


@register.filter
def split_number(name: str) -> tuple[str, str]:
    stem, _, last = name.rpartition(" ")
    return (stem, last) if stem and last.isdecimal() and len(last) <= 2 else (name, "")


@register.filter
def seat_range(mode: str) -> str:
    counts = MODES[mode].seat_counts
    return f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else str(counts[0])


@register.filter
def names_at(match: MatchSight, seats: Iterable[int]) -> str:
    return ", ".join(name_at(match, seat) for seat in seats)


@register.filter
def side_at(match: MatchSight, seat: int) -> Side:
    return next(side for side in match.sides if seat in side.seats)


@register.filter
def are_one_side(match: MatchSight, seats: Iterable[int]) -> bool:
    return any(set(seats) <= set(side.seats) for side in match.sides)


@register.filter
def builder_of(view: dict[str, Any], tower: int) -> int:
    """The seat behind one of a view's `towers`, which a duel lists by side."""
    return int(view["builders"][tower]) if "builders" in view else tower


@register.filter
def is_late(answer: dict[str, Any], match: MatchSight) -> bool:
    """Right, but past the solving time, which only a duel's clock outlasts."""
    limit = match.options["solving_time"]
    return bool(answer["outcome"] == "solved" and limit and answer["seconds"] > limit)


@register.filter
def has_reached_target(match: MatchSight) -> bool:
    return any(one.score >= match.options["target"] and not one.left for one in match.players)


@register.filter
def moves_again(turn: dict[str, Any], match: MatchSight) -> bool:
    """After an upheld word, unless the tray or the match ended with it."""
    assert match.view
    *_, last = (one for one in match.view["turns"] if one["tray_number"] == turn["tray_number"])
    if not last.items() <= turn.items():
        return True
    is_open = match.ended_at is None and match.view["tray_number"] == turn["tray_number"]
    return is_open and match.view["turn"] == turn["seat"]


@register.filter
def is_fresh_tray(view: dict[str, Any]) -> bool:
    """A later tray, on which no turn has ended yet."""
    return view["tray_number"] > 1 and all(
        turn["tray_number"] < view["tray_number"] for turn in view["turns"][-1:]
    )


@register.filter
def score_line(scores: Iterable[int]) -> str:
    return ":".join(map(str, scores)).replace("-", "−")


@register.filter
def is_practice(mode: str) -> bool:
    return MODES[mode].practice


@register.filter
def scorers(reveal: dict[str, Any]) -> list[int]:
    return [seat for seat, points in enumerate(reveal["points"]) if points]


@register.filter
def chosen_options(match: MatchSight) -> list[tuple[object, object]]:
    """Each of the mode's own options with its value, in words."""
    chosen = dict(match.options)
    if not PROFILES[match.language].umlauts:
        chosen.pop("umlauts", None)
    shown = [(setting, chosen[name]) for name, setting in SETTINGS.items() if name in chosen]
    return [(setting.label, setting.choices.get(value, value)) for setting, value in shown]


@register.filter
def in_words(seconds: int | None) -> str:
    return durations.in_words(seconds)


@register.inclusion_tag("pieces/time_left.html")
def time_left(deadline: str | None, ticking: bool = True) -> dict[str, Any]:
    if not deadline:
        return {}
    until = datetime.fromisoformat(deadline)
    seconds = (until - timezone.now()).total_seconds()
    return {
        "deadline": deadline,
        "until": until,
        "ticks": ticking and seconds < TICKING_SECONDS,
        "in_words": durations.remaining(seconds),
    }


@register.simple_tag
def server_time() -> str:
    return timezone.now().isoformat(timespec="milliseconds")


@register.filter
def public_url(request: HttpRequest, path: str) -> str:
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)


@register.filter
def qr_code(url: str) -> SafeString:
    drawing = segno.make(url, micro=False).svg_inline(omitsize=True, border=3, svgclass=None)
    return mark_safe(drawing)  # noqa: S308 - paths only; the text is not in it


@register.filter
def shows_reveal(view: dict[str, Any]) -> bool:
    """The last round stays in view until the viewer is deep in the next."""
    is_busy = view["clock_started"] or (view["phase"] == "solve" and view["built"])
    return bool(view["reveals"]) and (view["phase"] == "over" or not is_busy)


@register.filter
def shows_last_tower(view: dict[str, Any]) -> bool:
    """In the bluff game it stays in view until everyone has had a turn at the next."""
    is_early = view["phase"] == "turn" and len(set(view["laid_by"])) == len(view["laid_by"])
    return bool(view["reveals"]) and (view["phase"] == "over" or is_early)


@register.filter
def scored_without_answer(reveal: dict[str, Any], seat: int) -> bool:
    """As a builder does whose tower nobody cracked."""
    return reveal["points"][seat] and all(answer["seat"] != seat for answer in reveal["answers"])


@register.simple_tag
def bot_levels() -> Iterable[tuple[str, object]]:
    return BotLevel.choices


@register.simple_tag(takes_context=True)
def awaiting_matches(context: template.RequestContext) -> list[MatchSight]:
    player = current_player(context.request)
    if player is None or not context["turns_waiting"]():
        return []
    return lists.awaiting_matches(player)
