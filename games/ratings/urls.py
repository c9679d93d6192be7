from django.urls import path

from games.ratings.views import leaderboard, profile

urlpatterns = [
    path("ratings/", leaderboard.page, name="ratings"),
    path("ratings/<slug:mode>/", leaderboard.page, name="ratings"),
    path("players/<slug:name>/", profile.page, name="player"),
    path("players/<slug:name>/matches/", profile.matches, name="player_history"),
]
