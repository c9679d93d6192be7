from django.urls import path

from games.leagues import views

LEAGUE = "leagues/<slug:league_id>/"

urlpatterns = [
    path("groups/<slug:group_id>/leagues/", views.index, name="leagues"),
    path("groups/<slug:group_id>/leagues/new/", views.new, name="new_league"),
    path(LEAGUE, views.page, name="league"),
    path(f"{LEAGUE}screen/", views.page, {"on_screen": True}, name="league_screen"),
    path(f"{LEAGUE}change/", views.change, name="change_league"),
    path(f"{LEAGUE}results/<int:pairing_id>/", views.result, name="league_result"),
]
