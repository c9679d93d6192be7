"""The link in a shared result: it shows the sender's score, and then both runs side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.core.signing import BadSignature, Signer
from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from games.kit import news
from games.models.notice import Notice, Topic
from games.notices.kinds.base import NoticeKind, Worded, register
from games.rules import codec
from games.social.relations import kept_from
from puzzles.models import Attempt, Dare, Puzzle

MAX_SHOWN = 10
_SALT = "dare"


@dataclass(frozen=True)
class Run:
    """No word of it reaches a page."""

    user: User
    score: int
    tie_break: int | None
    view: dict[str, Any]

    @property
    def name(self) -> str:
        return name_of(self.user)


def name_of(user: User) -> str:
    return user.display_name if user.has_name else gettext("A friend")


def token_of(run: Attempt) -> str:
    return Signer(salt=_SALT, sep=".").sign(str(run.pk))


def sender_of(puzzle: Puzzle, token: str, viewer: User | None) -> Attempt | None:
    """None for a link that is damaged, the viewer's own, or from someone whom they cannot meet."""
    try:
        pk = Signer(salt=_SALT, sep=".").unsign(token)
    except BadSignature:
        return None
    return _finished_by_others(puzzle, viewer).filter(pk=pk).first()


@transaction.atomic
def follow_up(puzzle: Puzzle, player: User, token: str = "") -> None:
    """Note whose link the player came by, and once their run is over tell each sender once."""
    own = puzzle.attempts.select_for_update().filter(user=player).first()
    if own is None:
        return
    if sent := sender_of(puzzle, token, player):
        Dare.objects.get_or_create(sent=sent, answer=own)
    if own.finished_at:
        for dare in Dare.objects.filter(
            answer=own, told=False, sent__in=_finished_by_others(puzzle, player)
        ):
            dare.told = True
            dare.save()
            news.tell(dare.sent.user, dare, "dare")


def side_by_side(own: Attempt, sent: Attempt | None) -> list[Run]:
    """The player's finished run among those of their friends, the best first. Empty without any."""
    linked = Q(dares_sent__answer=own) | Q(dares_taken__sent=own) | Q(pk=sent.pk if sent else 0)
    friends = _finished_by_others(own.puzzle, own.user).filter(linked).distinct()
    runs = [*friends.order_by("-pk")[:MAX_SHOWN], own]
    runs.sort(key=lambda run: (-run.score, -run.starred, run.tie_break))
    rules = own.puzzle.rules
    views = (codec.dump(rules.view(rules.load_state(run.state))) for run in runs)
    shown = [Run(r.user, r.score, r.tie_break, v) for r, v in zip(runs, views, strict=True)]
    return shown if len(shown) > 1 else []


def _finished_by_others(puzzle: Puzzle, viewer: User | None) -> QuerySet[Attempt]:
    runs = puzzle.attempts.filter(finished_at__isnull=False, user__is_active=True)
    runs = runs.none() if viewer and viewer.is_pupil else runs.filter(user__is_pupil=False)
    if viewer:
        runs = runs.exclude(user=viewer).exclude(user__in=kept_from(viewer))
    return runs.select_related("user")


@register
class DareAnswered(NoticeKind):
    key, topic = "dare", Topic.RESULT

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        own = Dare.objects.filter(sent__user=user).select_related("sent__puzzle", "answer__user")
        dares = own.in_bulk([int(notice.subject) for notice in notices])
        for notice in notices:
            if dare := dares.get(int(notice.subject)):
                puzzle = dare.sent.puzzle
                facts = {
                    "name": name_of(dare.answer.user),
                    "title": puzzle.get_kind_display(),
                    "number": puzzle.number,
                    "theirs": dare.answer.score,
                    "yours": dare.sent.score,
                }
                yield Worded(
                    notice=notice,
                    headline=gettext("%(name)s took up your challenge") % facts,
                    detail=gettext("%(title)s No. %(number)s: %(theirs)s to your %(yours)s.")
                    % facts,
                    path=reverse("puzzle", args=[puzzle.language, puzzle.date, puzzle.kind]),
                    action=gettext("See both runs"),
                )
