"""Notices about a league. Its matches bring their own."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext

from games.leagues.tables import table_of
from games.models import Group, League
from games.models.league import Entrant, LeagueStatus, Pairing
from games.models.notice import Notice
from games.notices.kinds.base import Worded, register
from games.notices.kinds.groups import RankingKind


@register
class LeagueOpen(RankingKind[League]):
    key = "league_open"
    subjects = League.objects.all()

    def word_one(self, notice: Notice, group: Group, subject: League) -> Worded:
        return Worded(
            notice=notice,
            headline=gettext("%(group)s has a new league") % {"group": group.name},
            detail=gettext("See who plays. You can enter or withdraw until it starts."),
            path=subject.get_absolute_url(),
            action=gettext("Open the league"),
            is_current=subject.status == LeagueStatus.OPEN,
        )


@register
class LeagueFinished(RankingKind[League]):
    key = "league_finished"
    subjects = League.objects.select_related("group")

    def word_one(self, notice: Notice, group: Group, subject: League) -> Worded:
        names = ", ".join(player.name for player in table_of(subject).champions)
        return Worded(
            notice=notice,
            headline=gettext("The league of %(group)s is over") % {"group": group.name},
            detail=gettext("First place: %(names)s.") % {"names": names},
            path=subject.get_absolute_url(),
            action=gettext("See the final table"),
        )


@register
class ResultEntered(RankingKind[Pairing]):
    key = "league_result"
    subjects = Pairing.objects.select_related("league", "first__user", "second__user")

    def group_id_of(self, subject: Any) -> str:
        return str(subject.league.group_id)

    def word_one(self, notice: Notice, group: Group, subject: Pairing) -> Worded:
        rival = subject.second if subject.first.user_id == notice.user_id else subject.first
        facts = {"group": group.name, "name": rival.user.display_name}
        return Worded(
            notice=notice,
            headline=gettext("A league result against %(name)s was set by hand") % facts,
            detail=gettext("An owner of %(group)s entered it, or took an entry back.") % facts,
            path=reverse("league_result", args=[subject.league_id, subject.pk]),
            action=gettext("See the result"),
        )


@register
class Leaver(RankingKind[Entrant]):
    key = "league_leaver"
    subjects = Entrant.objects.select_related("league", "user")

    def group_id_of(self, subject: Any) -> str:
        return str(subject.league.group_id)

    def word_one(self, notice: Notice, group: Group, subject: Entrant) -> Worded:
        facts = {"group": group.name, "name": subject.user.display_name}
        return Worded(
            notice=notice,
            headline=gettext("%(name)s is out of the league of %(group)s") % facts,
            detail=gettext("Their remaining matches count as forfeits."),
            path=subject.league.get_absolute_url(),
            action=gettext("Open the league"),
        )


@register
class TakenOut(RankingKind[League]):
    key = "league_taken_out"
    subjects = League.objects.all()

    def word_one(self, notice: Notice, group: Group, subject: League) -> Worded:
        return Worded(
            notice=notice,
            headline=gettext("You are out of the league of %(group)s") % {"group": group.name},
            detail=gettext("An owner has withdrawn you. You are still in the group."),
            path=subject.get_absolute_url(),
            action=gettext("Open the league"),
        )


@register
class LeagueDeleted(RankingKind[Group]):
    key = "league_deleted"
    subjects = Group.objects.all()

    def group_id_of(self, subject: Any) -> str:
        return str(subject.pk)

    def word_one(self, notice: Notice, group: Group, subject: Group) -> Worded:
        return Worded(
            notice=notice,
            headline=gettext("A league of %(group)s was deleted") % {"group": group.name},
            detail=gettext("You had entered it. Matches that are under way go on."),
            path=reverse("leagues", args=[group.pk]),
            action=gettext("Leagues"),
        )
