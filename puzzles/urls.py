from datetime import date

from django.urls import include, path, register_converter

from puzzles.views import puzzle, today


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date | str) -> str:
        return str(day)


register_converter(DateConverter, "date")

PUZZLE = "daily/<slug:language>/<date:day>/<slug:kind>/"

urlpatterns = [
    path("", today.today, name="today"),
    path(PUZZLE, puzzle.page, name="puzzle"),
    path(f"{PUZZLE}fragment/", puzzle.fragment, name="puzzle_fragment"),
    path(f"{PUZZLE}actions/", puzzle.act, name="puzzle_actions"),
    path(PUZZLE, include("puzzles.views.review")),
]
