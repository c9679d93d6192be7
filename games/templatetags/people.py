"""What templates need to know of offers and relations, which a MatchSight does not hold."""

from dataclasses import dataclass

from django import template
from django.db.models import Q

from accounts.models import User
from accounts.players import current_player
from games.kit.paging import Page, page_of
from games.lobby import call_offs, rematches
from games.lobby.call_offs import CalledOff
from games.lobby.forms.options import SETTINGS
from games.matches import lists
from games.matches.sights import MatchSight, Player
from games.models import Match, Status
from games.models.offer import Challenge, Listing, Rematch
from games.rules import codec
from games.rules.registry import MODES
from games.social import relations

register = template.Library()

CHALLENGES_SHOWN = 5


@dataclass(frozen=True)
class Challenges:
    page: Page[Challenge]
    matches: list[tuple[MatchSight, bool]]
    """Each with whether it is a rematch."""


@dataclass(frozen=True)
class Room:
    by_seat: list[tuple[Player | None, str]]
    """By seat: who has it, and the name that it is kept for."""
    decliners: list[str]
    listing: Listing | None
    is_rematch: bool
    challenges_viewer: bool

    @property
    def has_free_seat(self) -> bool:
        return (None, "") in self.by_seat


@dataclass(frozen=True)
class RematchOffer:
    match: MatchSight | None = None
    """The rematch, if one is open or running."""
    challenges_viewer: bool = False
    is_possible: bool = True
    """False once somebody is deleted, suspended or blocked by the viewer."""


@register.simple_tag(takes_context=True)
def room_of(context: template.RequestContext, match: MatchSight) -> Room:
    asked = Challenge.objects.filter(match=match.id).select_related("user")
    kept = {one.seat: one.user.display_name for one in asked if not one.declined}
    return Room(
        by_seat=[(player, kept.get(seat, "")) for seat, player in enumerate(match.by_seat)],
        decliners=[one.user.display_name for one in asked if one.declined],
        listing=Listing.objects.filter(match=match.id).first(),
        is_rematch=Rematch.objects.filter(match=match.id).exists(),
        challenges_viewer=bool(kept) and _is_challenged(current_player(context.request), match.id),
    )


@register.simple_tag(takes_context=True)
def rematch_offer(context: template.RequestContext, match: MatchSight) -> RematchOffer:
    following = rematches.latest(match.id)
    if following is None or following.ended:
        return _new_offer(match)
    player = current_player(context.request)
    [sight] = lists.sights_for([following.pk], player)
    is_challenged = following.status == Status.OPEN and _is_challenged(player, following.pk)
    return (
        RematchOffer(sight, is_challenged) if sight.viewer or is_challenged else _new_offer(match)
    )


def _new_offer(match: MatchSight) -> RematchOffer:
    """Whoever is blocked keeps the button, since losing it would give the block away."""
    assert match.viewer
    viewer = User.objects.filter(seats__match=match.id, seats__number=match.viewer.seat)
    unavailable = Q(is_active=False) | Q(blocked_by__blocker__in=viewer)
    absent = User.objects.filter(unavailable, seats__match=match.id)
    return RematchOffer(is_possible=not absent.exists())


@register.simple_tag(takes_context=True)
def challenges_to_viewer(context: template.RequestContext) -> Challenges | None:
    if (player := current_player(context.request)) is None:
        return None
    page = page_of(lists.challenges_to(player), context.request, "challenges", CHALLENGES_SHOWN)
    matches = lists.sights_for((one.match_id for one in page.rows), player)
    rematched = Rematch.objects.filter(match__in=[match.id for match in matches])
    again = set(rematched.values_list("match", flat=True))
    return Challenges(page, [(match, match.id in again) for match in matches])


@register.simple_tag(takes_context=True)
def relation_to(context: template.RequestContext, other: User) -> str:
    """Only the viewer's own side of it."""
    user = context.request.user
    assert isinstance(user, User)
    if relations.blocked_by(user).filter(pk=other.pk).exists():
        return "blocking"
    return "following" if relations.followed_by(user).filter(pk=other.pk).exists() else ""


@register.filter
def has_company(match: MatchSight) -> bool:
    return any(not other.is_bot for other in match.others)


@register.filter
def has_accounts(match: MatchSight) -> bool:
    return any(not (one.is_guest or one.is_bot) for one in match.players)


@register.simple_tag
def why_called_off(match: MatchSight) -> CalledOff:
    rows = Match.objects.select_related("call_off", "rematch_of")
    return call_offs.explain(rows.prefetch_related("challenges__user").get(pk=match.id), match)


@register.filter
def unusual_options(match: MatchSight) -> list[tuple[object, object]]:
    """Those that differ from the defaults: what one must know before joining with one tap."""
    rules = MODES[match.mode]
    usual = codec.dump(rules.parse_options({"pace": match.options["pace"]}, rules.seat_counts[0]))
    return [
        (setting.label, setting.choices.get(match.options[name], match.options[name]))
        for name, setting in SETTINGS.items()
        if name in match.options and match.options[name] != usual.get(name)
    ]


def _is_challenged(player: User | None, match_id: str) -> bool:
    return player is not None and lists.open_challenges(player).filter(match=match_id).exists()
