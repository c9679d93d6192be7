from django.urls import path

from games.chat import views

urlpatterns = [
    path("matches/<slug:match_id>/chat/", views.fragment, name="chat"),
    path("matches/<slug:match_id>/chat/say/", views.say, name="chat_say"),
    path("matches/<slug:match_id>/chat/mute/", views.mute, {"muted": True}, name="chat_mute"),
    path("matches/<slug:match_id>/chat/unmute/", views.mute, {"muted": False}, name="chat_unmute"),
    path("matches/<slug:match_id>/chat/<int:message_id>/report/", views.report, name="chat_report"),
    path(
        "matches/<slug:match_id>/seats/<int:number>/block/",
        views.block,
        {"blocked": True},
        name="block_seat",
    ),
    path(
        "matches/<slug:match_id>/seats/<int:number>/unblock/",
        views.block,
        {"blocked": False},
        name="unblock_seat",
    ),
]
