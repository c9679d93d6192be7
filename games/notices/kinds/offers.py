"""Notices about a match that has not started: challenges, and what became of them."""

from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext

from accounts.models import User
from games.lobby import call_offs
from games.models import Seat, Status, offer
from games.models.notice import Notice, Topic
from games.models.relation import Block
from games.notices.kinds.base import Worded, register
from games.notices.kinds.matches import MatchKind, Scene, is_live


class _Invitation(MatchKind):
    """To a player who has no seat yet. A block hides it."""

    topic = Topic.CHALLENGE
    names_players = False

    def hidden_from(self, user: User) -> Q:
        blocked = Block.objects.filter(blocker=user).values("blocked")
        blocking = Block.objects.filter(blocked=user).values("blocker")
        kept_away = Q(user__in=blocked) | Q(user__in=blocking)
        return Q(Exists(Seat.objects.filter(kept_away, match=OuterRef("match"))))

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        own = Notice.objects.filter(pk__in=[notice.pk for notice in notices])
        hidden = set(own.filter(self.hidden_from(user)).values_list("pk", flat=True))
        return super().word([notice for notice in notices if notice.pk not in hidden], user)


@register
class Challenge(_Invitation):
    key = "challenge"

    def hidden_from(self, user: User) -> Q:
        unanswered = offer.Challenge.objects.filter(
            match=OuterRef("match"), user=user, declined=False, match__status=Status.OPEN
        )
        return super().hidden_from(user) | ~Q(Exists(unanswered))

    def headline(self, scene: Scene) -> str:
        is_rematch = hasattr(scene.row, "rematch_of")
        return scene.text("lobby/challenge_title.html", is_rematch=is_rematch)

    def detail(self, scene: Scene) -> str:
        if scene.match.live:
            return gettext("It is a live match, so answer soon.")
        return gettext("Have a look, then accept or decline.")

    def waits_for_digest(self, notice: Notice) -> bool:
        return not is_live(notice)

    def wakes_a_phone(self, news: Worded) -> bool:
        return True


@register
class Missed(_Invitation):
    key = "missed"

    def headline(self, scene: Scene) -> str:
        return gettext("You missed a challenge from %(name)s") % {
            "name": scene.match.players[0].name
        }

    def detail(self, scene: Scene) -> str:
        return gettext("It expired before you answered.")


@register
class Declined(MatchKind):
    """At a larger table, where somebody else can take the seat."""

    key, topic = "declined", Topic.CHALLENGE
    also_loads = ("match__challenges__user",)

    def headline(self, scene: Scene) -> str:
        return gettext("A challenge was declined")

    def detail(self, scene: Scene) -> str:
        names = ", ".join(call_offs.decliners(scene.row))
        return gettext("Declined by %(names)s. Somebody else can take the seat.") % {"names": names}

    def is_current(self, scene: Scene) -> bool:
        return scene.row.status == Status.OPEN


@register
class CalledOff(MatchKind):
    key, topic = "called_off", Topic.CHALLENGE
    also_loads = ("match__challenges__user", "match__call_off")

    def headline(self, scene: Scene) -> str:
        return gettext("Called off")

    def detail(self, scene: Scene) -> str:
        return scene.text("lobby/called_off.html", why=call_offs.explain(scene.row, scene.match))
