"""Players in the admin. A host without a mail server resets passwords here."""

from typing import Any

from allauth.account import admin as allauth
from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin_forms import ROLES_HELP, NewPlayerForm, PasswordForm, PlayerForm, RolesField
from accounts.login.addresses import replace_addresses
from accounts.login.suspension import player_gone
from accounts.models import User
from accounts.privacy.deletion import delete_player

# Staff use the site's log-in page, which limits guessing; the admin's own does not.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.enable_nav_sidebar = False  # The front page leads everywhere.

# On this site a group is a family or a club, and the accounts are under "Players".
Group._meta.verbose_name, Group._meta.verbose_name_plural = _("staff role"), _("staff roles")
apps.get_app_config("auth").verbose_name = _("Staff")
apps.get_app_config("account").verbose_name = _("Email")

TITLES = {"Editors": _("Editor"), "Moderators": _("Moderator")}


def _is_superuser(request: HttpRequest) -> bool:
    return request.user.is_superuser


def _is_account(user: User) -> bool:
    return not (user.is_guest or user.is_pupil or user.is_bot)


def _may_manage(request: HttpRequest, user: User | None) -> bool:
    """Whoever can set an account's password or address can take over its rights."""
    if user is None or user == request.user or _is_superuser(request):
        return True
    return not (user.is_staff or user.is_superuser)


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    form = PlayerForm
    add_form = NewPlayerForm
    add_form_template = None
    change_password_form = PasswordForm
    filter_horizontal = ()
    list_display = ("names", "standing", "email", "date_joined", "last_login")
    list_filter = ("is_guest", "is_staff", "is_active", "dictionary_language")
    search_fields = ("username", "nickname", "email")
    ordering = ("-date_joined",)
    readonly_fields = ("new_password", "standing", "date_joined", "last_login")
    add_fieldsets = ((None, {"fields": ("username", "password1", "password2")}),)
    fieldsets = (
        (None, {"fields": ("username", "standing", "new_password", "email", "nickname")}),
        (
            _("Preferences"),
            {
                "classes": ("collapse",),
                "fields": (
                    "interface_language",
                    "dictionary_language",
                    "theme",
                    "table_look",
                    "time_zone",
                ),
            },
        ),
        (_("Dates"), {"classes": ("collapse",), "fields": ("date_joined", "last_login")}),
    )

    @admin.display(description=_("Name"))
    def names(self, user: User) -> str:
        """Display names repeat, and the other is the one to log in with."""
        has_two = _is_account(user) and str(user) != user.username
        return f"{user} ({user.username})" if has_two else str(user)

    @admin.display(description=_("Kind of account"))
    def standing(self, user: User) -> str:
        roles = sorted(str(TITLES.get(role.name, role.name)) for role in user.groups.all())
        kinds = (
            (not user.is_active, _("Account suspended")),
            (user.is_superuser, _("Owner")),
            (user.is_staff, ", ".join(roles) or _("Staff")),
            (user.is_pupil, _("Pupil")),
            (user.is_guest, _("Guest")),
            (user.is_bot, _("Bot")),
        )
        return str(next((name for applies, name in kinds if applies), _("Member")))

    @admin.display(description=_("Password"))
    def new_password(self, user: User) -> str:
        if not _is_account(user):
            return "–"
        address = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a class="button" href="{}">{}</a>', address, _("Set a new password"))

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        first, *others = super().get_fieldsets(request, obj)
        if obj is None or obj == request.user:  # Nobody locks themselves out.
            return [first, *others]
        roles = ("groups", "is_superuser") if _is_superuser(request) and _is_account(obj) else ()
        access = (_("Access"), {"fields": (*roles, "is_active", "suspension_reason")})
        return [first, access, *others]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        # A generated name is not one that the form would accept.
        return (*self.readonly_fields, *(("username",) if obj and not _is_account(obj) else ()))

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "groups":  # Without the admin's button that adds a role.
            return RolesField(
                Group.objects.order_by("name"),
                label=_("Roles"),
                help_text=ROLES_HELP,
                required=False,
            )
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(deleted_at=None).prefetch_related("groups")

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if obj.is_active:
            obj.suspension_reason = ""
        if "groups" in form.fields:
            has_role = form.cleaned_data["groups"] or obj.is_superuser
            obj.is_staff = bool(has_role or (obj.is_staff and obj.user_permissions.exists()))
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
