"""A player's groups, for pages that know nothing of them."""

from collections.abc import Iterable

from django import template

from accounts.players import current_player
from accounts.preferences import in_force
from games.models import Group
from puzzles.groups import cards
from puzzles.play.views.cards import Card

register = template.Library()


@register.simple_tag(takes_context=True)
def groups_today(
    context: template.RequestContext, but: Iterable[Group] = ()
) -> list[cards.TodayCard]:
    player = current_player(context.request)
    if not player or (
        player.is_pupil and player.memberships.filter(group__shows_rankings=False).exists()
    ):
        return []
    left_out, today = {group.pk for group in but}, in_force.local_today(context.request)
    return [card for card in cards.today_cards(player, today) if card.id not in left_out]


@register.simple_tag(takes_context=True)
def groups_at(context: template.RequestContext, card: Card) -> list[cards.ResultCard]:
    player, today = current_player(context.request), in_force.local_today(context.request)
    return cards.result_cards(player, card.date, card.kind, today) if player and card.date else []
