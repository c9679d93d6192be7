"""A player's messages, mutes and reports: their export and deletion."""

from accounts.privacy.registry import PersonalRows, player_deleting, registry
from games.chat import moderation
from games.models.chat import ChatMessage, ChatMute, ChatReport

registry.declare(
    # Deleted by `forget_messages`, which spares those that staff have yet to judge.
    PersonalRows(
        ChatMessage,
        "seat__user",
        "chat_messages",
        ("match", "sent_at", "text", "removed"),
        kept=True,
    ),
    PersonalRows(ChatMute, "seat__user", "muted_chats", ("seat__match",)),
    # Kept, or leaving would close the reports that staff have yet to see.
    PersonalRows(
        ChatReport, "reporter__user", "chat_reports", ("message__match", "created_at"), kept=True
    ),
)
player_deleting.connect(moderation.forget_messages)
