"""The notice that an appeal is decided."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext, ngettext

from accounts.models import User
from games.models.appeal import Appeal, Outcome
from games.models.notice import Notice, Topic
from games.notices.kinds.base import NoticeKind, Worded, register


@register
class AppealDecided(NoticeKind):
    key, topic = "appeal", Topic.APPEAL

    def on_read(self, notices: list[Notice]) -> None:
        Appeal.objects.filter(pk__in=[notice.subject for notice in notices]).update(seen=True)

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        own = user.appeals.select_related("ruling").in_bulk([int(one.subject) for one in notices])
        for notice in notices:
            if appeal := own.get(int(notice.subject)):
                yield Worded(
                    notice=notice,
                    headline=_headline(appeal),
                    detail=_detail(appeal),
                    path=reverse("appeals"),
                    action=gettext("Your word appeals"),
                )


def _headline(appeal: Appeal) -> str:
    if appeal.outcome == Outcome.UPHELD:
        return gettext("Your appeal is upheld: %(word)s") % {"word": appeal.word}
    return gettext("Your appeal is declined: %(word)s") % {"word": appeal.word}


def _detail(appeal: Appeal) -> str:
    parts = [gettext("You said: %(claim)s.") % {"claim": appeal.get_claim_display()}]
    if points := appeal.points_back:
        back = ngettext("You got %(points)s point back.", "You got %(points)s points back.", points)
        parts.append(back % {"points": points})
    if appeal.ruling and appeal.ruling.note:
        parts.append(gettext("The editor says: %(note)s") % {"note": appeal.ruling.note})
    return " ".join(parts)
