"""Updates ratings from encounters: the pairwise outcomes within a match."""

from collections import defaultdict
from datetime import datetime

from games.models.rating import Encounter, Entry, Outcome, Rating, Result
from games.rules import rating_curve
from games.rules.glicko import Skill

_SCORES: dict[str, float] = {Outcome.WON: 1, Outcome.DRAWN: 0.5, Outcome.LOST: 0}
_SHOWN = ("rating", "change", "provisional")
_KEPT = (
    *("rating", "deviation", "volatility", "matches"),
    *("rated_at", "established_until", "peak", "curve"),
)


def rate(entries: list[Entry], results: list[Result], encounters: list[Encounter]) -> None:
    """Save the new ratings, and set each change on its result. The caller saves the results."""
    counted: dict[int, dict[int, list[Encounter]]] = defaultdict(lambda: defaultdict(list))
    for one in encounters:
        if one.rated and one.outcome in _SCORES:
            counted[one.entry_id][one.user_id].append(one)
    if not counted:
        return
    stored = Rating.objects.filter(
        user__in={one.user_id for one in results}, mode__in={one.mode for one in results}
    )
    ratings = {(one.user_id, one.mode): one for one in stored}
    result_of = {(one.entry_id, one.user_id): one for one in results}
    for entry in entries:
        mode, time, players = entry.match.mode, entry.match.ended_at, counted[entry.pk]
        assert time
        for user_id in players:
            if (user_id, mode) not in ratings:
                ratings[user_id, mode] = Rating(user_id=user_id, mode=mode, rated_at=time)
        before = {user_id: ratings[user_id, mode].skill_at(time) for user_id in players}
        for user_id, met in players.items():
            # Sorted, because the order of a sum of floats shows in its last digit.
            scores = sorted((one.opponent_id, _SCORES[one.outcome]) for one in met)
            skill = before[user_id].after_playing([(before[key], score) for key, score in scores])
            _move(ratings[user_id, mode], result_of[entry.pk, user_id], skill, time)
    Rating.objects.bulk_create(
        ratings.values(), update_conflicts=True, unique_fields=["id"], update_fields=_KEPT
    )


def rate_again(entries: list[Entry]) -> None:
    """Replay stored entries. The ratings must first be reset to what they were before them."""
    results = list(Result.objects.filter(entry__in=entries))
    before = [_shown(one) for one in results]
    for one in results:
        one.rating, one.change, one.provisional = None, None, False
    rate(entries, results, list(Encounter.objects.filter(entry__in=entries)))
    changed = [one for one, shown in zip(results, before, strict=True) if _shown(one) != shown]
    Result.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["id"], update_fields=_SHOWN
    )


def _move(row: Rating, result: Result, skill: Skill, time: datetime) -> None:
    old, new = round(row.rating), round(skill.rating)
    result.rating, result.change, result.provisional = new, new - old, skill.provisional
    row.rating, row.deviation, row.volatility = skill.rating, skill.deviation, skill.volatility
    row.matches += 1
    row.rated_at = max(row.rated_at, time)
    row.established_until = row.rated_at + skill.established_for
    row.curve = rating_curve.extended(row.curve, int(time.timestamp()), new)
    if not skill.provisional:
        row.peak = max(new, row.peak or new)


def _shown(result: Result) -> list[object]:
    return [getattr(result, name) for name in _SHOWN]
