"""What a finished match did to its players' ratings."""

from dataclasses import dataclass

from games.models.rating import Encounter, Outcome, Result
from games.services.profiles import has_profile


@dataclass(frozen=True)
class RatingChanges:
    results: list[Result]
    """Of the players who have a profile, the winners first."""
    annulled: bool
    over_limit: list[tuple[str, str]]
    """The pairs who had used up their rated matches for the day."""


def changes_in(match_id: str) -> RatingChanges:
    rows = Result.objects.filter(entry__match=match_id).select_related("user")
    results = sorted(rows, key=lambda one: (Outcome.values.index(one.outcome), one.user.username))
    names = {one.user_id: one.user.display_name for one in results}
    unrated = Encounter.objects.filter(entry__match=match_id, entry__match__rated=True, rated=False)
    pairs = sorted(unrated.values_list("user", "opponent"))
    return RatingChanges(
        results=[one for one in results if has_profile(one.user)],
        annulled=any(one.outcome == Outcome.ANNULLED for one in results),
        over_limit=[(names[one], names[other]) for one, other in pairs if one < other],
    )
