"""The notice that a season has closed."""

from django.template.defaultfilters import date
from django.urls import reverse
from django.utils.translation import gettext

from games.models import Group
from games.models.group import SeasonScore
from games.models.notice import Notice
from games.notices.kinds.base import Worded, register
from games.notices.kinds.groups import RankingKind


@register
class SeasonFinished(RankingKind[SeasonScore]):
    key = "season_finished"
    subjects = SeasonScore.objects.all()

    def word_one(self, notice: Notice, group: Group, subject: SeasonScore) -> Worded:
        winners = group.season_scores.filter(month=subject.month, place=1).select_related("user")
        facts = {
            "group": group.name,
            "month": date(subject.month, "F"),
            "names": ", ".join(one.user.display_name for one in winners),
        }
        return Worded(
            notice=notice,
            headline=gettext("%(group)s: the season of %(month)s is over") % facts,
            detail=gettext("First place: %(names)s.") % facts,
            path=reverse("group_season", args=[group.pk, subject.month]),
            action=gettext("See the final table"),
        )
