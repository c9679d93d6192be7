"""A player's groups, for pages that know nothing of them."""

from django import template

from accounts.players import current_player
from accounts.preferences import in_force
from puzzles.groups import cards
from puzzles.play.views.cards import Card

register = template.Library()


@register.simple_tag(takes_context=True)
def groups_today(context: template.RequestContext) -> list[cards.TodayCard]:
    player = current_player(context.request)
    if (
        player
        and player.is_pupil
        and player.memberships.filter(group__shows_rankings=False).exists()
    ):
        return []
    return cards.today_cards(player, in_force.local_today(context.request)) if player else []


@register.simple_tag(takes_context=True)
def groups_at(context: template.RequestContext, card: Card) -> list[cards.ResultCard]:
    player, today = current_player(context.request), in_force.local_today(context.request)
    return cards.result_cards(player, card.date, card.kind, today) if player and card.date else []
