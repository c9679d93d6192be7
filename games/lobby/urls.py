from django.urls import path

from games.lobby.views import challenges, listings, waiting_room

urlpatterns = [
    path("lobby/", listings.page, name="lobby"),
    path("lobby/fragment/", listings.fragment, name="lobby_fragment"),
    path("lobby/<slug:match_id>/", listings.take_seat, name="take_seat"),
    path("matches/<slug:match_id>/accept/", challenges.accept, name="accept_challenge"),
    path("matches/<slug:match_id>/decline/", challenges.decline, name="decline_challenge"),
    path("matches/<slug:match_id>/rematch/", challenges.rematch, name="rematch"),
    path("matches/new/", waiting_room.new_match, name="new_match"),
    path("matches/now/", waiting_room.play_now, name="play_now"),
    path("matches/<slug:match_id>/start/", waiting_room.start, name="start_match"),
    path("matches/<slug:match_id>/leave/", waiting_room.leave, name="leave_match"),
    path("matches/<slug:match_id>/bots/", waiting_room.add_bot, name="add_bot"),
    path("join/<slug:invite>/", waiting_room.join, name="join"),
]
