"""What the games hold about a player, and what becomes of it when they are deleted."""

from collections.abc import Sequence

from accounts.models import User
from accounts.personal_data import Holding, registry
from accounts.suspension import on_withdrawal
from games.models import Move, Seat, Vacation
from games.models.appeal import Appeal
from games.models.chat import ChatMessage, ChatMute, ChatReport
from games.models.notice import Delivery, Notice, NoticeChoices, PushDevice
from games.models.offer import Challenge, Listing, Receipt
from games.models.rating import Encounter, HeadToHead, ModeTally, Rating, Result
from games.models.relation import Block, Follow
from games.models.token import Token
from games.rules.chance import Chance
from games.rules.code_stack.rounds import first_player
from games.rules.table import Seating
from games.services import chat_reports, match_export
from games.services.withdrawal import leave_every_match

_TALLY = ("won", "drawn", "lost")
_RATING = ("mode", "rating", "deviation", "volatility", "matches", "peak", "rated_at")

HOLDINGS = (
    # Seats, results and encounters are exported together, as "matches".
    Holding(Seat, kept=True),
    Holding(Result, kept=True),
    Holding(Encounter, kept=True),
    Holding(Encounter, "opponent", kept=True),
    Holding(Rating, "user", "ratings", _RATING, kept=True),
    Holding(ModeTally, "user", "records", ("mode", *_TALLY), kept=True),
    Holding(HeadToHead, "user", "head_to_head", _TALLY, kept=True, other="opponent"),
    Holding(HeadToHead, "opponent", kept=True),
    # Deleted by `forget_messages`, which spares those that staff have yet to judge.
    Holding(
        ChatMessage,
        "seat__user",
        "chat_messages",
        ("match", "sent_at", "text", "removed"),
        kept=True,
    ),
    Holding(ChatMute, "seat__user", "muted_chats", ("seat__match",)),
    # Kept, or leaving would close the reports that staff have yet to see.
    Holding(
        ChatReport, "reporter__user", "chat_reports", ("message__match", "created_at"), kept=True
    ),
    Holding(Follow, "follower", "following", other="followed"),
    Holding(Block, "blocker", "blocking", other="blocked"),
    # Nobody is told who follows or blocks them.
    Holding(Follow, "followed"),
    Holding(Block, "blocked"),
    Holding(Listing, "host", "lobby_listings", ("match", "lowest", "highest")),
    Holding(Challenge, "user", "challenges", ("match", "declined")),
    Holding(Vacation, "user", "vacations", ("starts_at", "ends_at")),
    Holding(Appeal, "user", "word_appeals", ("language", "word", "claim", "outcome", "created_at")),
    Holding(Token, "user", "api_tokens", ("label", "created_at")),
    Holding(Notice, "user", "notices", ("match", "kind", "subject", "created_at", "seen")),
    Holding(NoticeChoices, "user", "notice_choices", ("muted", "mail_pace")),
    # A device's address and keys would let whoever reads the file push to it.
    Holding(PushDevice, "user", "push_devices", ("id",)),
    Holding(Delivery),
    Holding(Receipt),
)


def register() -> None:
    registry.on_export("matches", match_export.matches)
    registry.on_export("moves", match_export.own_moves)
    registry.on_history(match_export.history)
    registry.hold(*HOLDINGS)
    registry.on_deletion(_forget_names)
    registry.on_deletion(chat_reports.forget_messages)
    on_withdrawal(leave_every_match)


def _forget_names(user: User) -> None:
    """A match's start holds its players' names, and a replay needs only their order."""
    for start in Move.objects.filter(number=0, match__seats__user=user).only("action").iterator():
        start.action["names"] = _stand_ins(start.action["names"])
        start.save(update_fields=["action"])


def _stand_ins(names: Sequence[str]) -> list[str]:
    """
    >>> _stand_ins(["Zoe", "bob", "Änne"])
    ['02', '01', '00']
    """
    waiting, order = list(range(len(names))), []
    while waiting:
        rest = Seating(tuple(names[seat] for seat in waiting))
        order.append(waiting.pop(first_player(rest, Chance("unused"))))
    return [f"{order.index(seat):02}" for seat in range(len(names))]
