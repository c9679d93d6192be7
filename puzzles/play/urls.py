from datetime import date

from django.urls import include, path, register_converter

from puzzles.play.views import addresses, archive, leaderboards, perfecting, picture, puzzle, today


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date | str) -> str:
        return str(day)


class MonthConverter:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(f"{text}-01")

    def to_url(self, day: date | str) -> str:
        return str(day)[:7]


register_converter(DateConverter, "date")
register_converter(MonthConverter, "month")

DAILY = "daily/<slug:language>/"
PUZZLE = f"{DAILY}<date:day>/<slug:kind>/"
PERFECTING = f"{DAILY}<date:day>/tray/perfecting/"

urlpatterns = [
    path("", today.today, name="today"),
    path(f"{DAILY}archive/", archive.archive, name="archive"),
    path(f"{DAILY}archive/<month:month>/", archive.archive, name="archive"),
    path(f"{DAILY}leaderboard/<date:day>/", leaderboards.daily, name="daily_leaderboard"),
    path(f"{DAILY}leaderboard/<date:day>/week/", leaderboards.weekly, name="weekly_leaderboard"),
    path(f"{DAILY}<int:number>/", addresses.by_number, name="puzzle_number"),
    path(f"{DAILY}<int:number>/<slug:kind>/", addresses.by_number, name="puzzle_number"),
    path(f"{DAILY}<date:day>/", today.dated, name="day"),
    path(PERFECTING, perfecting.page, name="perfecting"),
    path(f"{PERFECTING}fragment/", perfecting.fragment, name="perfecting_fragment"),
    path(f"{PERFECTING}actions/", perfecting.act, name="perfecting_actions"),
    path(f"{PUZZLE}picture.png", picture.picture, name="puzzle_picture"),
    path(PUZZLE, puzzle.page, name="puzzle"),
    path(f"{PUZZLE}fragment/", puzzle.fragment, name="puzzle_fragment"),
    path(f"{PUZZLE}actions/", puzzle.act, name="puzzle_actions"),
    path(PUZZLE, include("puzzles.play.views.review")),
]
