from django.urls import path

from games.views.people import answers, open_matches, relations, search

urlpatterns = [
    path("lobby/", open_matches.page, name="lobby"),
    path("lobby/fragment/", open_matches.fragment, name="lobby_fragment"),
    path("lobby/<slug:match_id>/", open_matches.take_seat, name="take_seat"),
    path("matches/<slug:match_id>/accept/", answers.accept, name="accept_challenge"),
    path("matches/<slug:match_id>/decline/", answers.decline, name="decline_challenge"),
    path("matches/<slug:match_id>/rematch/", answers.rematch, name="rematch"),
    path("people/", search.page, name="search_players"),
    path("people/<slug:name>/relation/", relations.change, name="change_relation"),
    path("people/<int:user_id>/unblock/", relations.unblock, name="unblock"),
]
