"""Matches in the admin, read-only. Staff may be playing, so they see what a spectator sees."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.kit.admin import ReadOnly
from games.models import Match, Move, Seat


class SeatInline(ReadOnly, admin.TabularInline[Seat, Match]):
    model = Seat
    fields = ("number", "user", "score", "rank")


class MoveInline(ReadOnly, admin.TabularInline[Move, Match]):
    model = Move
    fields = ("seat", "action", "at")


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin[Match]):
    list_display = ("id", "mode", "language", "status", "seat_count", "rated", "created_at")
    list_filter = ("status", "mode", "language", "rated")
    search_fields = ("=id", "seats__user__username", "seats__user__nickname")
    ordering = ("-created_at",)
    # Not move_count or wake_at either: they would betray a solving time.
    fields = (*list_display, "started_at", "ended_at", "edition", "options")

    def get_view_on_site_url(self, obj: Match | None = None) -> str | None:
        return None if obj and obj.is_party else super().get_view_on_site_url(obj)

    def get_inlines(self, request: HttpRequest, obj: Match | None) -> list[Any]:
        return [SeatInline, MoveInline] if obj and obj.ended else [SeatInline]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any column, and ?seed__startswith= would spell a secret out."""
        return lookup.removesuffix("__exact") in self.list_filter
