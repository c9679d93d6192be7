"""Notices about a match that has started."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from html import unescape

from django.db.models import Model, Prefetch, QuerySet, prefetch_related_objects
from django.template.defaultfilters import date
from django.template.loader import render_to_string
from django.utils.timezone import localtime
from django.utils.translation import gettext, pgettext

from accounts.models import User
from games.matches.sights import MatchSight, sight_of
from games.models import Match, Seat
from games.models.notice import Channel, Notice, Topic
from games.notices.kinds.base import KINDS, NoticeKind, Worded, register


@dataclass(frozen=True)
class Scene:
    """A notice, with its match as its player may see it now."""

    notice: Notice
    row: Match
    match: MatchSight
    seat: Seat | None

    def text(self, template: str, **context: object) -> str:
        html = render_to_string(template, {"match": self.match, **context})
        return " ".join(unescape(html).split())


class MatchKind(NoticeKind):
    tells_state = True
    """It says how the match stands, and so replaces all other such notices."""
    names_players = True
    also_loads: tuple[str, ...] = ()
    """What the wording reads beyond the match and its seats, as prefetches from a notice."""

    def about(self, subject: Model) -> dict[str, object]:
        return {"match": subject}

    def replaces(self, earlier: QuerySet[Notice]) -> QuerySet[Notice]:
        if not self.tells_state:
            return super().replaces(earlier)
        return earlier.filter(kind__in=[key for key in KINDS if key != Chat.key])

    def push_tag(self, notice: Notice) -> str:
        return str(notice.match_id)

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        matches = Match.objects.select_related("edition", "rematch_of")
        seats = Seat.objects.select_related("user")
        prefetch_related_objects(
            notices, Prefetch("match", matches), Prefetch("match__seats", seats), *self.also_loads
        )
        for notice in notices:
            assert notice.match
            table = list(notice.match.seats.all())
            own = next((seat for seat in table if seat.user_id == user.pk), None)
            yield self._word(Scene(notice, notice.match, sight_of(notice.match, table, user), own))

    def _word(self, scene: Scene) -> Worded:
        is_current = self.is_current(scene)
        title = scene.text("notices/match_title.html", with_players=self.names_players)
        return Worded(
            notice=scene.notice,
            headline=f"{self.headline(scene)}: {title}",
            detail=self.detail(scene) if is_current else gettext("This no longer waits for you."),
            path=scene.row.get_absolute_url(),
            action=gettext("Open the match"),
            is_current=is_current,
            deadline=self.deadline(scene) if is_current else None,
        )

    @abstractmethod
    def headline(self, scene: Scene) -> str: ...

    @abstractmethod
    def detail(self, scene: Scene) -> str: ...

    def is_current(self, scene: Scene) -> bool:
        return True

    def deadline(self, scene: Scene) -> datetime | None:
        return None


@register
class Turn(MatchKind):
    key, topic = "turn", Topic.TURN

    def headline(self, scene: Scene) -> str:
        return gettext("Your live match is ready") if scene.match.live else gettext("Your turn")

    def detail(self, scene: Scene) -> str:
        if scene.match.gathering and scene.match.no_show_forfeits:
            return gettext("Open it now. After five minutes, the others may claim a forfeit.")
        if scene.match.gathering:
            return gettext("Open it now. After five minutes, the others may call it off.")
        if (deadline := self.deadline(scene)) is None:
            return gettext("There is no time limit.")
        return gettext("You have until %(until)s (%(zone)s).") % {
            "until": date(localtime(deadline), pgettext("date format", "l j F, H:i")),
            "zone": date(localtime(deadline), "T"),
        }

    def is_current(self, scene: Scene) -> bool:
        seat = scene.seat
        return seat is not None and seat.awaited and seat.prompted_at == scene.notice.prompted_at

    def deadline(self, scene: Scene) -> datetime | None:
        return scene.seat.deadline if scene.seat else None

    def waits_for_digest(self, notice: Notice) -> bool:
        return not is_live(notice)

    def wakes_a_phone(self, news: Worded) -> bool:
        return is_live(news.notice) or super().wakes_a_phone(news)


@register
class TimeWarning(Turn):
    key, topic = "warning", Topic.WARNING
    tells_state = False

    def headline(self, scene: Scene) -> str:
        return gettext("Time is running out")

    def waits_for_digest(self, notice: Notice) -> bool:
        return False


@register
class Chance(MatchKind):
    """Somebody else must answer a laid word, and until then this player may challenge it too."""

    key, topic = "chance", Topic.TURN

    def headline(self, scene: Scene) -> str:
        return gettext("You may challenge a word")

    def detail(self, scene: Scene) -> str:
        return gettext("You can until the next player accepts it. You need not do anything.")

    def is_current(self, scene: Scene) -> bool:
        return scene.seat is not None and scene.seat.prompted_at == scene.notice.prompted_at


@register
class Started(MatchKind):
    """It asks nothing of the player, so it is worth no mail."""

    key, topic = "started", Topic.CHALLENGE
    channels = (Channel.SITE,)

    def headline(self, scene: Scene) -> str:
        return gettext("Your match has begun")

    def detail(self, scene: Scene) -> str:
        return gettext("Somebody else moves first.")


@register
class Out(MatchKind):
    key, topic = "out", Topic.RESULT

    def headline(self, scene: Scene) -> str:
        return gettext("You ran out of time")

    def detail(self, scene: Scene) -> str:
        return gettext("You are out of this match. The others play on.")

    def is_current(self, scene: Scene) -> bool:
        return not scene.row.ended


@register
class Result(MatchKind):
    key, topic = "result", Topic.RESULT

    def headline(self, scene: Scene) -> str:
        return scene.text("matches/outcome.html")

    def detail(self, scene: Scene) -> str:
        return scene.text("notices/result.html")


@register
class Annulled(MatchKind):
    key, topic = "annulled", Topic.RESULT

    def headline(self, scene: Scene) -> str:
        return pgettext("outcome", "Annulled")

    def detail(self, scene: Scene) -> str:
        return gettext("Staff have annulled this match, so it counts for nobody.")


@register
class Chat(MatchKind):
    """Without the message: staff can remove it from the site, but not from a mailbox."""

    key, topic = "chat", Topic.CHAT
    once_until_read = True
    tells_state = False

    def headline(self, scene: Scene) -> str:
        return gettext("New in the chat")

    def detail(self, scene: Scene) -> str:
        return gettext("Somebody wrote while you were away.")

    def push_tag(self, notice: Notice) -> str:
        return NoticeKind.push_tag(self, notice)


def is_live(notice: Notice) -> bool:
    return notice.match is not None and notice.match.options["pace"] == "live"
