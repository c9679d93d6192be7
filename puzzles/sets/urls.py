from django.urls import path

from puzzles.play.urls import DAILY
from puzzles.sets.views import making, play, worksheets

SET = "sets/<slug:set_id>/"

urlpatterns = [
    path("sets/", making.index, name="sets"),
    path("sets/new/", making.new, name="new_set"),
    path("sets/preview/", making.preview, name="set_preview"),
    path(SET, play.page, name="set"),
    path(f"{SET}fragment/", play.fragment, name="set_fragment"),
    path(f"{SET}actions/", play.act, name="set_actions"),
    path(f"{SET}report/", play.report, name="report_set"),
    path(f"{SET}results/", making.overview, name="set_overview"),
    path(f"{SET}results.csv", making.results_file, name="set_results_file"),
    path(f"{SET}edit/", making.edit, name="edit_set"),
    path(f"{SET}restart/", making.restart, name="restart_set"),
    path(f"{SET}delete/", making.delete, name="delete_set"),
    path(f"{SET}worksheet/", worksheets.of_set, name="set_worksheet"),
    path(f"{DAILY}worksheet/<date:day>/", worksheets.of_day, name="daily_worksheet"),
]
