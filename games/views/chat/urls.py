from django.urls import path

from games.views.chat import talk

urlpatterns = [
    path("matches/<slug:match_id>/chat/", talk.fragment, name="chat"),
    path("matches/<slug:match_id>/chat/say/", talk.say, name="chat_say"),
    path("matches/<slug:match_id>/chat/mute/", talk.mute, {"muted": True}, name="chat_mute"),
    path("matches/<slug:match_id>/chat/unmute/", talk.mute, {"muted": False}, name="chat_unmute"),
    path("matches/<slug:match_id>/chat/<int:message_id>/report/", talk.report, name="chat_report"),
    path(
        "matches/<slug:match_id>/seats/<int:number>/block/",
        talk.block,
        {"blocked": True},
        name="block_seat",
    ),
    path(
        "matches/<slug:match_id>/seats/<int:number>/unblock/",
        talk.block,
        {"blocked": False},
        name="unblock_seat",
    ),
]
