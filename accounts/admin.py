"""Players in the admin. A host without a mail server resets passwords here."""

from typing import Any

from allauth.account import admin as allauth
from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.login.addresses import replace_addresses
from accounts.login.passwords import password_replaced
from accounts.login.suspension import player_gone
from accounts.models import User
from accounts.privacy.deletion import delete_player

# Staff use the site's log-in page, which limits guessing; the admin's own does not.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]


RIGHTS = ("is_staff", "is_superuser", "groups")


def _is_superuser(request: HttpRequest) -> bool:
    return request.user.is_superuser


def _may_manage(request: HttpRequest, user: User | None) -> bool:
    """Whoever can set an account's password or address can take over its rights."""
    if user is None or user == request.user or _is_superuser(request):
        return True
    return not (user.is_staff or user.is_superuser)


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> Any:
        user = super().save(commit)
        if not user.has_usable_password():  # Django tells the validators only of a usable one.
            password_replaced.send(User, user=user)
        return user


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    change_password_form = PasswordForm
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
        return (*self.readonly_fields, *fixed, *(() if _is_superuser(request) else RIGHTS))

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(deleted_at=None)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if obj.is_active:
            obj.suspension_reason = ""
        obj.email = obj.email.lower()  # As allauth stores and looks up addresses.
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            replace_addresses(obj)
        if not obj.is_active:
            transaction.on_commit(lambda: player_gone.send(User, user=obj))

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return _may_manage(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        is_deletable = not (obj and obj.is_bot) and _may_manage(request, obj)
        return is_deletable and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Seats protect a player from Django's deletion, but not from the site's own."""
        refused = {str(user) for user in objs if not self.has_delete_permission(request, user)}
        return [str(user) for user in objs], {_("players"): len(objs)}, refused, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_player(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_player(user)


admin.site.unregister(EmailAddress)


@admin.register(EmailAddress)
class EmailAddressAdmin(allauth.EmailAddressAdmin):  # type: ignore[misc]
    """Only a superuser sees or sets the addresses of staff."""

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(user__in=self._players(request))

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        kwargs["queryset"] = self._players(request)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.primary:
            User.objects.filter(pk=obj.user_id).update(email=obj.email)

    def _players(self, request: HttpRequest) -> QuerySet[User]:
        players = User.objects.all()
        return (
            players
            if _is_superuser(request)
            else players.filter(is_staff=False, is_superuser=False)
        )
