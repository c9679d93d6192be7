from django.urls import path

import puzzles.play.urls  # noqa: F401 - registers the converters for dates and months
from puzzles.groups import views

GROUP = "groups/<slug:group_id>/"

urlpatterns = [
    path(GROUP, views.day_page, name="group"),
    path(f"{GROUP}days/<date:day>/", views.day_page, name="group_day"),
    path(f"{GROUP}season/", views.season_page, name="group_season"),
    path(f"{GROUP}season/<month:month>/", views.season_page, name="group_season"),
]
