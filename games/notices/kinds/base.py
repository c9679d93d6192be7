"""What the inbox, mail and push need to know of a kind of notice."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, TypeVar

from django.db.models import Model, Q, QuerySet

from accounts.models import User
from games.models.notice import Channel, Notice, Topic


@dataclass(frozen=True, kw_only=True)
class Worded:
    """Plain text, in the active language and time zone. One wording serves every channel."""

    notice: Notice
    headline: str
    detail: str
    path: str
    action: str
    """The label of a button that leads to `path`."""
    is_current: bool = True
    """False once it asks for something that is settled. It is then no longer sent."""
    deadline: datetime | None = None


class NoticeKind(ABC):
    key: ClassVar[str]
    topic: ClassVar[Topic]
    channels: ClassVar[tuple[Channel, ...]] = tuple(Channel)
    once_until_read: ClassVar[bool] = False
    """No second notice follows while the first is unread."""

    def about(self, subject: Model) -> dict[str, object]:
        """The fields of a notice that name its subject."""
        return {"subject": str(subject.pk)}

    def replaces(self, earlier: QuerySet[Notice]) -> QuerySet[Notice]:
        """Of the player's notices with the same subject, those that a new one makes obsolete."""
        return earlier.filter(kind=self.key)

    def hidden_from(self, user: User) -> Q | None:
        """Which notices of this kind stay out of the inbox for now. Only filter by `user`."""
        return None

    def waits_for_digest(self, notice: Notice) -> bool:
        return True

    def wakes_a_phone(self, news: Worded) -> bool:
        return news.deadline is not None

    def push_tag(self, notice: Notice) -> str:
        """On a device, a push replaces the last one with the same tag."""
        return f"{self.key}:{notice.match_id or notice.subject}"

    def on_read(self, notices: list[Notice]) -> None:  # noqa: B027 - optional
        """They have just been shown in the inbox."""

    @abstractmethod
    def word(self, notices: list[Notice], user: User) -> Iterable[Worded]:
        """In a fixed number of queries. One whose subject is gone is left out."""


KINDS: dict[str, NoticeKind] = {}
Registered = TypeVar("Registered", bound=type[NoticeKind])


def register(kind: Registered) -> Registered:
    KINDS[kind.key] = kind()
    return kind


def by_kind(notices: Iterable[Notice]) -> dict[NoticeKind, list[Notice]]:
    groups: dict[NoticeKind, list[Notice]] = {}
    for notice in notices:
        groups.setdefault(KINDS[notice.kind], []).append(notice)
    return groups
