"""The desk's addresses, and who may use them. They take the place of the admin's own pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from puzzles.desk.views import calendar, composing, decisions, log, play_test, puzzle, threads
from puzzles.models import Puzzle

View = Callable[..., HttpResponse]


@admin.register(Puzzle)
class PuzzleAdmin(admin.ModelAdmin[Puzzle]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        """Composing replaces a day's puzzle."""
        return self.has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Puzzle | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        look, change = self.has_view_or_change_permission, self.has_change_permission
        routes: list[tuple[str, View, str, Callable[[HttpRequest], bool]]] = [
            ("", calendar.page, "changelist", look),
            ("log/", log.page, "log", look),
            ("threads/", threads.page, "threads", look),
            ("threads/save/", threads.save, "save_thread", change),
            ("threads/retire/", threads.retire, "retire_thread", change),
            ("decide/", decisions.for_month, "decide_month", change),
            ("add/", composing.page, "add", change),
            ("jobs/<int:pk>/", composing.job_page, "job", change),
            ("<int:object_id>/change/", puzzle.page, "change", look),
            ("<int:pk>/decide/", decisions.for_puzzle, "decide", change),
            ("<int:pk>/play/", play_test.page, "play", look),
            ("<int:pk>/play/fragment/", play_test.fragment, "play_fragment", look),
            ("<int:pk>/play/actions/", play_test.act, "play_actions", look),
            ("<int:pk>/play/restart/", play_test.restart, "play_restart", look),
        ]
        return [
            path(route, self._guarded(view, allowed), name=f"puzzles_puzzle_{name}")
            for route, view, name, allowed in routes
        ]

    def _guarded(self, view: View, allowed: Callable[[HttpRequest], bool]) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            if not allowed(request):
                raise PermissionDenied
            return view(request, **kwargs)

        return self.admin_site.admin_view(guarded)
