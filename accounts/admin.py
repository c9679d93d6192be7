"""Players in the admin. A host without a mail server resets passwords here."""

from typing import Any

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.deletion import delete_player
from accounts.models import User
from accounts.suspension import withdraw

# Staff use the site's log-in page, which limits guessing; the admin's own does not.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    list_display = ("__str__", "is_guest", "email", "is_staff", "date_joined", "last_login")
    list_filter = ("is_guest", "is_staff", "is_active", "dictionary_language")
    search_fields = ("username", "nickname", "email")
    ordering = ("-date_joined",)
    readonly_fields = ("is_guest", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "is_guest", "nickname")}),
        (
            _("Preferences"),
            {
                "fields": (
                    "interface_language",
                    "dictionary_language",
                    "theme",
                    "table_look",
                    "time_zone",
                )
            },
        ),
        (
            _("Access"),
            {"fields": ("is_active", "suspension_reason", "is_staff", "is_superuser", "groups")},
        ),
        (_("Dates"), {"fields": ("date_joined", "last_login")}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        # A guest's generated name is not one that the form would accept.
        fixed = ("username",) if obj and obj.is_guest else ()
        return (*self.readonly_fields, *fixed)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(deleted_at=None)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if obj.is_active:
            obj.suspension_reason = ""
        super().save_model(request, obj, form, change)
        if not obj.is_active:
            transaction.on_commit(lambda: withdraw(obj))

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return not (obj and obj.is_bot) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Seats protect a player from Django's deletion, but not from the site's own."""
        refused = {str(user) for user in objs if not self.has_delete_permission(request, user)}
        return [str(user) for user in objs], {_("players"): len(objs)}, refused, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_player(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_player(user)
