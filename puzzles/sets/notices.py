"""The notice that a set was taken down, since it leaves its maker's classes at once."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from games.models.notice import Notice, Topic
from games.notices.kinds.base import NoticeKind, Worded, register


@register
class SetTakenDown(NoticeKind):
    key, topic = "set_taken_down", Topic.GROUP

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        own = user.puzzle_sets.filter(pk__in=[notice.subject for notice in notices])
        titles = dict(own.values_list("pk", "title"))
        for notice in notices:
            if title := titles.get(notice.subject):
                yield Worded(
                    notice=notice,
                    headline=gettext("“%(title)s” is taken down.") % {"title": title},
                    detail=gettext("A moderator did that after a report. Nobody can play it now."),
                    path=reverse("set_overview", args=[notice.subject]),
                    action=gettext("Results"),
                )
